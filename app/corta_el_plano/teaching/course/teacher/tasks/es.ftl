title = Tareas
your-tasks = Tus tareas
prepare = Preparar una
no-tasks = Una tarea del curso se guarda sola mientras la hacen, y su nota aparece en «Notas».
drafted = Recién preparada, de unos { $minutes } minutos. Todavía no es del curso.
due = Último día (opcional)
add = Añadir al curso
begun = { $count } de { $total } con trabajo
closed = plazo terminado
delete = Borrar
    .about = Se borran también el trabajo de la clase y sus notas. No se puede deshacer.
    .no = No, dejarla
    .yes = Borrar para siempre
delete-question = ¿Borrar «{ $title }»?
link = Tus estudiantes las abren en
    .about = Tienen que poder llegar a este servidor. Si desde casa no pueden, repártela como sitio web desde «Tarea», y trae aquí las entregas.
    .unreachable = Esa dirección solo funciona en tu equipo. Arranca el servidor con `--lan`, o reparte la tarea como sitio web desde «Tarea» y trae aquí las entregas.
    .qr = Código QR del curso

## Hand-ins

hand-ins = Entregas
drop-here = **¿La hicieron en otro sitio?** Suelta aquí sus entregas, sueltas, en una carpeta o en un .zip.
choose-files = Elegir archivos
reading = Leyendo…
taken = **{ $count } de { $total }** ya están en las notas.
clear = Listo
doubts = Por decidir
foreign = «{ $title }» no es una tarea del curso. Entregas: { $count }.
adopt = Añadir la tarea
whose = ¿De quién es?
someone-new = Añadir a la lista
assign = Asignar
