"""A student's page in a room."""
