"""The names that students go by in a room."""
