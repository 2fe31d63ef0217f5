# In this page's catalogs, $numeric says that the target is a number. Then a score is an R², and
# otherwise an accuracy. $noun says what one row of the table is.

## The frame around a step. Step 0 is the bench

title = Tablas
steps = Pasos
step-name = { $number ->
    [1] Preguntar
    [2] Leer
    [3] Podar
    [4] Votar
    [5] Sumar
    [6] Elegir
    [7] Explicar
   *[0] Taller
}
step-title = { $number ->
    [1] Haz tu árbol
    [2] Lee el árbol
    [3] ¿Hasta dónde dejarlo crecer?
    [4] Muchos árboles votan
    [5] ¿Cuántos árboles?
    [6] Elige un modelo y ponlo a prueba
    [7] ¿Qué columnas importan?
   *[0] Taller: tu propio proyecto
}
step-label = Paso { $number }: { $name }
previous = Anterior
    .shortcut = Paso anterior
next = Siguiente
    .shortcut = Paso siguiente
to-bench = Ir al taller
own-table = Tu tabla

## Tables that are very short, very long or very varied

used-whole = Se aprende de las { $rows } filas, sin apartar ninguna.
very-short = { $held ->
    [one] La tabla es muy corta, y { $held } de sus { $rows } filas se guarda para la prueba.
   *[other] La tabla es muy corta, y { $held } de sus { $rows } filas se guardan para la prueba.
}
use-whole = Usarla entera
sampled = { $numeric ->
    [yes] Para ir rápido se usan { $kept } de las { $given } filas: una muestra al azar.
   *[no] Para ir rápido se usan { $kept } de las { $given } filas: una muestra al azar con la misma proporción de cada clase.
}
merged-categories = En { $columns }, las categorías más raras se juntan en «(otras)».
merged-classes = Las { $count } clases más raras se juntan en «(otras)».

## Refusals

doubtful-number = «{ $typed }» se lee de dos maneras: escribe { DECIMAL($large, places: 0) } o { DECIMAL($small) }.
not-a-number = Escribe un número, como 29 o { EXACT(7.25) }, o deja la casilla vacía.
choose-first = Antes de abrir la prueba, elige un modelo.

## Names and amounts that the steps and the bench share

model = { $model ->
    [tree] Árbol
    [bagging] Bagging
    [forest] Bosque aleatorio
    [histogram] Boosting por histogramas
   *[boosting] Boosting
}
    .short = { $model ->
        [tree] Árbol
        [bagging] Bagging
        [forest] Bosque
       *[boosting] Boosting
    }
rows = { $noun ->
    [person] { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
    [animal] { $count ->
        [one] { $count } animal
       *[other] { $count } animales
    }
    [shard] { $count ->
        [one] { $count } esquirla
       *[other] { $count } esquirlas
    }
    [bottle] { $count ->
        [one] { $count } botella
       *[other] { $count } botellas
    }
    [specimen] { $count ->
        [one] { $count } probeta
       *[other] { $count } probetas
    }
   *[row] { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
}
# Ends a long list of names.
more = { $count } más
# A difference between two scores. $points is a hundred times $difference.
difference = { $numeric ->
    [yes] { DECIMAL($difference) }
   *[no] { DECIMAL($points, places: 1) } puntos
}
# What a tree asks about a category, without the question marks.
has-category = { $column } es { $category }
passenger-has = { $column ->
    [sex] es { $category }
   *[port] embarcó en { $category }
}

## Program: its comments, and the labels that it prints

code-table = X tiene una fila por caso. En y va lo que hay que predecir.
code-categories = Las categorías van numeradas desde 0, y np.nan es un hueco.
# «base», «P» and «fuera» are variables. Their names are in common/es.ftl.
code-prepare =
    .fill = Rellena los huecos con lo típico de base.
    .numbers = una columna de números
    .one-hot = Una columna de 0 y 1 por categoría.
    .only-two = Si solo hay dos, basta la segunda.
code-groups = Dónde queda, en P, cada columna de la tabla.
code-five-trees =
    .about = Un árbol por muestra. Los examinan las
        filas de «fuera», que ninguno ha visto.
    .alone = Solo:
    .together = Juntos:
code-score = { $is_numeric ->
    [yes] el R²
   *[no] la exactitud
}
code-threshold = el umbral
code-one-class = una sola clase
code-prediction = Predicción:
code-models =
    .bagging = Bagging
    .forest = Bosque
    .boosting = Boosting
code-roots = Empiezan por { $column }:
code-draws =
    .by-cut = Sorteo en cada corte
    .by-tree = Sorteo una vez por árbol
    .worst = La peor:
    .mean = La media:
    .best = La mejor:
    .sklearn = El bosque de scikit-learn sortea las columnas siempre en cada corte.
code-importances =
    .gain = Ganancia de { $column }:
    .shuffled = Al barajar { $column }:
    .sklearn = scikit-learn baraja cada categoría por separado: aquí se suman sus caídas.
