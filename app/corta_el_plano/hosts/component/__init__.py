"""One visit as a Panel component, for a teacher's own app or notebook."""
