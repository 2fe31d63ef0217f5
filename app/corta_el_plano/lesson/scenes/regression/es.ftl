title = Predecir un número
    .topic = Regresión y MSE
    .idea = En [regresión|regresion], cada hoja predice la media de sus puntos: es lo que deja menor [MSE|mse].
    .note = Pide ejemplos de números que predecir: un precio, una temperatura. Insiste en el signo del residuo, porque el boosting lo usa para saber hacia dónde corregir. En la hoja, muchos eligen el valor más repetido, como si aún votaran clases.

## Steps

place-line = Hasta ahora predecías una clase. Ahora predecirás un **número**: la altura de cada punto de esta onda. Empieza por lo más simple, una línea plana que responde lo mismo para todos. Arrástrala hasta donde creas que falla menos.
    .then = Predecir un número se llama [regresión|regresion]. Cada palito es lo que fallas en un punto, su [residuo|residuo]: el **valor real menos la predicción**.

residual = Otra línea: esta predice { DECIMAL($line, places: 1) } para todos. El punto marcado vale en realidad { DECIMAL($real, places: 1) }.
    .question = ¿Cuál es su residuo?
    .why-signo = Ese es el largo del palito, pero falta hacia dónde va: para llegar de la línea al punto hay que **bajar**.
    .why-valor = Eso es la altura del punto medida desde el cero, el tramo oscuro. El residuo se mide desde la línea.
    .otherwise = No es eso. Sigue el palito grueso: sale de la línea y llega al punto.
    .hint = Real menos predicción: { DECIMAL($real, places: 1) } − { DECIMAL($line, places: 1) }.
    .then = { DECIMAL($real, places: 1) } − { DECIMAL($line, places: 1) } = **{ DECIMAL($residual, places: 1) }**. El signo dice hacia dónde corregir: si es negativo, te pasaste y hay que bajar; si es positivo, hay que subir.
    .paper = Un modelo predice { DECIMAL($line, places: 1) } para un punto que vale { DECIMAL($real, places: 1) }. ¿Cuál es su residuo?

tune-line = Si sumaras los residuos, los positivos taparían a los negativos. Por eso el error se mide así: cada residuo **al cuadrado**, y luego la media. Mueve la línea hasta que ese error sea lo menor posible.
    .then = Tu línea deja un error de { DECIMAL($error) }. Esa medida es el [error cuadrático medio, o MSE|mse]. El menor posible, **{ DECIMAL($least) }**, se consigue justo en la **media** de las alturas, que aquí es { DECIMAL($mean, places: 2) }.

# $terms is the leaf's values as a sum: «1 + 1 + 2 + 8».
leaf = Un árbol corta los puntos y pone una línea plana en cada [hoja|hoja]. Aquí hay ocho puntos, con sus valores, y un corte.
    .question = ¿Qué número debe predecir la hoja izquierda para tener el menor MSE?
    .why-repetido = Con clases gana la más repetida, pero con números cuenta **cuánto** fallas. Mira el palito más largo, y elévalo al cuadrado.
    .why-centro = Eso queda a medio camino entre los extremos, pero cuentan los cuatro puntos. Los palitos de arriba suman { $above } y los de abajo, { $below }: la mejor línea los iguala.
    .why-todos = Esa es la media de los ocho. Cada hoja mira solo **sus** puntos: los de la derecha tienen su propia línea.
    .otherwise = Se puede fallar menos. ¿A qué altura quedó la mejor línea de la onda?
    .hint = La mejor línea plana es la media de los puntos de la hoja.
    .then = La media: ({ $terms }) / { $points } = **{ WHOLE($mean) }**. Así predice números un árbol: cada hoja responde la media de sus puntos.
    .paper = En una hoja caen puntos con estos valores: { $values }. ¿Qué número debe predecir para tener el menor error cuadrático?

## The picture

wave = Una onda de { $points } puntos y una línea plana en { SIGNED($height) }
valley = El error a cada altura de la línea
leaves = A la izquierda del corte, { $left }. A la derecha, { $right }
left-leaf = hoja izquierda
right-leaf = hoja derecha
height = Altura de la línea

## After a figure

real = real
prediction = predicción
error = error
mse = MSE
left-error = MSE a la izquierda

## The class's moves, on the board

mean-line = la media
class-best = La mejor línea es la media, { DECIMAL($mean, places: 2) }, con un MSE de { DECIMAL($error) }.
class-by-eye = La mejor puesta a simple vista deja { DECIMAL($error) }.

## Program: its comments, and the labels that it prints

code-same-for-all = lo mismo para todos
code-leaves = Los valores de cada hoja.
code-leaf-error = MSE de la hoja:

## The formula

formula = El error de predecir c es la media de los cuadrados de los residuos:
    .derivation = En el mínimo, su derivada respecto de c vale 0. Eso da la media:
