title = Más clases, más datos
    .topic = Softmax e histogramas
    .idea = Con clases, el boosting suma puntuaciones y [softmax|softmax] las vuelve probabilidades. Con muchos datos, usa [histogramas|histogramas].
    .note = Para quien ya conozca la exponencial. Las puntuaciones de partida son los logaritmos de las proporciones de las clases. Aquí cada hoja guarda el residuo medio, con tasa 1; las bibliotecas afinan ese valor con un paso de Newton.

## Steps

rounds = ¿Y con clases? Aquí hay tres, y cada una da al punto marcado una **puntuación**. Al principio solo refleja cuánto abunda la clase. En cada ronda, cada una la corrige con su propio [tocón|tocon]. Haz rondas hasta que gane ocre.
    .nudge = { $rounds ->
        [0] { "" }
       *[other] Tres tocones, uno por clase. El punto cae por encima del corte ocre, entre puntos ocres: su puntuación es la que más sube. Pero aún no gana.
    }
    .then = Ya gana ocre. Cada tocón aprende los [residuos|residuo] de su clase: 1 si el punto es suyo, o 0 si no, menos la probabilidad que le daba. ¿Y de dónde sale esa probabilidad?

push = Una puntuación puede ser negativa; una probabilidad, no. Por eso se eleva el número e ({ DECIMAL(2.718) }…) a cada puntuación: siempre sale un **peso** positivo. Mueve la de ocre hasta que su probabilidad pase del { PERCENT($goal) }.
    .then = Cuando una sube, las otras bajan: cada probabilidad es su peso dividido por la suma de los pesos, y juntas dan siempre el { PERCENT($whole) }. Esta receta se llama [softmax|softmax].

work-out = Otro punto, con otras puntuaciones. Los pesos ya están calculados.
    .question = ¿Qué probabilidad le da softmax a ocre? Puedes escribir una fracción.
    .why-puntuaciones = Repartiste las puntuaciones, y con una negativa eso fallaría. Softmax reparte los pesos: la columna marcada.
    .why-a-partes-iguales = Un tercio sería si las tres clases pesaran lo mismo. Mira la columna marcada.
    .otherwise = No es eso. ¿Qué parte de la columna marcada, en total, es de ocre?
    .hint = Divide el peso de ocre entre la suma de los tres, { $total }.
    .then = { $own } / { $total } = **{ PERCENT($answer) }**. Con solo dos clases basta un número: la diferencia entre sus puntuaciones, llamada [log-odds|log-odds]. Si vale 0, empatan; cuanto más se aleja, más segura es la respuesta.

fewest-bins = Con millones de filas, probar todos los [umbrales|umbral] es lento. Un atajo: repartir los puntos en **cajas** y cortar solo entre cajas. Vuelve a la onda y busca el menor número de cajas con el que el error no pase de { DECIMAL($limit) }.
    .nudge = { $too_few ->
        [yes] Con tan pocas cajas la línea es demasiado tosca: el error pasa de { DECIMAL($limit) }.
       *[no] { "" }
    }
    .then = Con { $few } umbrales en vez de { $every }, casi el mismo error. De cada caja basta guardar cuántos puntos tiene y cuánto suman sus residuos: es el [boosting con histogramas|histogramas].

count-thresholds = Llegan más datos: ahora son { $points } puntos, y los repartes en { $bins } cajas.
    .question = ¿Cuántos umbrales hay que probar para el primer corte?
    .why-huecos = Esos son todos los huecos entre puntos. Con cajas solo se corta por las rayas verdes.
    .why-por-caja = Esos son los puntos que caben en cada caja. Los umbrales son las rayas verdes.
    .why-cajas = Casi: esas son las cajas. Cuenta las rayas verdes que las separan.
    .otherwise = No es eso. Solo se puede cortar por las rayas verdes.
    .hint = Hay un umbral entre cada caja y la siguiente.
    .then = Solo **{ $answer }**, y seguirían siendo { $answer } con un millón de puntos. Por eso son tan rápidos **XGBoost** y **LightGBM**, dos programas de boosting muy usados con tablas: trabajan con unas 255 cajas por columna.

## The picture

plane = Puntos de tres clases, con uno ocre marcado
wave = Una onda de { $points } puntos, en { $bins } cajas
another-round = Otra ronda
score-control = Puntuación de ocre
bins-control = Cajas

## The table's headings

class = clase
stump = tocón
score = puntuación
weight = peso
probability = probabilidad

## After a figure

thresholds = { $count ->
    [one] umbral
   *[other] umbrales
}
new-error = MSE en nuevos
points = puntos
bins = cajas

## The class's moves, on the board

score-axis = puntuación de ocre
probability-axis = probabilidad (%)
class-limit = Por mucho que suba la puntuación, la probabilidad nunca llega al { PERCENT($whole) }.

## Program: its comments, and the labels that it prints

code-shares = Sin árboles, la proporción de cada clase.
code-scores = Una puntuación por clase.
code-positive = siempre positivos
code-chance = Probabilidad de { $name }:
code-bins = De cada x solo se guarda en cuál de
    las { $bins } cajas cae.
