## Opening a task

link-newer = Esta tarea se hizo con una versión más nueva de la aplicación. Avisa a tu profe.
link-damaged = El enlace de la tarea está incompleto o dañado. Cópialo entero, o pídelo de nuevo.
work-unreadable = Había trabajo guardado de esta tarea, pero no se ha podido leer. Si sigues, lo que hagas lo sustituirá.
write-your-name = Escribe tu nombre y tus apellidos.
joined = Aquí tenías trabajo que no está en ese archivo: sigues con lo de los dos.
length = { $parts ->
    [one] Tarea · 1 parte · unos { $minutes } minutos
   *[other] Tarea · { $parts } partes · unos { $minutes } minutos
}
cannot-open = No se puede abrir la tarea
to-plane = Ir a «Plano»
wait = Un momento…
your-name = Tu nombre y tus apellidos
begin = Empezar
name-use = Tus ejercicios salen de tu nombre, y con otro se empieza de cero. Solo se guarda en este navegador y en lo que entregues.

## Doing it

answering-as = Respondes como **{ $student }**.
back = ‹ Tarea
not-me = No soy yo
ending = Seguir o entregar
first-try-counts = Cuenta tu primer intento en cada pregunta.
my-course = Mi curso
kept-by-course = Cada respuesta se guarda sola y le llega a tu profe. Puedes parar y seguir otro día.
finished-in-course = **Has terminado.** Tu profe ya tiene tu trabajo.
kept-by-lms = Puedes parar y seguir otro día.
kept-by-browser = Este navegador guarda tu trabajo, pero puede borrarlo si pasas una semana sin entrar. Si lo dejas a medias, descarga tu entrega: con ella podrás seguir cualquier día.
finished-in-lms = **Has terminado.** Tu resultado se envía al aula virtual.
finished = **Has terminado.** Descarga tu entrega y envíasela a tu profe: no le llega sola.
writing-needs-file = Tu profe solo podrá leer tu respuesta escrita si le envías el archivo de la entrega.
go-on = Seguir
to-first-part = Ir a la primera parte
hand-in = Descargar mi entrega
have-a-file = ¿Ya descargaste una entrega de esta tarea?
resume = Seguir desde mi entrega
lms-not-saving = El aula virtual no está guardando tu trabajo. Antes de cerrar, pulsa «Descargar mi entrega» en la lista de la tarea.
browser-not-saving = Este navegador no deja guardar tu trabajo. Antes de cerrar, pulsa «Descargar mi entrega» en la lista de la tarea.
mastery-counts = Cuenta lo que domines: lo que falles en una escena se recupera practicando. Las preguntas de tu profe cuentan si las resuelves sin ver la respuesta.
comes-in-a-file = Los datos de esta tarea no caben en un enlace. Abre el archivo de la tarea que te dio tu profe.
open-task-file = Abrir el archivo
practise = Practicar lo fallado ({ $count })
