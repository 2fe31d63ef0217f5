mode = Qué quieres hacer
prepare = Preparar una tarea
    .about = Escenas y retos para hacer en casa. Cada estudiante tiene sus propios ejercicios.
print = Imprimir
    .about = La misma tarea, en blanco y negro, para A4 o carta. Las soluciones van en la última hoja.
mark = Corregir entregas
    .about = Las notas se calculan repitiendo las jugadas. Es práctica, no un examen: nada prueba quién las hizo.
close = Cerrar

## Preparing a task

challenges = Retos de «Plano»
address-local = Esta dirección (localhost) solo funciona en tu equipo: nadie podrá abrir el enlace. Escribe la del sitio o el servidor donde esté publicada la aplicación, o usa el paquete SCORM.
address-private = Esta dirección solo funciona dentro de tu red, y con el servidor encendido: desde casa no se abrirá.
address-bad = Escribe la dirección entera, empezando por https:// o http://.
length = { $parts ->
    [one] 1 parte · unos { $minutes } minutos
   *[other] { $parts } partes · unos { $minutes } minutos
}
choosing = 1. Elige qué harán
wording = 2. Ponle título
task-title = Título
task-note = Nota para la clase (opcional)
giving = 3. Repártela
preview = Verla como estudiante
choose-something = Elige al menos una escena o un reto.
address = Dirección en la que abrirán la aplicación
link = Enlace de la tarea
copy = Copiar el enlace
enlarge-qr = Ampliar el código QR
enlarge = Ampliar
qr = Código QR del enlace de la tarea
to-course = Añadirla a un curso
    .about = Se guarda sola, y su nota va a tu lista.
site = Descargar el sitio web
    .about = Para publicarlo tú. Funciona sin tu servidor.
scorm = Descargar paquete SCORM
scorm-explained = Para Moodle u otra aula virtual. Lleva la aplicación dentro.
changes-make-another = Si cambias algo después de repartirla, será otra tarea.
copied = Enlace copiado.

## What there is to say of a file

too-many-files = Caben { $most } archivos a la vez. Los demás no se han leído: corrígelos en otra tanda.
file-is-copy = «{ $file }» es una copia de «{ $first }». Cuenta una sola vez.
cannot-unzip = «{ $file }» no se ha podido descomprimir. Ábrelo tú y trae los archivos de dentro.
impossible-moves = «{ $file }» trae jugadas imposibles en { $parts }. Eso cuenta como 0; el resto está corregido.
# How it stands among the files of one student.
standing = { $place ->
    [latest] «{ $file }» es la más reciente de las entregas con ese nombre.
    [earlier] «{ $file }» es una entrega anterior: otra con el mismo nombre la continúa.
   *[apart] «{ $file }» se hizo aparte de otra entrega con el mismo nombre, y no se sabe cuál es posterior. Puede ser otro intento, otro equipo u otra persona.
}
standing-label = { $place ->
    [latest] La más reciente
    [earlier] Anterior
   *[apart] Hecha aparte
}

## Bringing the files

hand-ins = Entregas
reading = Leyendo…
files-read = Archivos leídos
drop-here = **Suelta aquí las entregas de tu clase**, sueltas, en una carpeta o en un .zip.
marking = Corrigiendo…
no-hand-ins = Ningún archivo es una entrega.
add-files = Añadir archivos
choose-files = Elegir archivos
clear = Vaciar
download-marks = Descargar las notas (CSV)
files-explained = No hace falta elegir la tarea: cada entrega lleva la suya. No se guarda ninguna.
which-task = Hay entregas de varias tareas. Se corrige:
reports = Archivos que revisar
marked = { $count ->
    [one] **{ $title }** · 1 entrega corregida
   *[other] **{ $title }** · { $count } entregas corregidas
}
task-option = { $title } ({ $parts ->
    [one] 1 parte
   *[other] { $parts } partes
}, { $files ->
    [one] 1 archivo
   *[other] { $files } archivos
})

## The marks

