title = Probarlos todos
    .topic = Búsqueda del mejor corte
    .idea = La máquina prueba un [umbral|umbral] en cada hueco y es [voraz|voraz]: se queda con el que más gana ahora.
    .note = Parece que hay infinitos cortes, y solo importan los huecos entre vecinos. Insiste en que no hay intuición: la máquina prueba y compara. Deja abierta la duda de si el mejor corte de ahora lleva al mejor final: se resuelve en el capítulo siguiente.

## Steps. A cut is written as «x ≤ 3,6»

by-hand = En una pregunta como ¿x ≤ 2?, el 2 es el [umbral|umbral]. ¿Qué umbral da más [ganancia|ganancia]? Esta es la parte izquierda del plano, ampliada. Arrastra el corte **despacio** hasta { $until } y mira cuándo cambia la gráfica.
    .then = Sale una escalera: la ganancia solo cambia cuando el corte **salta un punto**. En el hueco entre dos vecinos, todos los umbrales dejan los mismos lados. Basta probar uno por hueco: el del medio.

count = Aquí hay solo { $points } puntos. La máquina prueba un umbral en cada hueco, tanto con cortes verticales como con horizontales.
    .question = ¿Cuántos cortes prueba en total?
    .why-un-eje = Esos son los verticales. Faltan los horizontales.
    .why-por-punto = Eso es un corte por punto. Los cortes van en los huecos **entre** puntos.
    .why-por-punto-y-eje = Eso es un corte por punto. Los cortes van en los huecos **entre** puntos.
    .why-por-fuera = Un corte por fuera deja un lado vacío: no separa nada.
    .otherwise = No es eso. Empieza por los verticales: aquí tienes el primero.
    .hint = Cuenta los huecos de izquierda a derecha, y luego los de abajo arriba.
    .then = Entre { $points } puntos hay { $gaps } huecos: { $gaps } cortes verticales y { $gaps } horizontales. Parecían infinitos, y son tan pocos que se pueden probar todos.
    .paper = Hay { $points } puntos en un plano, sin ninguna coordenada repetida. La máquina prueba un umbral en cada hueco, con cortes verticales y horizontales. ¿Cuántos cortes prueba?

bet = Con nuestros { $points } puntos hay { $gaps } huecos en cada dirección: { $cuts } cortes. La máquina no tiene intuición, pero tampoco se cansa.
    .question = ¿Cómo crees que será el que más gana?
    .option-vertical = Vertical
    .option-horizontal = Horizontal

try-all = Pulsa «Probar todos». La máquina recorre los huecos, primero con cortes verticales y luego con horizontales. Va calculando la ganancia de cada uno y recordando el mejor que ha visto: el punto de la gráfica.
    .then = La cima es { $direction ->
        [horizontal] un corte horizontal
       *[vertical] un corte vertical
    }: **{ $best }**, que gana { DECIMAL($gain) }. La máquina se lo queda sin pensar en los cortes que vendrán después. Elegir así, lo mejor de ahora, es ser [voraz|voraz] (greedy).

sure = La máquina, voraz, eligió { $best }.
    .question = ¿Qué puedes asegurar de ese corte?
    .option-ahora = Ningún otro quita más mezcla ahora
    .option-fallos = Ningún otro deja menos fallos ahora
    .why-fallos = Deja { $errors } fallos, y este otro, { $other }, deja { $other_errors }. La máquina compara ganancias, no fallos.
    .option-futuro = Ningún otro ahorra más cortes después
    .why-futuro = Eso no lo miró: no probó ningún segundo corte, y el lado rayado sigue mezclado.
    .hint = ¿Qué medía la gráfica en la que buscó la cima?
    .then = Es el de más ganancia de los { $cuts }, y nada más. Ser voraz es muy rápido, pero no promete el mejor final. Más adelante podrás intentar ganarle.
    .paper = La máquina, que es voraz, elige el corte de más ganancia. ¿Qué puedes asegurar de ese corte?

## The picture

few-points = { $points } puntos, todos con distinta x y distinta y
all-cuts = Los { $cuts } cortes que se pueden probar
cut-gains = { $cut } gana { DECIMAL($gain) }
chart = Ganancia de cada umbral probado. { $cut } gana { DECIMAL($gain) }
threshold-axis = umbral
gain-axis = ganancia
vertical-curve = corte vertical
horizontal-curve = horizontal
threshold = Umbral
play = Probar todos
pause = Pausar
tried = Probados

## The class's moves, on the board

class-peak = La cima es { $cut }, que gana { DECIMAL($gain) }.

## Program: its comments, and the labels that it prints

code-sorted = ordenados
code-midpoints = Un umbral en el centro de cada hueco.
code-axis = Eje:
code-threshold = Umbral:

## The formula

formula = El mejor corte es la columna y el umbral de mayor ganancia:
    .derivation = La ganancia no cambia entre dos valores vecinos, así que basta su punto medio. Con d columnas y n puntos, estos son los cortes, como mucho:
