closed = El plazo de esta tarea ya terminó. Puedes verla, pero no cambiarla.
no-task = Esta tarea ya no está en el curso, o el enlace está incompleto.
