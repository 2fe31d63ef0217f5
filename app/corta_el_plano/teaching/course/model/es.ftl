too-many-students = Un curso admite hasta { $limit } estudiantes.
too-many-activities = Un curso admite hasta { $limit } clases y tareas.
too-many-courses = Este servidor ya tiene { $limit } cursos. Borra alguno antes de crear otro.
too-many-hand-ins = «{ $file }» no se ha añadido: esa persona ya tiene { $limit } entregas de esta tarea, con nombres distintos.
unreadable = Un curso guardado no se pudo leer.

## The list

write-a-name = Escribe un nombre.
same-id = «{ $one }» y «{ $other }» tienen el mismo número, { $id }. Cada cual necesita el suyo.
# The row of whoever had taken another student's place.
unidentified = Sin identificar ({ $alias })

## The downloaded gradebook

sheet-name = Notas
column-id = Número de ID
column-name = Nombre
column-total = Total sobre { EXACT($scale) }
column-attended = Clases a las que vino
column-present = { $title }: asistencia

## Backups

class-unreadable = No se ha podido leer una de las clases, así que la copia estaría incompleta. Revisa la carpeta de las aulas y vuelve a intentarlo.
not-a-backup = «{ $file }» no es la copia de un curso, o está dañada. Hace falta el archivo que da «Descargar una copia».
backup-newer = «{ $file }» viene de una versión más nueva de la aplicación. Actualiza esta para abrirlo.
backup-too-large = La copia de un curso puede ocupar hasta { $megabytes } MB. Para uno mayor, copia el archivo aulas.sqlite.
no-room-to-restore = En este servidor no caben las clases de ese curso. Borra algunas aulas antes.
restored-copy = { $name } (copia)
