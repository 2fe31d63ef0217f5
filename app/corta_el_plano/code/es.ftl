## A program, on screen and as a file

# Without its extension.
program-file = programa
program-heading = Hecho con «Corta el plano».
program-needs = { $library ->
    [ensembles] Necesita NumPy y ensembles, que se instala con «Corta el plano». En Colab, usa la versión de scikit-learn.
    [sklearn] Necesita NumPy y scikit-learn, que ya vienen en Colab.
   *[numpy] Solo necesita NumPy.
}
program-goes-on = … Sigue: cópialo o descárgalo para verlo entero.
program-whole-data = Al copiarlo o descargarlo, lleva todos los datos.

## What programs print before a figure

labels =
    .training = Entrenamiento:
    .validation = Validación:
    .test = Prueba:
    .out-of-bag = Fuera de bolsa:
    .errors = Mal clasificados:
    .gain = Ganancia:
    .vote = El voto:
    .predicts = Predice:
    .mse = MSE:
# For a program with several models. $model is the name of one's variable.
labels-of =
    .training = Entrenamiento ({ $model }):
    .validation = Validación ({ $model }):

## Comments in programs. The names of their variables are in common/es.ftl

data-of-points = X tiene una fila por punto. En y va la clase de cada uno: 0 es la primera.
data-rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
remarks =
    .pending = Faltan las líneas que dan el resultado: saldrán cuando lo veas en pantalla.
    .same-seed = Con la misma semilla, el mismo sorteo.
    .row-per-tree = Una fila por árbol, una columna por punto.
    .fold = El pliegue k examina; el resto entrena.
# How scikit-learn differs from ensembles. The last two follow one of the first two.
in-sklearn =
    .ties = Si dos cortes empatan, scikit-learn elige al azar y ensembles, el primero: el resultado puede cambiar.
    .draws = scikit-learn sortea de otra forma, aun con la misma semilla: sus cifras serán otras. Con pocos árboles o pocos datos, la diferencia puede ser grande.
    .voting = Además, no cuenta votos: promedia las probabilidades de los árboles.
    .leaf_values = Sus hojas dan siempre el paso de Newton, no la media.
bagging-as-forest = Bagging: un bosque que no tapa ninguna columna (max_features=None).
tree-as-ifs = El árbol: cada corte es un if. Aquí dentro, x e y son las coordenadas de un punto.
gain =
    .measure = { $criterion ->
        [entropy] la entropía
       *[gini] el Gini
    }
    .weighed = Cada lado pesa según sus puntos.

## «Por dentro». Its English names are those of ensembles/textbook.py, which is never translated

inside-function =
    .predict_row = Mientras haya una pregunta (Branch), compara un valor de la fila con el umbral y baja por la izquierda si responde «sí». Al llegar a una hoja, dice su predicción.
    .gini = shares es la proporción de cada clase. Su cuadrado es la probabilidad de sacarla dos veces seguidas; lo que falta hasta 1, la de sacar dos clases distintas.
    .entropy = La entropía mide la mezcla de otra forma, con las mismas proporciones.
    .all_cuts = En cada columna (feature) pone un umbral (threshold) entre cada dos valores vecinos. after es la mezcla que queda, ponderando cada lado por sus filas; la ganancia (gain) es lo que ha bajado.
    .variance = Con números, la mezcla de un grupo es el MSE que deja predecir su media. El árbol busca los cortes que más lo bajan.
    .draw_samples = Cada árbol recibe su propia muestra: tantas filas como hay, sacadas al azar con reposición. Unas se repiten y otras se quedan fuera.
    .fit_bagging = Con cada muestra crece un árbol entero, que no sabe nada de los demás. Un bosque aleatorio, además, sortea en cada corte qué columnas puede mirar.
    .predict_bagging = Para predecir, se pregunta a todos los árboles.
    .majority = Gana la clase más votada; si hay empate, la primera.
    .fit_boosting = Empieza diciendo la media. En cada ronda calcula los residuos, lo que aún falla, entrena con ellos un árbol pequeño y suma solo una parte de su corrección: learning_rate.
    .predict_boosting = Para predecir repite la suma: la media, más un poco de cada árbol. Con clases se hace igual, pero lo que se suma son puntuaciones, que al final se convierten en probabilidades.
inside-plane = El plano, en este paso
inside-back = ‹ Anterior
inside-next = Siguiente ›
inside-source = Son líneas de ensembles/textbook.py.
inside-other-points = Aquí se ven con los puntos de «Plano».

## The walk through a tree's growth, a line at a time

# $tally is like «28 tinta, 16 coral».
walk-group = { $is_first ->
    [yes] Un ejemplo, hasta profundidad { $depth }. Al empezar hay { $tally }.
   *[no] Aquí hay { $tally }.
}
walk-is-pure = { $is_pure ->
    [yes] ¿Son todos de la misma clase? Sí.
   *[no] ¿Son todos de la misma clase? No.
}
walk-leaf = { $why ->
   *[pure] No hay nada que separar: es una hoja, y dice «{ $verdict }».
    [deep] Hemos llegado a max_depth, que aquí es { $depth }: es una hoja, y dice «{ $verdict }».
    [stuck] No queda ningún corte posible: es una hoja, y dice «{ $verdict }».
}
walk-must-cut = Hay que cortar. best_cut va a probar todos los cortes.
walk-first-cut = El primero, entre los dos valores menores: { $condition }.
walk-sides = { $left ->
    [one] Deja { $left } punto a un lado y { $right } al otro.
   *[other] Deja { $left } puntos a un lado y { $right } al otro.
}
walk-impurity = La mezcla es { DECIMAL($left) } a un lado y { DECIMAL($right) } al otro. Ponderando cada lado por sus puntos, queda { DECIMAL($after) }.
walk-gain = Antes era { DECIMAL($before) }: el corte gana { DECIMAL($gain) }.
walk-leader = El corte { $number } de { $cuts } gana { DECIMAL($gain) }: el mejor por ahora.
walk-chosen = Gana «{ $condition }», con una ganancia de { DECIMAL($gain) }.
walk-divided = { $left ->
    [one] La pregunta reparte las filas: { $left } punto a un lado y { $right } al otro.
   *[other] La pregunta reparte las filas: { $left } puntos a un lado y { $right } al otro.
}
walk-recursion = { $answer ->
    [yes] grow se llama a sí misma, solo con las filas que responden «sí».
   *[no] grow se llama a sí misma, solo con las filas que responden «no».
}
walk-done = { $is_root ->
    [yes] Ya está el árbol del ejemplo: una pregunta, con lo que ha crecido a cada lado.
   *[no] Esta rama está lista: una pregunta, con lo que ha crecido a cada lado.
}

## «Programa tu árbol». Its text is course.es.txt

course-file = { $solved ->
    [yes] programa-tu-arbol-resuelto.ipynb
   *[no] programa-tu-arbol.ipynb
}
course-gap = Borra esta línea y escribe aquí tu código.
