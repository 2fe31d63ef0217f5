title = Dos clases, un solo número
    .topic = Log-odds
    .idea = Con dos clases basta una puntuación, el [log-odds|log-odds]: 0 es un empate, y el signo dice quién gana.
    .note = Es softmax con la puntuación de tinta fija en 0, cuyo peso es 1. La curva es la función logística, o sigmoide.

## Steps

tie = Con solo tinta y coral, lo único que importa es cuánta ventaja lleva una. Así que la puntuación de tinta se deja en 0, y su peso en 1. Mueve la de coral hasta que empaten, con un { PERCENT($half) } cada una.
    .then = En 0, los dos pesos valen 1. Esa única puntuación se llama [log-odds|log-odds]: si es positiva gana coral, y si es negativa, tinta. Cuanto más se aleja de 0, más segura es la respuesta.

work-out = Otro punto tiene un log-odds de { DECIMAL($score, places: 2) }. Coral pesa { $odds } y tinta pesa 1: la apuesta está { $odds } a 1.
    .question = ¿Qué probabilidad tiene coral? Puedes escribir una fracción.
    .why-tinta = Esa es la de tinta. Mira la curva: con un log-odds positivo gana coral.
    .why-sin-sumar = { $odds } a 1 no es 1 de cada { $odds } para tinta. En total hay { $total } partes.
    .otherwise = No es eso. Mira a qué altura corta la raya a la curva.
    .hint = Divide el peso de coral entre la suma de los dos pesos.
    .then = { $odds } / { $total } = **{ ACCURACY($answer) }**. El boosting suma sus árboles en esta escala, que no tiene tope, y solo al final la vuelve probabilidad.
    .paper = El log-odds de una clase es el logaritmo natural de { $odds }. ¿Cuál es su probabilidad?

## The picture

curve = La probabilidad de coral para cada puntuación
score-control = Puntuación de coral
chance-axis = probabilidad (%)

## After a figure

score = puntuación
weight = peso
chance = coral

## The formula

formula = El log-odds es el logaritmo de la apuesta a favor de una clase:
    .derivation = Al despejar p sale softmax con dos clases:
