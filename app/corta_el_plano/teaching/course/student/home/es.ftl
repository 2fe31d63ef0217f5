title = Mi curso
no-course = No se encuentra el curso
    .why = El enlace está incompleto, o el curso ya se ha borrado. Pídeselo otra vez a tu profe.
you-are = En este curso eres { $alias }.
join = Entrar en «{ $title }»
tasks = Tareas
no-tasks = Todavía no hay ninguna.
task-state = { $state ->
    [file] Entregada con un archivo
    [begun] Tu profe tiene todo lo que has hecho
   *[none] Sin empezar
}
due = { $is_closed ->
    [yes] se cerró el { $day }
   *[no] hasta el { $day }
}
hand-in = Entregar un archivo
    .about = Solo si hiciste la tarea en otro sitio, y pulsaste allí «Descargar mi entrega».
handed-in = Entregada: «{ $title }».
not-of-this-course = «{ $title }» no es una tarea de este curso. Pídele a tu profe que la añada.
too-late = El plazo de «{ $title }» ya terminó. Envíale el archivo a tu profe.
