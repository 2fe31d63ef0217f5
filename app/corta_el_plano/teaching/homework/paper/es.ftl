print = Imprimir
versions = Versiones
with-plane = Con el plano, para cortar con regla
with-dice = Con el bosque de los dados
wait = Un momento…
choose = Para tener preguntas, elige escenas o ejercicios en «Preparar una tarea».
left-out = No salen, porque necesitan la pantalla: { $parts }.

## Every sheet

version = Versión { $version }
name = Nombre:
date = Fecha:
plane = Los puntos, sobre una cuadrícula
with-page = (Sobre la página «{ $page }».)

## The plane

cutting = Corta el plano con una regla
    .gain = Gini antes de cortar: ____________ Ganancia del corte: ____________
    .better = Busca el corte que más gane: ________________ Su ganancia: ____________
    .whole = Sigue cortando hasta que no quede ninguna zona mezclada. Cortes usados: ________
count = Traza el corte ¿{ $cut }? Cuenta los puntos de cada lado, y calcula su Gini.
gini = Gini

## The dice

dice = Un bosque con un dado
    .about = Apuntamos seis días si hubo partido en el patio (●) o no (○). Cada persona de la clase hará un árbol, y entre todos predirán si hoy hay partido.
    .day = Día
    .rain = ¿Llueve?
    .holiday = ¿Hay balón?
    .cold = ¿Hace frío?
    .class = Partido
    .times = Veces
    .today = Hoy
    .sample = **Tu muestra.** Tira el dado seis veces, y apunta en la tabla cuántas veces sale cada día. ¿Cuántos días quedaron fuera?
    .column = **Tu pregunta.** Tíralo otra vez: con 1 o 2 usarás la primera pregunta; con 3 o 4, la segunda; con 5 o 6, la tercera.
    .leaves = **Tu árbol.** Dibuja la pregunta y sus dos hojas. Reparte tu muestra, contando cada día tantas veces como salió. Cada hoja dice lo que más tiene; si empata o está vacía, ○.
    .predict = **Tu voto.** ¿Qué dice tu árbol de hoy?
    .vote = **El bosque.** Votos de toda la clase: ● ______ ○ ______. ¿Por qué no dicen todos los árboles lo mismo?

## The key

key = Soluciones: { $title }
own-words = Respuesta libre
plane-key = **El plano.** Sí: { $yes }, Gini { DECIMAL($first) }. No: { $no }, Gini { DECIMAL($second) }. Antes, { DECIMAL($before) }; ganancia, { DECIMAL($gain) }.
best-key = El mejor corte es { $cut }, que gana { DECIMAL($gain) }. Cortes que usa la máquina: { $cuts }; a veces bastan menos.
dice-key = **Los dados.** En promedio quedan fuera { DECIMAL($out, places: 1) } días, y vota ● el { PERCENT($share) } de los árboles. Difieren porque cada uno tiene su muestra y su pregunta.
