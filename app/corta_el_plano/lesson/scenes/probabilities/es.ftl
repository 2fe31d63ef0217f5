title = Tres clases, tres puntuaciones
    .topic = Softmax
    .idea = Con clases, el boosting suma puntuaciones y [softmax|softmax] las vuelve probabilidades.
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
    .then = { $own } / { $total } = **{ PERCENT($answer) }**. Las otras dos clases se reparten el resto, cada una según su peso.
    .paper = Al elevar e a las puntuaciones de tres clases salen los pesos { $weights }. ¿Qué probabilidad da softmax a la última?

## The picture

plane = Puntos de tres clases, con uno ocre marcado
another-round = Otra ronda
score-control = Puntuación de ocre

## The table's headings

class = clase
stump = tocón
score = puntuación
weight = peso
probability = probabilidad

## The class's moves, on the board

score-axis = puntuación de ocre
probability-axis = probabilidad (%)
class-limit = Por mucho que suba la puntuación, la probabilidad nunca llega al { PERCENT($whole) }.

## Program: its comments, and the labels that it prints

code-shares = Sin árboles, la proporción de cada clase.
code-scores = Una puntuación por clase.
code-positive = siempre positivos
code-chance = Probabilidad de { $name }:

## The formula

formula = Softmax vuelve probabilidades las puntuaciones z:
    .derivation = La pérdida castiga dar poca probabilidad a la clase verdadera. Su gradiente, cambiado de signo, es el residuo que aprende cada tocón:
