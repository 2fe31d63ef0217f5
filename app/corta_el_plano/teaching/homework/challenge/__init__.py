"""«Plano», for the challenges of a task."""
