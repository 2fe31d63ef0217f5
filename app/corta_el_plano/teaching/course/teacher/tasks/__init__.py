"""«Tareas»."""
