"""A student's way through a task: their name, its scenes and the hand-in."""
