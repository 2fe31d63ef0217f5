"""A student's own page in a course."""
