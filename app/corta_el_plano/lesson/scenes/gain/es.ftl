title = ¿Cuánto gana un corte?
    .topic = Ganancia
    .idea = La [ganancia|ganancia] es lo que baja el Gini al cortar, pesando cada lado por sus puntos.
    .note = Compáralo con la nota media de dos grupos de distinto tamaño: el pequeño apenas la mueve. Salen dos ideas falsas: que un lado puro basta, y que la ganancia cuenta fallos. En el cálculo, el error típico es promediar los lados sin pesarlos.

## Steps. A cut is written as «x ≤ 3,6»

bet = Un [corte|corte] deja dos bolsas, una a cada lado. El corte A consigue un lado [puro|pura], todo tinta. El B deja algo de mezcla en los dos.
    .question = ¿Cuál crees que quita más mezcla?
    .option-a = El A
    .option-b = El B

weigh = Cada lado es un bloque: tan **alto** como su [Gini|gini] y tan **ancho** como puntos tiene. «Después» es su altura media (el promedio): la mezcla que queda. Este es el corte B. Arrástralo hasta el A, en { $a }.
    .then = El lado puro de A tiene solo { $points } puntos: casi no pesa. Lo que baja la mezcla al cortar se llama [ganancia|ganancia]. { $bet ->
        [b] A gana { DECIMAL($a_gain) } y **B gana { DECIMAL($b_gain) }**, como decías.
       *[a] A gana { DECIMAL($a_gain) } y **B gana { DECIMAL($b_gain) }**, sin ningún lado puro.
    }

# The next step's $left and $right.
side-term = { $points }/{ $total } × { $gini ->
        [0] 0
       *[other] { DECIMAL($gini, places: 2) }
    }

work-out = Ahora tú, con { $total } puntos. Antes de cortar, su Gini es { DECIMAL($before, places: 2) }. Calcula el de después: multiplica el Gini de cada lado por su fracción de los puntos, y suma. La ganancia es lo que baja.
    .question = ¿Cuánto gana este corte?
    .why-sin-pesar = Calculaste la media como si los lados fueran igual de anchos. Multiplica cada Gini por su fracción de los puntos, suma, y réstaselo al de antes.
    .why-media = Calculaste la media como si los lados fueran igual de anchos. Multiplica cada Gini por su fracción de los puntos, suma, y réstaselo al de antes.
    .why-despues = Vas bien: ese es el Gini de **después**. Falta ver cuánto bajó.
    .why-solo-puro = Ganaría todo eso si los dos lados fueran puros. Uno sigue mezclado.
    .otherwise = No es eso. Calcula primero el Gini de después, y réstalo al de antes.
    .hint = Después queda { $left } + { $right }.
    .then = Después queda { $left } + { $right } = { DECIMAL($after, places: 2) }. La ganancia es antes menos después: **{ DECIMAL($before, places: 2) } − { DECIMAL($after, places: 2) } = { DECIMAL($gain, places: 2) }**.
    .paper = Un corte deja estos puntos a un lado y al otro: { $sides }. ¿Cuál es su ganancia de Gini?

seek = Los puntos con un aro son fallos: están en un lado del otro color. Este corte empieza con { $errors } fallos y gana { DECIMAL($gain) }. Muévelo hasta dar con uno que tenga **más fallos** y, aun así, **más ganancia**.
    .then = { $found } deja { $found_errors } fallos y gana { DECIMAL($found_gain) }, más que el de { $errors } fallos. Así que **la ganancia no cuenta fallos**: mide cuánta mezcla quita el corte.

# $best leaves $pure points on its pure side, and $rest on the other.
why = El corte { $best } falla un poco más que { $few_errors } y, sin embargo, gana mucho más.
    .question = ¿Por qué gana tanto?
    .option-grande = Deja un lado puro y con muchos puntos
    .option-puro = Deja un lado puro, y su tamaño da igual
    .why-puro = Mira { $sliver }: también deja un lado puro, y solo gana { DECIMAL($sliver_gain) }.
    .option-mitades = Reparte los puntos más a partes iguales
    .why-mitades = Los reparte { $pure } y { $rest }. Mira { $halves }: los parte justo por la mitad, y solo gana { DECIMAL($halves_gain) }.
    .hint = Recuerda los bloques: cuenta lo bajo que es un lado, y también lo ancho.
    .then = Deja resueltos { $pure } puntos de golpe. Los fallos quedan todos al otro lado, donde otro corte podrá arreglarlos. Por eso los cortes se eligen por su ganancia.

## The picture

lettered-cut = **{ $letter }**: { $cut }
errors = **{ $errors } fallos**
errors-and-gain = { $cut }: { $errors } fallos, **gana { DECIMAL($gain) }**
# These four stand before a figure.
gain = ganancia
mixture-drops = la mezcla baja
before = antes
after = después
left = Izquierda
right = Derecha
side = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, Gini { $gini }
position = Posición del corte

## The class's moves, on the board

class-cuts = Todos estos cortes fallan más que { $cut }, y todos ganan más.

## Program: its comments, and the labels that it prints

code-sides = Los dos lados: 0 es tinta y 1, coral.
code-gain = Gana:

## The formula

formula = La ganancia es el Gini de antes menos el de los dos lados, pesados por sus puntos:
    .derivation = Cada proporción de antes es la media ponderada de las de los lados. Al sustituirla queda un cuadrado, así que cortar nunca pierde:
