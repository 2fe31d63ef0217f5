title = Boosting

## What both views have

view = Vista
    .wave = Regresión: la onda
    .plane = Clasificación: el plano
view-shortcut = Cambiar de vista
controls = Controles
rounds = Rondas
    .previous = Ronda anterior
    .next = Ronda siguiente
rate = Tasa de aprendizaje
    .value = { EXACT($rate) }
depth = Profundidad
new-points = Puntos nuevos

## The wave

wave-guess = ¿Con cuántos árboles habrá menos error en puntos nuevos?
wave-reveal = En puntos nuevos (tasa { EXACT($rate) } y profundidad { $depth }), el error es { $errors }.
# Each item of that list of errors.
error-with-trees = { DECIMAL($error) } con { $trees } árboles
wave-description = Onda de { $points } puntos, con la predicción de { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }
mean-alone = Sin árboles se predice la media, { DECIMAL($mean, places: 2) }. Cada palito es un residuo.
error-left = Los palitos son lo que falta por corregir: queda { $is_tiny ->
        [yes] menos del { PERCENT(0.001, places: 1) }
       *[no] el { PERCENT($share, places: 1) }
    } del error inicial.
settings = tasa { EXACT($rate) } y profundidad { $depth }
errors = Error cuadrático medio
    .training = error (MSE)
    .new = en nuevos

## The residuals, and the tree that is fitted to them

# A screen reader says this before the remark on them.
residuals = Residuos.
residual = residuo
first-residuals = El árbol 1 se ajustará a estos residuos. El mayor es { SIGNED($largest) }.
strongest-correction = El árbol { $number } se ajusta a los residuos anteriores. Donde más corrige, hacia x = { DECIMAL($x, places: 1) }, la predicción { $rises ->
        [yes] sube
       *[no] baja
    } { EXACT($rate) } × { DECIMAL($leaf) } = { DECIMAL($step) }.
wave-tree = El árbol { $number }
    .about = Cada hoja guarda el residuo medio de sus puntos.
no-tree = Aún no hay árboles
    .about = Avanza una ronda para ajustar el primero.

## The student's own stump. Its errors come written, with as many decimals as tell them apart.

by-hand = Pon tú un tocón
stump = Tu tocón
    .cut = Corte del tocón
    .compare = Ver el mejor
    .hint = Un tocón es un árbol de un solo corte. Toca el gráfico o desliza hasta separar los residuos altos de los bajos.
own-stump = Tu tocón predice el residuo medio de cada lado. Sumado entero: error { $before } → { $after }.
nothing-to-correct = Ya no queda nada que un tocón pueda corregir: el error se queda en { $error }.
stump-is-best = ¡Es el mejor tocón! Ningún corte deja menos error que { $condition }: { $error }.
stump-falls-short = El mejor corta en { $condition } y deja el error en { $error }. El tuyo logra el { PERCENT($share) } de esa mejora.

## The error by round

error-chart = Error por ronda
    .spoken = Error por ronda.
    .x = rondas
    .y = error
training-error-falls = En entrenamiento el error nunca sube: con { $trees } árboles llega a { DECIMAL($error) }. ¿Pasará lo mismo con puntos nuevos?
new-error-falls = En puntos nuevos, con { $trees } árboles el error aún no sube: { DECIMAL($last) }.
new-error-rises = Mínimo en puntos nuevos: { DECIMAL($lowest) } con { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }; luego sube a { DECIMAL($last) }.
stops-early = La parada temprana acabaría en la ronda { $round }.
never-stops = La parada temprana no llega a actuar.

## The legends

key-prediction = predicción
key-tree = árbol { $number }
key-own-stump = tu tocón
key-best-stump = el mejor
key-new-point = nuevo
key-new-points = puntos nuevos
key-lowest = mínimo
key-stop = parada
key-boosting = boosting
key-forest = bosque
key-frontier = frontera

## The plane, where boosting and a forest have as many trees each. $new: on the new points.

one-class = Todos los puntos de entrenamiento son de una misma clase: no hay nada que corregir. Elige otros en «Datos».
plane-guess = Con { $trees } árboles cada uno, ¿quién acierta más { $new ->
            [yes] puntos nuevos
           *[no] puntos de entrenamiento
        }?
    .boosting = Boosting
    .forest = Bosque
    .even = Casi igual
