## After a cut. A condition reads «x ≤ 3,6».

cut-made = Cortaste en { $condition }: ganancia { DECIMAL($gain) }.
now-all-pure = Ya son puras todas las regiones.
cut-moved = Moviste el corte a { $condition }: ganancia { DECIMAL($gain) }.
cuts-lost = { $cuts ->
    [one] Se quita { $cuts } corte que ya no separaba nada.
   *[other] Se quitan { $cuts } cortes que ya no separaban nada.
}
cut-removed = { $beneath ->
    [0] Quitaste el corte { $condition }.
    [one] Quitaste el corte { $condition } y { $beneath } corte que dependía de él.
   *[other] Quitaste el corte { $condition } y { $beneath } cortes que dependían de él.
}
best-cut = Mejor corte: { $condition }, ganancia { DECIMAL($gain) }.
# These two follow it, if the student had cut the same region before.
own-cut-matches = ¡El tuyo, { $condition }, ganaba lo mismo!
own-cut-falls-short = El tuyo, { $condition }, ganaba { DECIMAL($gain) }: el { PERCENT($share) } de lo posible.
undone = Paso deshecho.
redone = Paso rehecho.
restarted = Plano limpio. «Deshacer» te devuelve tu árbol.

## Why a cut cannot be made

no-room = En esta región no cabe ningún corte en esa dirección.
empty-side = Ahí no se puede cortar: no quedaría ningún punto { $side ->
        [left] a la izquierda
        [right] a la derecha
        [below] abajo
       *[above] arriba
    }.
no-such-cut = Ese corte ya no está en el plano.
pure-region = Esta región ya es pura: todos sus puntos son { $name } ({ $criterion } 0), así que ningún corte gana nada.
all-pure = Todas las regiones ya son puras: no queda nada que cortar.
identical-points = Los puntos de esta región están en el mismo lugar y son de clases distintas: ningún corte puede separarlos.
too-many-moves = Un árbol admite { $limit } pasos a mano. Deshaz alguno o empieza de nuevo.

## The automatic tree, and its replay

grown = Árbol automático: añade { $cuts ->
        [one] { $cuts } corte
       *[other] { $cuts } cortes
    } y deja { $regions ->
        [one] { $regions } región
       *[other] { $regions } regiones
    }.
# The regions that hold a single point are drawn hatched.
lone-regions = { $regions ->
    [one] La rayada guarda un solo punto.
   *[other] Las { $regions } rayadas guardan un solo punto.
}
inseparable = En { $regions ->
        [one] { $regions } región
       *[other] { $regions } regiones
    } hay puntos idénticos de clases distintas: ningún corte los separa.
before-replay = Así estaba el plano antes. La máquina añade { $cuts ->
        [one] { $cuts } corte
       *[other] { $cuts } cortes
    }.
replayed = Corte { $number } de { $total }: { $condition }, ganancia { DECIMAL($gain) }.

## Choosing a training point

previous-point = Punto anterior
next-point = Punto siguiente
no-point = Quitar el punto
chosen-point = **Punto { $number }**: { $symbol } { $name }

## A model's accuracy, and the guess that comes before it

training-accuracy = entrenamiento { $figure }
validation-accuracy = validación { $figure }
# Stands for a figure until the student has guessed.
hidden-figure = ¿?
comparison =
    .more = Más
    .same = Igual
    .less = Menos

## The classes of the shipped point sets and of drawings. Each is named after its colour.

class-ink = tinta
class-coral = coral
class-ochre = ocre
class-sky = cielo
class-violet = violeta
class-green = verde

## The shipped point sets

set-plane = Los 44 puntos
    .about = La actividad de la lección.
set-moons = Dos lunas
    .about = Una frontera curva, con ruido.
set-xor = XOR
    .about = Bastan tres cortes, pero el de más ganancia despista.
set-diagonal = Diagonal
    .about = Una recta que el árbol solo puede imitar a escalones.
set-rings = Anillos
    .about = Una clase rodea a la otra.
set-three = Tres clases
    .about = Tres nubes que se tocan.

## What a screen reader says of a plane

plane-with-regions = Plano con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } y { $regions ->
        [one] { $regions } región
       *[other] { $regions } regiones
    }
plane-with-vote = Plano con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } y el voto de { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }

## Exports: the tiles under «Compartir», and the files that they give

export-work = Guardar el trabajo
    .about = Con toda la tabla que usas. Se abre en «Plano», con «Datos».
    .file = trabajo.corta.json
export-picture = Imagen del plano
    .about = PNG
export-diagram = Imagen del árbol
    .about = SVG
    .file = arbol.svg
export-rules = Reglas
    .about = El árbol, en frases.
    .file = reglas.txt
export-python = Función de Python
    .about = El árbol, como programa.
    .file = arbol.py
export-predictions = Predicciones
    .about = Las del árbol, en CSV.
    .file = predicciones.csv
export-forest-rules = Reglas
    .about = Cada árbol del bosque, en frases.
    .file = reglas.txt
export-forest-python = Función de Python
    .about = El bosque entero, como programa.
    .file = bosque.py
export-forest-predictions = Predicciones
    .about = Las del bosque, en CSV.
    .file = predicciones.csv
export-no-tree = Ahora mismo no hay ningún árbol que descargar.
export-forest-too-large = Este bosque es demasiado grande para escribirlo entero. Quítale árboles, o llévate desde «Código» el programa que lo entrena.
export-tree-title = Un árbol de decisión hecho con «Corta el plano».
export-forest-title = { $soft ->
    [yes] Un bosque hecho con «Corta el plano». Gana la clase con más probabilidad media.
   *[no] Un bosque hecho con «Corta el plano». Gana la clase que votan más árboles.
}
export-tree-number = Árbol { $number }
# $conditions is a list of export-interval, and $tally is like «15 tinta, 0 coral».
export-rule = { $has_cuts ->
   *[yes] Región { $region }: si { $conditions }, entonces la clase es { $verdict } ({ $tally }).
    [no] Región { $region }: sin ningún corte, la clase es { $verdict } ({ $tally }).
}
export-interval = { $ends ->
    [low] { $column } es mayor que { $low }
    [high] { $column } es menor o igual que { $high }
   *[both] { $column } es mayor que { $low } y menor o igual que { $high }
}
# The columns of the predictions. «part» holds «entrenamiento» or «validación».
export-headers =
    .actual = clase
    .predicted = predicción
    .part = parte
# The last three are comments in the Python files.
export-argument = { $letter } es la columna { $column }
export-too-deep = Python no admite tantos if anidados: aquí hay uno por región.
export-tie = si empatan, la primera
