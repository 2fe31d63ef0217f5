title = Otra muestra, ¿otro árbol?
    .topic = Sesgo y varianza
    .idea = El [sesgo|sesgo] es el error que se repite con cualquier muestra; la [varianza|varianza], lo que cambia de una muestra a otra.
    .note = Sirve el tiro al blanco: un tirador agrupa sus tiros lejos del centro y otro los desparrama alrededor. Deja una pregunta en el aire: ¿a cuál le ayudaría promediar sus tiros? Las muestras son bootstrap, que se explica en la escena siguiente.

## Steps

bet = Tus puntos son una **muestra**: podrían haberte tocado otros. Vamos a sortear otra parecida y a entrenar de nuevo dos árboles: uno de un solo corte y otro **completo**, que corta hasta no fallar ningún punto.
    .question = ¿Cuál cambiará más?
    .option-corte = Un corte
    .option-completo = Completo
    .option-ninguno = Ninguno

draw = La línea verde es la **frontera**: donde el árbol pasa de decir tinta a decir coral. Sortea { $samples } muestras y mira cuánto se mueve. Las fronteras anteriores se quedan, más claras.
    .nudge = { $left ->
        [0] { "" }
        [one] Compara cada frontera con las anteriores, más claras. Sortea { $left } muestra más.
       *[other] Compara cada frontera con las anteriores, más claras. Sortea { $left } muestras más.
    }
    .then = El corte único suele moverse muy poco. El árbol completo cambia de forma con cada muestra, aunque las lunas son las mismas. Depender tanto de los puntos que te tocan es tener mucha [varianza|varianza].

test = Entonces, ¿es mejor el árbol que no cambia? Ahora ves los puntos nuevos, con un aro en cada fallo. Sortea { $samples } muestras más: ¿los aros se quedan o cambian de sitio?
    .nudge = { $left ->
        [0] { "" }
        [one] ¿Los aros se quedan o cambian de sitio? Sortea { $left } muestra más.
       *[other] ¿Los aros se quedan o cambian de sitio? Sortea { $left } muestras más.
    }
    .then = El corte único falla una y otra vez en las puntas de las lunas: una recta no puede curvarse, le des la muestra que le des. Ese error que se repite es el [sesgo|sesgo].

draw-many = Unas pocas muestras pueden engañar. Sortea { $samples } de golpe: cuantos más árboles fallen un punto, más oscuro será su aro.
    .then = Los de un corte aciertan el { ACCURACY($simple) } y fallan juntos: aros negros, **sesgo**. Los completos aciertan el { ACCURACY($whole) } y se reparten los fallos: aros pálidos, **varianza**. Recuérdalo: le sacaremos provecho.

which-point = En cada fila preguntamos por un punto nuevo a { $trees } árboles de un mismo tipo, entrenados con muestras distintas.
    .question = { $asked ->
        [sesgo] ¿En qué punto ves sesgo?
       *[varianza] ¿En qué punto ves varianza?
    }
    .why-sesgo = Ahí los { $trees } árboles responden lo mismo, y mal, aunque cada uno tuvo su muestra: eso es sesgo.
    .why-varianza = Ahí unos aciertan y otros no, según su muestra: eso es varianza.
    .why-bien = Ahí todos responden lo mismo, y aciertan: no hay error que explicar.
    .hint = Mira si las respuestas coinciden entre sí, y luego si coinciden con lo que el punto es.
    .then = { $asked ->
        [sesgo] Ahí los { $trees } árboles responden lo mismo, y mal, aunque cada uno tuvo su muestra: eso es sesgo.
       *[varianza] Ahí unos aciertan y otros no, según su muestra: eso es varianza.
    }
# An option. $name is a point's letter.
in-row = En { $name }

## Under each plane, before a figure

sample = muestra
changed = respuestas que cambian
errors = fallos
repeated = repetidos del anterior
disagreement = dos árboles discrepan en el
mean-accuracy = exactitud media

## The picture

asked-points = Los puntos de la tabla
frontiers-of = { $kind }: sus { $trees } fronteras
point-heading = Punto
class-heading = Es
answers-heading = Sus { $trees } árboles dicen
answers = { $ink } tinta y { $coral } coral
another-sample = Otra muestra
many-samples = 100 muestras

## The class's moves, on the board

class-frontiers = Las fronteras de las muestras sorteadas
class-disagreement = Dos árboles de un corte (en negro) discrepan en el { PERCENT($simple) } de los puntos nuevos; dos completos (en verde), en el { PERCENT($whole) }.

## Program: its comments, and the labels that it prints

code-pairs = En cada punto, las parejas de árboles
    con respuestas distintas.
code-disagree = Discrepan:
code-changed = Cambian:
code-errors = Fallos:
code-repeated = Repetidos:

## The formula

formula = El error cuadrático, en promedio sobre las muestras, es el sesgo al cuadrado más la varianza. La barra indica la predicción media:
    .derivation = Suma y resta la predicción media, y eleva al cuadrado. El producto cruzado se anula. Con clases la idea vale, pero la suma no es exacta.