right-at-first = Aciertos a la primera
name = Nombre
grade = Nota sobre 10
to-read = por leer
misconceptions = Los errores más comunes
writings-explained = Estas respuestas no llevan nota: se la pones tú.
marks-explained = { $has_writing ->
    [yes] Pulsa un nombre para ver sus árboles y sus tropiezos. En la nota, todas las partes valen lo mismo, menos la escrita, que no cuenta.
   *[no] Pulsa un nombre para ver sus árboles y sus tropiezos. En la nota, todas las partes valen lo mismo.
}
cell = { $state ->
    [unanswered] { $right } de { $tried }, y { $unanswered } sin responder
    [unfinished] { $right } de { $tried }, sin acabar
    [shown] { $right } de { $tried }, vio la respuesta
   *[finished] { $right } de { $tried }
}
# $example is the message `slip`.
misconception = **{ $students } de { $total }** en «{ $part }». Un caso: { $example }
slip = «{ $question }» Respuesta: **{ $given }**. Era: { $solution }.
reason-read = Lo que leyó al fallar: { $reason }

## One student's work

one-hand-in = Una entrega
previous = Anterior
next = Siguiente
unfinished-tree = { $part } (a medias)
their-tree = Su árbol en «{ $part }»
# $regions is «4 regiones».
plane = El plano, con { $regions }
tree-score = acierta el { ACCURACY($training) } de sus puntos
tree-scores = acierta el { ACCURACY($training) } de sus puntos y el { ACCURACY($validation) } de los nuevos

## The spreadsheet. $part is the title of a scene or of a challenge

# Becomes a file's name, in lower case and with hyphens.
marks-file = notas { $title }
column-name = nombre
column-file = archivo
column-grade = nota sobre 10
column-warning = aviso
column-status = { $part }: estado
column-written = { $part }: respuesta
column-right = { $part }: a la primera
column-questions = { $part }: preguntas
## The teacher's own exercises

own = Tus ejercicios
    .about = Van en la tarea los que marques. Para preguntar sobre una página, con tus datos, pulsa en ella «Compartir» y «Añadir a una tarea». También sirven como votaciones en «Aula».
unwritten = Sin escribir
kind = { $kind ->
    [number] Un número
    [options] Opciones
    [text] Un texto
   *[goal] Una meta
}
edit = Editar
move-up = Subir
move-down = Bajar
add-question = Una pregunta sin página
add-ready = Añadir cinco de «Tablas»
open-task = Abrir un archivo de tarea
too-many-exercises = Una tarea admite hasta { $most } ejercicios tuyos.
too-much-data = Los datos de tantos ejercicios no caben en una tarea. Quita alguno, o usa una tabla menor.
editor = Tu pregunta sobre «{ $page }»
question = Pregunta
short-title = Título corto (opcional)
answered-with = Se responde con
right-number = Respuesta correcta
tolerance = Margen, hacia arriba y hacia abajo
option = Opción { $number }
    .why = Razón de la { $number }
    .right = La correcta es la { $number }
options-explained = Marca la correcta, y deja vacías las que sobren. Salen barajadas, y quien elige una lee su razón.
most-errors = Errores, como mucho
most-cuts = Cortes, como mucho
why = Lo que leen al terminar (opcional)
save = Guardar
save-and-add = Guardar y escribir otra
cancel = Cancelar
drop = Borrarla
challenge-data = { $is_own ->
    [yes] Los retos usan los { $count } puntos que elegiste en «Datos», y viajan con la tarea.
   *[no] Los retos usan los { $count } puntos de «Plano». Para usar los tuyos, elígelos en «Datos».
}
counts-mastery = Cuenta lo que lleguen a dominar practicando, y no el primer intento
mastered = Preguntas dominadas
too-large = Tus datos no caben en un enlace, así que este solo funciona en el sitio que descargues aquí, o con el archivo de la tarea. En un curso o en SCORM van dentro.
save-task = Guardar en un archivo
    .about = Para otro año, o para un colega.
