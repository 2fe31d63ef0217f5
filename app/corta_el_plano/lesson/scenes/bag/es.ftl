title = ¿Cuánta mezcla hay?
    .topic = Índice de Gini
    .idea = El [Gini|gini] mide la mezcla: es la probabilidad de que dos puntos al azar sean distintos.
    .note = Hazlo antes con fichas y una bolsa de verdad. A cada cual le sale una proporción distinta: junta las de la clase y verán cómo rodean el Gini. El error más común es dar la parte del color escaso.

## Steps

draw-one = Para comparar cortes necesitas medir cuánta mezcla queda en cada lado. Imagina los puntos de un lado en una bolsa. Saca uno sin mirar, **devuélvelo** y saca otro. ¿Salen iguales o distintos?
    .then = Llevas { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }. Como lo devuelves, el mismo punto puede salir dos veces. Cuanta más mezcla haya, más a menudo saldrán colores distintos. Saca alguna más, si quieres.

bet = La bolsa tiene tres puntos tinta y uno coral. Vas a repetirlo muchas veces, devolviendo siempre el primer punto antes de sacar el segundo.
    .question = De { $many } parejas, ¿cuántas crees que saldrán de colores distintos?
    .option-10 = Unas 10
    .option-25 = Unas 25
    .option-40 = Unas 40
    .option-75 = Unas 75

draw-many = Dijiste que unas { $bet }. Saca { $many } parejas de golpe y mira cuánto crece cada montón.
    .then = { $different } de { $many }, o sea, { DECIMAL($share, places: 2) }. Si repites, cambia, pero ronda **{ DECIMAL($gini) }**. Esa probabilidad de sacar dos distintos mide la mezcla, y se llama [impureza de Gini|gini].

extremes = No hace falta sortear: aquí están todas las parejas posibles, y en verde las de colores distintos. Cambia la bolsa hasta dar con la de **menor** Gini y con la de **mayor** Gini.
    .nudge = { $found ->
        [least] Ya tienes la menor. Busca ahora la de mayor Gini.
        [most] Ya tienes la mayor. Busca ahora la de menor Gini.
       *[neither] { "" }
    }
    .then = Con un solo color, la bolsa es [pura|pura]: Gini { $least }. Con mitad y mitad llega al máximo, { $most }. Hay otra medida, la [entropía|entropia], que ordena estas bolsas igual.

# $mixed of the $pairs possible pairs have both colours.
work-out = Otra bolsa: { $ink } tinta y { $coral } coral. Cada casilla es una pareja posible.
    .question = ¿Cuál es su Gini? Puedes escribir una fracción.
    .why-escaso = Esa es la proporción del color escaso: lo que pasa al sacar **un** punto. El Gini cuenta parejas de colores distintos.
    .why-iguales = Contaste las parejas **iguales**, las marcadas. El Gini cuenta las otras.
    .why-un-orden = Contaste las marcadas: tinta y luego coral. Faltan las de coral y luego tinta.
    .why-sin-devolver = El primer punto vuelve a la bolsa y puede salir otra vez: la diagonal marcada también cuenta en el total.
    .otherwise = No es eso. Cuenta las casillas con dos colores, y cuenta todas las casillas.
    .hint = Hay { $total } × { $total } casillas. ¿Qué parte de ellas tiene los dos colores?
    .then = { $mixed } de { $pairs } parejas son distintas. Un atajo: a 1 réstale la probabilidad de dos tinta y la de dos coral. **1 − ({ $ink }/{ $total })² − ({ $coral }/{ $total })² = { DECIMAL($gini) }**.
    .paper = En una bolsa hay { $ink } ● y { $coral } ■. ¿Cuál es su Gini?

## The picture

bag = Una bolsa con { $ink } tinta y { $coral } coral
bag-and-piles = Una bolsa con { $ink } tinta y { $coral } coral. Distintos: { $different } de { $pairs }
same-pile = iguales: { $count }
different-pile = distintos: { $count }
first-point = primer punto
second-point = segundo punto
# After «6 de 16», of pairs.
different-pairs = distintas
gini = Gini
draw = Sacar dos
draw-times = { $count } veces
fill = Puntos coral en la bolsa

## The class's moves, on the board

class-axis = estudiante
share-axis = parejas distintas
gini-line = el Gini
class-gini = El Gini de la bolsa es { DECIMAL($gini) }.
class-mean = Entre todos, la media es { DECIMAL($mean) }.

## Program: its comments, and the labels that it prints

code-bag = Los puntos de la bolsa.
code-may-repeat = puede repetir
code-different = Distintas:
code-gini = Gini:

## The formula

formula = El primer punto es de la clase k con probabilidad p, y el segundo no lo es con 1 − p. Se suma en todas las clases:
    .derivation = Cada pregunta de sí o no descarta la mitad, así que dar con algo de probabilidad p cuesta log₂(1/p) preguntas. La entropía es su media:
