"""A student's stump for the class's chain."""
