"""«Tarea»: a teacher makes a task, and marks what comes back."""
