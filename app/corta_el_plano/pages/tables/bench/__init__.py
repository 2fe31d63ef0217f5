"""«Taller»: a free bench beside the seven steps, for a student's own project."""
