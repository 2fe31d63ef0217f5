## A task and its parts

title = Tarea
challenge = { $number ->
    [1] Reto 1: la mayor ganancia
    [2] Reto 2: regiones puras
    [3] Reto 3: frente a la máquina
    [4] Reto 4: las regiones estrechas
   *[5] Reto 5: un árbol o 25
}

## A part's mark, as in «a medias, 1 de 1 a la primera, 1 pregunta sin responder»

status = { $status ->
    [not-started] sin empezar
    [working] a medias
    [skipped] saltada
    [shown] hecha viendo la respuesta
   *[done] hecha
    [met] conseguido
    [unmet] pendiente
    [impossible] jugadas imposibles
}
unanswered = { $count ->
    [one] 1 pregunta sin responder
   *[other] { $count } preguntas sin responder
}
cuts = { $count ->
    [one] 1 corte
   *[other] { $count } cortes
}
cuts-with-help = { $count ->
    [one] 1 corte con «Mejor corte»
   *[other] { $count } cortes con «Mejor corte»
}

## The file that a student hands in

receipt-head =
    Corta el plano: entrega
    Tarea: { $title }
    Nombre: { $student }
receipt-part = { $part }: { $mark }
receipt-foot = Entrega este archivo tal cual. Lo que sigue son tus jugadas: no lo cambies.
# Becomes a file's name, in lower case and with hyphens.
file-name = entrega { $student } { $title }

## Why a file cannot be used

file-empty = «{ $file }» está vacío, o no se ha podido abrir.
not-a-hand-in = «{ $file }» no es una entrega. Hace falta el archivo .txt que da «Descargar mi entrega».
file-damaged = «{ $file }» está dañado o incompleto. Hay que descargar la entrega otra vez.
file-newer = «{ $file }» viene de una versión más nueva de la aplicación. Actualiza esta para abrirlo.
other-task = «{ $file }» es de otra tarea: «{ $title }».
other-task-same-title = «{ $file }» es de otra tarea con el mismo título: cambian sus partes o su nota.

## In a learning management system

does-not-count = El aula virtual ha abierto esta tarea solo para verla. Lo que hagas ahora no se guarda ni cambia tu nota.
# $lost lists some of the next four, and titles of parts.
did-not-fit = En el aula virtual no cabe todo. Queda fuera: { $lost }. Tu nota lo cuenta, y sigue en este navegador y en «Descargar mi entrega».
lost-plane = los cortes que tienes ahora en el plano de los retos
lost-tries = tus segundos intentos
lost-rivals = las otras respuestas que diste en otro equipo
lost-writing = el final de tu respuesta escrita
right = { $mastery ->
    [yes] domina { $right } de { $tried }
   *[no] { $right } de { $tried } a la primera
}
## The file of a task

task-head =
    Corta el plano: tarea
    Título: { $title }
    Se abre desde la aplicación. No cambies lo que sigue.
# Becomes a file's name, in lower case and with hyphens.
task-file-name = tarea { $title }
not-a-task = «{ $file }» no es el archivo de una tarea, o está dañado. Hace falta el que da «Guardar en un archivo».
rewritten = reescrita después de ver una respuesta de ejemplo
