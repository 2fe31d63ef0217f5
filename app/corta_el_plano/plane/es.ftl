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
