title = Plano

## The challenges

challenges = Retos
    .previous = Reto anterior
    .next = Reto siguiente
goal = Separa los colores con cortes.
# A homework task may set only some challenges. Then there is no total.
challenge = Reto { $number }
challenge-of = Reto { $number } de { $total }
met = ¡Conseguido!
earned = ¡Reto { $number } conseguido!

task-highest-gain = Busca el primer corte con la mayor ganancia y corta ahí.
task-all-pure = Deja cada región de un solo color. ¿Cuántos cortes necesitas?
task-compare-with-best = Corta una región a tu manera, deshaz el corte y pulsa «Mejor corte».
task-narrow-regions = Pulsa «Árbol automático». ¿Acertarán sus regiones estrechas? Mira «Puntos nuevos».
task-one-against-many = Pon 1 árbol en el bosque y luego 25. ¿Cómo cambia la frontera?

## What to do next, where a challenge's task would mislead

keep-looking = Tu primer corte gana { DECIMAL($gain) }, y los hay mejores. { $can_undo ->
        [yes] Deshaz y prueba otro.
       *[no] Muévelo o empieza de nuevo.
    }
computers-first-cut = El primer corte es de la máquina. Pulsa «Empezar de nuevo» y búscalo tú.
computers-cuts = Hay cortes del árbol automático. Pulsa «Empezar de nuevo» y hazlo tú.
nothing-to-cut = Ya no queda nada que cortar. Para este reto, pulsa «Empezar de nuevo».
rewound = Lleva «Corte a corte» hasta el final y mira «Puntos nuevos».
forest-in-the-way = Pon 0 árboles en el bosque para ver el automático, y mira «Puntos nuevos».
no-new-points = Estos datos no tienen puntos nuevos con los que juzgar al árbol.

## What a challenge says once it is met

highest-gain = Ningún primer corte gana más que el tuyo: { DECIMAL($gain) }.
best-first-gain = El mejor primer corte gana { DECIMAL($best) }.
best-and-present-gain = El mejor primer corte gana { DECIMAL($best) }; el de ahora, { DECIMAL($present) }.
# $helped: some of the cuts came from «Mejor corte». $computer: the automatic tree's cuts.
cuts-needed = { $helped ->
        [yes] Con «Mejor corte» necesitaste
       *[no] Necesitaste
    } { $cuts ->
        [one] { $cuts } corte
       *[other] { $cuts } cortes
    }{ $same ->
        [yes] , igual que la máquina.
       *[no] ; la máquina, { $computer }.
    }
# The fewest cuts so far. The computer's are left out ($alone) when they have just been said.
record = { $helped ->
        [yes] Tu mejor marca con «Mejor corte»
       *[no] Tu mejor marca
    }: { $cuts ->
        [one] { $cuts } corte
       *[other] { $cuts } cortes
    }{ $alone ->
        [yes] .
       *[no] ; la de la máquina, { $computer }.
    }
unavoidable = Ningún corte evita los fallos que quedan.
compared = La máquina prueba todos los cortes posibles y se queda con el que más gana.
no-lone-regions = Tu árbol de ahora no tiene regiones de un solo punto.
# $landed new points fall in the regions that hold a single training point.
lone-regions = En { $regions ->
        [one] la región
       *[other] las { $regions } regiones
    } de un solo punto{ $landed ->
        [0] {" "}no cae ningún punto nuevo.
        [one] , tu árbol acierta { $right } de { $landed } punto nuevo.
       *[other] , tu árbol acierta { $right } de { $landed } puntos nuevos.
    }
frontiers-compared = Un solo árbol depende mucho de su muestra; el voto de 25 cambia menos.
one-against-many = En puntos nuevos, 1 árbol acierta el { ACCURACY($one) } y { $trees } árboles, el { ACCURACY($many) }.

## The plane and its controls

new-point = punto nuevo
lone-point = un solo punto
undo = Deshacer
redo = Rehacer
restart = Empezar de nuevo
welcome = ¿Es tu primera vez?
    .start = Empieza la lección
    .resume = Sigue la lección
gain-curve = Curva de ganancia
controls = Controles
cut-best = Mejor corte
grow = Árbol automático
new-points = Puntos nuevos
hint-to-cut = Mueve el puntero o el dedo por el plano para probar. Un clic o un toque corta.
hint-to-move = Arrastra un corte para moverlo; tócalo para quitarlo.

## The tree

own-tree = Tu árbol
tree-figures = regiones: { $regions }, puntos mal clasificados: { $wrong }
no-questions-yet = Aún no hace ninguna pregunta. Cada corte le añade una.
replay = Corte a corte
    .previous = Corte anterior
    .next = Corte siguiente

## The forest

forest = Bosque
forest-size = Árboles del bosque
    .shortcut = Menos o más árboles en el bosque
resample = Otras muestras
new-samples = Muestras nuevas: cada árbol volvió a sortear sus puntos.
votes = Voto del bosque
forest-of = { $trees ->
    [one] Bosque de { $trees } árbol
   *[other] Bosque de { $trees } árboles
}
forest-errors = puntos de entrenamiento mal clasificados: { $wrong }
votes-here = Votos en ese punto: { $tally }. Para cortar, vuelve a 0 árboles.
hint-of-forest = Es un bagging: cada árbol crece con su propia muestra, de { $points } puntos sorteados con reposición. Toca el plano para ver los votos.

## The table of «Puntos nuevos»

scores = Exactitud
    .training = Entrenamiento
    .validation = Validación
# How many new points there are.
held-out = { $points ->
    [one] { $points } nuevo
   *[other] { $points } nuevos
}
row-present = Tu árbol de ahora
row-by-hand = Tu último árbol a mano
row-helped = Tu último árbol con «Mejor corte»
row-automatic = Árbol automático
row-from-scratch = Árbol automático desde cero
row-forest = Bosque por bagging
# These two follow a row's name. $on_show: it is the model that the plane shows.
tree-detail = ({ $regions ->
        [1] sin cortes
       *[other] { $regions } regiones
    }{ $on_show ->
        [yes] , en el plano)
       *[no] )
    }
forest-detail = ({ $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }{ $on_show ->
        [yes] , en el plano)
       *[no] )
    }
none-held-out = Con tan pocos puntos no se aparta ninguno para validar.
new-points-count = Lo que cuenta es acertar con puntos nunca vistos.
best-rows = { $count ->
    [1] Ahí gana: { $names }.
   *[other] Ahí empatan: { $names }.
}

## The folded cards

about-gini = ¿Qué es el Gini?
    .meaning = Mide lo mezclada que está una región: es la probabilidad de que dos puntos sacados de ella al azar, con reposición, sean de clases distintas. Vale 0 si todos son de la misma clase y { EXACT(0.5) } si dos clases van a medias.
    .formula = Gini = 1 − (p₁² + p₂² + …)
    .gain = Cada p es la proporción de una clase. La **ganancia** es lo que baja el Gini al cortar: el de la región menos el de sus dos lados, cada uno ponderado por su parte de los puntos.
more-options = Más opciones
criterion = Medida de la mezcla
    .gini = Gini
    .entropy = Entropía
about-entropy = La entropía, −Σ p · log₂ p, mide lo mismo en bits: vale 0 en una región pura y 1 con dos clases a medias. Casi siempre elige los mismos cortes.

## Program: its comments, and the labels that it prints

code-trial-cut = El corte de prueba.
code-only-the-region = Solo cuenta la región elegida.
