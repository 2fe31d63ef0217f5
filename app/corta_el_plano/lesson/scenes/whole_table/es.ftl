title = Tú contra la máquina
    .topic = Un árbol sobre una tabla
    .idea = En una tabla se corta igual que en el plano, pero antes hay que elegir la columna.
    .note = Déjales elegir a ojo antes de pulsar «Mejor corte». Al final votan los árboles de toda la clase: si casi todos preguntan lo mismo, votar mejora poco.

## Steps

first = Estas son { $people } personas del Titanic. ¿Quién sobrevivió? Cada dibujo es una columna: elige la que mejor separe los colores, y corta.
    .then = Igual que en el plano, pero con más ejes entre los que elegir.

more = Sigue hasta tener al menos { $cuts } preguntas. Toca una hoja para cortarla, o una pregunta para cambiarla.
    .then = Tu árbol acierta el { ACCURACY($accuracy) } de estas personas. Puedes seguir mejorándolo.

find = Los fallos no son todos iguales. Cada fila de la tabla es lo que pasó, y cada columna, lo que dice tu árbol.
    .question = De quienes sobrevivieron, ¿qué parte encuentra tu árbol? Puedes escribir una fracción.
    .why-precision = Eso es lo que acierta cuando dice «sobrevivió»: su precisión. Usa la fila marcada.
    .why-todos = Dividiste entre todas las personas. Usa solo la fila marcada.
    .otherwise = No es eso. Quienes sobrevivieron están en la fila marcada.
    .hint = Divide los aciertos de esa fila entre su total, { $survivors }.
    .then = { $found } / { $survivors } = **{ PERCENT($answer) }**. Es su **sensibilidad**. Un árbol puede acertar mucho en total y encontrar a pocos de la clase escasa.

test = Tu árbol ya no se puede cambiar. Quedan { $people } personas que no ha visto nadie.
    .then = Aciertas el { ACCURACY($accuracy) }. Compárate primero con el árbol automático que tiene tantas preguntas como el tuyo.
to-the-test = Poner mi árbol a prueba

## The class's trees, on the board

class-vote = el voto de la clase
class-axis = árboles de la clase
accuracy-axis = exactitud en la prueba (%)
class-result = El voto de la clase acierta el { ACCURACY($vote) }. Un árbol, en promedio, el { ACCURACY($mean) }; el mejor, el { ACCURACY($best) }.

## The formula

formula = La sensibilidad S y la precisión P salen de la matriz de confusión. El primer índice es la clase real, y el segundo, la que dice el árbol:
    .derivation = Al despejar en P se ve cuántas falsas alarmas cuesta cada acierto:
