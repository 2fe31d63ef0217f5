"""A student's plane in the three rounds."""