checking = Comprobando tu respuesta…
plane-reveal = Con { $trees } árboles, el boosting (tasa { EXACT($rate) } y profundidad { $depth }) acierta el { ACCURACY($boosting) } y el bosque, el { ACCURACY($forest) }{ $even ->
        [yes] : casi igual.
       *[no] .
    }
boosting-map = Boosting
    .shading = color: probabilidades
forest-map = Bosque (bagging)
    .shading = color: votos
map-description = { $model ->
       *[boosting] Mapa del boosting
        [forest] Mapa del bosque
    } con { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }, sobre { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
map-misses = { $wrong ->
    [0] No falla ningún punto al entrenar.
   *[other] Falla { $wrong } de { $points } puntos al entrenar.
}
map-confidence = { $model ->
   *[boosting] Quien gana tiene, en promedio, el { PERCENT($share) } de probabilidad.
    [forest] Quien gana tiene, en promedio, el { PERCENT($share) } de los votos.
}
scores = Exactitud
    .training = Entrenamiento
    .new = Nuevos
scores-with = { $trees ->
    [one] Exactitud con { $trees } árbol
   *[other] Exactitud con { $trees } árboles
}
leaves = Valor de las hojas
    .newton = Newton
    .mean = Media
accuracy-chart = Exactitud por ronda
    .spoken = Exactitud por ronda.
    .x = rondas
    .y = exactitud (%)
race = Con { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }, { $new ->
        [yes] en puntos nuevos
       *[no] en entrenamiento
    } { $ahead ->
        [tied] empatan a { ACCURACY($boosting) }.
       *[even] van casi igual: { ACCURACY($boosting) } el boosting y { ACCURACY($forest) } el bosque.
        [boosting] va delante el boosting: { ACCURACY($boosting) } frente a { ACCURACY($forest) }.
        [forest] va delante el bosque: { ACCURACY($forest) } frente a { ACCURACY($boosting) }.
    }
# $trees: how many each round fits.
round-tree = { $trees ->
    [1] El árbol de la ronda { $round }
   *[other] Un árbol de la ronda { $round }
}
tree-settings = Con tasa { EXACT($rate) }, profundidad { $depth } y { $leaves ->
       *[newton] hojas de Newton
        [mean] hojas con la media
    }.
pushes-towards = Una hoja positiva empuja hacia { $symbol } { $name }.
tree-for-each-class = Cada ronda ajusta un árbol por clase:

## The folded cards

about-boosting = ¿Cómo funciona el boosting?
    .rounds = Empieza prediciendo la media. En cada ronda calcula los **residuos** (el valor real menos la predicción), les ajusta un árbol pequeño y suma solo una parte de lo que dice: la **tasa de aprendizaje**.
    .formula = predicción nueva = predicción + tasa × árbol
    .error = El error es el cuadrático medio (MSE): la media de los residuos al cuadrado.
    .stopping = La **parada temprana** vigila el error en puntos que no se usan para entrenar, y se detiene en la primera ronda que no mejora ninguna de las { $patience } anteriores. Por eso acaba algo después del mínimo.
about-leaves = ¿Newton o media?
    .residual = Al clasificar, el residuo de un punto es 1 o 0 (¿es de esta clase?) menos la probabilidad p que se le da. Los árboles suman puntuaciones, que después se convierten en probabilidades.
    .steps = Con **media**, cada hoja guarda su residuo medio: pasos cortos, que piden más rondas. Con **Newton**, el paso se ajusta a lo seguro que está ya el modelo:
    .formula = hoja = Σ residuo / Σ p · (1 − p)
    .classes = Con K clases, más de dos, ese paso se multiplica por (K − 1) / K.
about-forest = ¿En qué se diferencia del bosque?
    .difference = Este bosque es un bagging: no sortea columnas. Sus árboles crecen sin límite, cada uno con su muestra y sin saber de los demás, y luego votan: un voto por árbol, y en un empate gana la primera clase de la leyenda. Los del boosting son pequeños y van en fila: cada uno corrige a los anteriores. La tasa, la profundidad y las hojas solo cambian el boosting.

## Program: its comments, and the labels that it prints

code-wave = La onda: X tiene una sola columna, e y es la altura.
code-mean = Sin árboles, la media.
code-stump = Cada lado corrige con su residuo medio.
code-trial = El tocón que estás probando.
code-trial-error = MSE con él:
code-new-error = MSE con los nuevos:
