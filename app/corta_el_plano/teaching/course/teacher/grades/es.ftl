title = Notas
reading = Un momento…
empty = Aquí verás las notas cuando el curso tenga su lista y alguna clase o tarea.
hardest = Lo que más cuesta:
struggling = { $topic } ({ $count })
explained = Cuenta lo acertado a la primera, y faltar cuenta como 0. Pulsa una nota para ver el trabajo o cambiarla.
scale = Nota máxima
bad-scale = La nota máxima es un número entre 1 y { $most }.
download-xlsx = Descargar para Excel
download-csv = CSV para Moodle
still-marking = Todavía se están corrigiendo algunas entregas. Vuelve a pulsar en un momento.
left-out = No van en el CSV porque no tienen número, y Moodle daría sus notas a otra persona: { $names }.
# Becomes a file's name, in lower case and with hyphens.
grades-file = notas { $name }

## The table

name = Nombre
rows = Filas de la lista
total = Total
attendance = Asistencia
needs-help = Necesita ayuda con
does-not-count = aún no cuenta
absent = faltó
present = vino
not-done = sin hacer
excused = no cuenta
to-read = por revisar

## One student's work

one-work = El trabajo de una persona
close = Cerrar
next = Siguiente
grade = { $whose ->
    [excused] **No cuenta** en su total.
    [own] Nota: **{ $grade }** sobre { $scale }, puesta por ti.
   *[app] Nota: **{ $grade }** sobre { $scale }.
}
overrule = Poner otra nota
give = Guardar
take-back = Volver a la calculada
excuse = Que no le cuente
bad-grade = Escribe una nota entre 0 y { EXACT($scale) }.
writing-grade = Nota de esta respuesta, sobre { $scale }
no-work = No hay trabajo suyo aquí.
from-file = Entrega «{ $file }», hecha con el nombre «{ $name }».
from-server = Hecha en este servidor.
this-one-counts = Es la mejor de las suyas, y la que cuenta.
