title = Sobreajuste

## The guess

guess = Con puntos nuevos, ¿la profundidad { $deep } acierta más o menos que la { $shallow }?
# The two trees have no other limit, which is said if the student has set one.
reveal = { $has_least_leaf ->
        [yes] { $is_pruned ->
            [yes] En puntos nuevos, con hoja mínima 1 y sin poda
           *[no] En puntos nuevos y con hoja mínima 1
        }
       *[no] { $is_pruned ->
            [yes] En puntos nuevos y sin poda
           *[no] En puntos nuevos
        }
    }, la profundidad { $shallow } acierta el { ACCURACY($shallow_score) } y la { $deep }, el { ACCURACY($deep_score) }.

## The plane

regions-and-errors = { $regions ->
        [one] { $regions } región
       *[other] { $regions } regiones
    } y { $errors ->
        [one] { $errors } error
       *[other] { $errors } errores
    } de entrenamiento.
small-regions = { $regions ->
    [one] { $regions } región con uno o dos puntos: ¿patrón o ruido?
   *[other] { $regions } regiones con uno o dos puntos: ¿patrón o ruido?
}
disagreement = { $trees } árboles, cada uno con su muestra, discrepan en el { PERCENT($share, places: 1) } de { $new ->
        [yes] los puntos nuevos
       *[no] los puntos
    }.
# The legend, while several trees are on show.
key-disputed = discrepan
key-frontiers = fronteras

## The controls

limits = Límites del árbol
depth = Profundidad máxima
least-leaf = Hoja mínima
pruning = Poda α
    .shortcut = Poda
strength = { $alpha ->
    [0] 0
   *[other] { DECIMAL($alpha) }
}
more-options = Más opciones
pruning-in-force = poda α = { DECIMAL($alpha) }
about-pruning = El árbol crece y luego se [poda|poda]: cae cada rama que no baja el Gini más de α por corte.
resampled = Remuestrear
resample = Otras muestras
leaves = { $count ->
    [one] **{ $count }** hoja
   *[other] **{ $count }** hojas
}

## The curves of accuracy, along one of the three limits

scores = Exactitud
chart = { $along ->
       *[depth] Exactitud según la profundidad máxima
        [leaf] Exactitud según la hoja mínima
        [prune] Exactitud según la poda α, en milésimas
    }
    .x = { $along ->
       *[depth] profundidad máxima
        [leaf] puntos por hoja, como mínimo
        [prune] poda α, en milésimas
    }
    .y = exactitud (%)
only-training = El entrenamiento premia al árbol más libre. ¿Y los puntos que no ha visto?

## The verdict on the tree. $fixed lists the limits that the curve holds fixed, $held counts them,
## and $best is the limit at which validation peaks.

limit-depth = profundidad { $depth }
limit-leaf = hoja mínima { $points }
limit-prune = poda { $strength }
at-peak = { $held ->
        [0] La validación
       *[other] Con { $fixed }, la validación
    } está aquí en su máximo: { ACCURACY($top) }.
below-peak = { $held ->
        [0] La validación
       *[other] Con { $fixed }, la validación
    } llega al { ACCURACY($top) } con { $best }: { $freedom ->
        [too-much] aquí el árbol tiene demasiada libertad.
        [too-little] aquí el árbol se queda corto.
       *[different] aquí el árbol corta en otros lugares, y acierta menos.
    }
capped = { $held ->
        [0] La validación
       *[other] Con { $fixed }, la validación
    } no pasa del { ACCURACY($top) }.
# A tree with the looser limits $free beats the whole curve.
held-back = Con { $free } llega al { ACCURACY($score) }: aquí el árbol se queda corto por { $causes ->
       *[depth] la profundidad
        [leaf] la hoja mínima
        [prune] la poda
        [depth-leaf] la profundidad o la hoja mínima
        [depth-prune] la profundidad o la poda
        [leaf-prune] la hoja mínima o la poda
        [depth-leaf-prune] la profundidad o la hoja mínima o la poda
    }.

## The way of one point through the tree

tree = El árbol
tap-a-point = Toca un punto para seguir sus preguntas.
predicts = predice { $symbol } **{ $name }**

## Program: its comments, and the labels that it prints

code-other-samples = El mismo tipo de árbol, con otras muestras.
code-disagreement = En desacuerdo:
