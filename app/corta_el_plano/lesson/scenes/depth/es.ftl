title = Ni poco ni demasiado
    .topic = Sobreajuste y subajuste
    .idea = Un árbol demasiado simple [subajusta|subajuste]; uno que memoriza, [sobreajusta|sobreajuste]. El punto justo se busca con puntos nuevos.
    .note = Pide la apuesta a mano alzada: casi siempre gana el árbol más profundo. Haz que señalen sus franjas estrechas y el punto que causa cada una. Las curvas dan saltos porque hay pocos puntos: importa la forma de U, no el valor exacto del mínimo.

## Steps

bet = Otros puntos, que forman dos lunas. Tres árboles las aprenden con distinta [profundidad|profundidad]: cuántas preguntas seguidas pueden hacer, como mucho.
    .question = ¿Qué profundidad acertará más con puntos nuevos?

# The depths 1, $shallow and $deep score $low, $middle and $high on new points.
test = Apostaste por la profundidad { $bet }. Fíjate antes en las franjas estrechas de la { $deep }: ¿siguen la forma de las lunas, o persiguen puntos sueltos? Ahora pruébalos con los puntos de [validación|validacion].
    .then = Gana la { $shallow }, con un { ACCURACY($middle) }. La 1 es demasiado simple para unas lunas ({ ACCURACY($low) }): eso es [subajuste|subajuste] (o infraajuste). La { $deep } memorizó casualidades de sus puntos y cae al { ACCURACY($high) }: eso es [sobreajuste|sobreajuste] (overfitting).

deepen = ¿Habrá una profundidad aún mejor? La gráfica dibuja el **error**: la parte de los puntos que el árbol falla. Recorre todas las profundidades y quédate en la que menos falle con puntos **nuevos**.
    .nudge = { $nudge }
    .then = Con estos puntos, la { $depth }. Al entrenar, el error nunca sube. Con puntos nuevos dibuja una **U**: a la izquierda, subajuste; a la derecha, sobreajuste. Limitar la profundidad es un freno: al programar, se llama [max_depth|profundidad].

widen = Hay otro freno. Volvemos a la profundidad { $deep }, pero exigimos un [mínimo de puntos en cada hoja|tamano-de-hoja]: así no puede dedicarle una a un punto suelto. Recorre los valores y quédate en el mejor.
    .nudge = { $nudge }
    .then = Con { $leaf }, acierta el { ACCURACY($accuracy) } de los nuevos. Hay saltos, porque son pocos puntos, pero la idea se repite: hojas diminutas memorizan; enormes, subajustan. Al programar, es [min_samples_leaf|tamano-de-hoja].

# The $nudge of those two steps.
keep-going = La gráfica dibuja el **error**: la parte que el árbol falla. Sigue hasta el final, y vuelve luego a donde menos falle con puntos **nuevos**.
come-back = Ya ves la forma. Vuelve al punto más bajo de la curva continua, la de los puntos nuevos.

# On new points it scores $before, $if_deeper at the depth $deeper, and $after with the right change.
treat = Este árbol, de profundidad { $depth }, acierta el { ACCURACY($trained) } al entrenar y el { ACCURACY($before) } con puntos nuevos.
    .question = ¿Cómo acertará más puntos nuevos?
    .option-mas-fondo = Subiendo la profundidad a { $deeper }
    .why-mas-fondo = Mira: memoriza aún más, y con los nuevos baja al { ACCURACY($if_deeper) }.
    .option-hojas-mayores = Exigiendo { $leaf } puntos por hoja
    .why-hojas-mayores = Mira: no cambia nada. Sus hojas ya eran enormes; no le falta freno.
    .option-nada = Dejándolo tal como está
    .why-nada = { $too_simple ->
        [yes] Sus dos cifras se parecen, pero son bajas: mira cuánto falla al entrenar.
       *[no] Al entrenar casi no falla, pero eso no cuenta: mira sus fallos nuevos.
    }
    .hint = ¿Falla mucho ya al entrenar, o solo con los nuevos?
    .then = { $too_simple ->
        [yes] Fallaba mucho incluso al entrenar: **subajuste**. Con más preguntas pasa del { ACCURACY($before) } al { ACCURACY($after) }.
       *[no] Iba mucho mejor al entrenar que con los nuevos: **sobreajuste**. Con freno pasa del { ACCURACY($before) } al { ACCURACY($after) }.
    }
    .paper = Un árbol de profundidad { $depth } acierta el { ACCURACY($trained) } al entrenar y el { ACCURACY($before) } con puntos nuevos. ¿Cómo acertará más puntos nuevos?

## The picture

limits = { $leaf ->
    [1] Profundidad { $depth }
   *[other] Profundidad { $depth }, mínimo { $leaf } por hoja
}
# These three stand before a figure.
accuracy = exactitud
accuracy-in-training = exactitud al entrenar
accuracy-with-new = con nuevos
chart = El error al entrenar y con puntos nuevos
training-curve = al entrenar
new-curve = con puntos nuevos
depth-axis = profundidad máxima
leaf-axis = mínimo de puntos por hoja
error-axis = error (%)
test-button = Probar los tres
depth-slider = Profundidad máxima
leaf-slider = Mínimo de puntos por hoja

## The class's moves, on the board

class-depths = Cada punto es un estudiante. La mejor profundidad es { $depth }, con un { ACCURACY($accuracy) } en puntos nuevos; ahí hay { $students ->
        [one] { $students } estudiante
       *[other] { $students } estudiantes
    }.

## The formula

formula = Se elige la profundidad D con menor error de validación:
    .derivation = El error al entrenar, e₀, no sirve: un nivel más solo parte hojas, y cada trozo puede repetir la respuesta de antes o mejorarla.
