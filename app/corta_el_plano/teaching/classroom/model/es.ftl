## Plans

plan-short = Una clase de 50 minutos
    .about = Del primer corte al voto de muchos árboles.
plan-long = Una clase de 90 minutos
    .about = Además, sobreajuste y boosting, con la cadena de la clase.
plan-whole = La lección entera
    .about = Para varios días: el aula sigue donde la dejes.
plan-rounds = Las tres rondas
    .about = Un corte, un árbol y un bosque, también con tus datos.
plan-day = { $day ->
    [1] Clase 1: un árbol
    [2] Clase 2: muchos árboles
   *[3] Clase 3: el bosque y el Titanic
}
plan-polls = Tus preguntas
    .about = Las que escribiste en «Tarea», como votaciones.
plan-own = A tu medida
    .about = Elige capítulos, escenas y rondas.

## What only a class can do. A topic is its name in a syllabus, and a note is for the teacher

first-cut = Ronda 1: primer corte
    .topic = Ganancia
    .note = Un corte a simple vista, sin números. Antes de «Revelar», pregunta cuál es mejor y por qué: verán que hace falta una medida.
own-tree = Ronda 2: tu árbol
    .topic = Sobreajuste
    .note = Nadie ve los puntos nuevos hasta «Revelar», y entonces ya no se corta. Proyecta el árbol más grande y el que mejor valida.
class-forest = Ronda 3: el bosque de la clase
    .topic = Bagging
    .note = Pídeles regiones puras. El bosque no gana siempre a su mejor árbol: pregunta si habrían sabido cuál era sin mirar los puntos nuevos.
class-chain = La cadena de la clase
    .topic = Boosting
    .note = Cada cual propone un tocón; «Revelar» los ordena y tú sumas uno. Repite unas cuatro veces, y suma alguna vez uno malo: el siguiente lo arregla. En el bosque entraban todos a la vez; aquí cada uno espera al anterior.
round-task = { $round ->
    [1] Haz el corte que mejor separe las clases, a simple vista. Puedes cambiarlo.
    [2] Construye el árbol que creas que acertará más con puntos nuevos.
   *[3] Esta muestra es solo tuya. Córtala: tu árbol votará con los demás.
}

## What the rounds show. $best is a cut's condition, or a student's alias

no-cuts-yet = Todavía no ha cortado nadie.
own-cut = Tu corte, { $condition }, gana { DECIMAL($gain) }.
best-cut-found = ¡Encontraste el mejor corte! Es { $best }, que gana { DECIMAL($gain) }.
best-cut = El mejor es { $best }, que gana { DECIMAL($gain) }.
own-score = Tu árbol acierta el { ACCURACY($training) } de los puntos de entrenamiento.
own-scores = Tu árbol acierta el { ACCURACY($training) } de los puntos de entrenamiento, y el { ACCURACY($validation) } de los nuevos.
# $regions is «4 regiones».
best-tree = { $tied ->
    [0] Mejor en validación: { $best }, { ACCURACY($validation) } con { $regions }.
    [one] Mejor en validación: { $best }, { ACCURACY($validation) } con { $regions }; empata con 1 árbol más.
   *[other] Mejor en validación: { $best }, { ACCURACY($validation) } con { $regions }; empata con { $tied } árboles más.
}
worse-on-new-points = Árboles que aciertan menos que en entrenamiento: { $worse } de { $total }.
# $validated is whether the data has new points.
forest-of-one = { $validated ->
   *[yes] En validación, el bosque acierta el { ACCURACY($forest) }: de momento es un solo árbol.
    [no] En entrenamiento, el bosque acierta el { ACCURACY($forest) }: de momento es un solo árbol.
}
forest-against-trees = { $validated ->
   *[yes] En validación, el bosque acierta el { ACCURACY($forest) }; sus árboles, el { ACCURACY($mean) } en promedio.
    [no] En entrenamiento, el bosque acierta el { ACCURACY($forest) }; sus árboles, el { ACCURACY($mean) } en promedio.
}
forest-wins = Supera a todos.
forest-ties = { $beaten ->
    [0] Empata con todos.
   *[other] Supera a { $beaten } de { $total } y empata con { $best }.
}
forest-loses = { $beaten ->
    [0] No supera a ninguno; { $best } le gana, con el { ACCURACY($top) }.
   *[other] Supera a { $beaten } de { $total }; { $best } le gana, con el { ACCURACY($top) }.
}

## Why a student or a teacher is turned away

ended = El aula ha terminado.
waiting-for-room = Esperando a que vuelva el aula. Tus cortes están a salvo en este navegador.
locked = El aula no deja entrar a nadie más. Pide que la abran: entrarás sin hacer nada.
room-full = El aula está llena: admite { $limit } estudiantes.
too-many-rooms = Este servidor ya guarda { $limit } aulas, que es su límite. Borra alguna de las tuyas.
too-fast = Vas demasiado rápido: el aula admite { $rate } cambios por segundo. Repite el último.

## The file of rooms

unreadable = { $rooms ->
    [one] El archivo de las aulas está dañado: faltan datos de 1 aula.
   *[other] El archivo de las aulas está dañado: faltan datos de { $rooms } aulas.
}
file-damaged = El archivo de las aulas está dañado. La clase puede seguir, pero no se está guardando: descarga los resultados al acabar. Después, apártalo y vuelve a arrancar.
file-newer = El archivo de las aulas es de una versión más nueva. La clase puede seguir, pero no se está guardando: descarga los resultados al acabar. Actualiza Corta el plano.
disk-full = El disco está lleno. La clase puede seguir, pero no se está guardando: descarga los resultados al acabar. Si liberas espacio, se guardará todo.
folder-unwritable = No se puede escribir en la carpeta de las aulas. La clase puede seguir, pero no se está guardando: descarga los resultados al acabar. Elige otra con --rooms.
saving-again = Las aulas vuelven a guardarse.

## How a student has done in a scene

status = { $status ->
   *[not-started] sin empezar
    [working] en marcha
    [right-at-first] bien a la primera
    [right-later] bien después
    [shown] vio la respuesta
    [answered] respondida
    [skipped] saltada
}

## The spreadsheet of results. $stop is the title of a scene, or of the chain

column-alias = alias
column-axis = ronda 1: eje
column-threshold = ronda 1: umbral
column-gain = ronda 1: ganancia
column-regions = ronda { $round }: regiones
    .training = ronda { $round }: entrenamiento
    .validation = ronda { $round }: validación
column-status = { $stop }: estado
column-right = { $stop }: aciertos a la primera
column-answered = { $stop }: preguntas respondidas
column-grade = nota sobre 10
column-written = { $stop }: respuesta escrita
column-proposed = { $stop }: tocones propuestos
column-chosen = { $stop }: tocones elegidos
row-forest = Bosque de la clase
