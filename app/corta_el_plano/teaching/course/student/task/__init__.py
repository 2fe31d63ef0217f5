"""A course's task, for a student."""
