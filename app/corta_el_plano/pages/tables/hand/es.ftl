# $numeric is explained in ../es.ftl, and $rows is a count with its noun.

## The tree

your-tree = Tu árbol
training-score = { $numeric ->
    [yes] **Tu árbol** tiene R² **{ $score }** y un error medio de { $error } al entrenar
   *[no] **Tu árbol** acierta el **{ $score }** al entrenar
}
undo = Deshacer
undone = Paso deshecho.

## The node in hand

pure = { $is_all ->
    [yes] **¡Todas tus hojas son puras!** No queda nada que separar.
   *[no] Esta hoja es pura: no queda nada que separar. Toca otra en el árbol.
}
pick-a-column = { $has_cuts ->
    [yes] Elige una columna para cortar esta hoja. O toca otra hoja, o una pregunta, en el árbol.
   *[no] { $numeric ->
        [yes] ¿Qué columna separa mejor los valores altos de los bajos? Elige una.
       *[no] ¿Qué columna separa mejor los colores? Elige una.
    }
}
columns = Columnas
mean = media { $mean }
overrule = Esta hoja responde
one-value = Aquí «{ $column }» tiene un solo valor: elige otra columna.
category = Categoría por la que preguntar
threshold = Umbral
    .lower = Bajar el umbral
    .higher = Subir el umbral
drag = arrastra la raya
gaps = { $is_yes ->
    [yes] { $count } sin dato, a «sí»
   *[no] { $count } sin dato, a «no»
}
send-gaps = { $to_yes ->
    [yes] ← Pasar a «sí»
   *[no] Pasar a «no» →
}
rows = filas
mean-label = media
measure = { $numeric ->
    [yes] MSE
   *[no] Gini
}
gain = { $numeric ->
    [yes] baja el MSE
   *[no] ganancia
}
cut-here = Cortar aquí
change-cut = Cambiar el corte
rank = Mejor corte
prune = Quitar
ranked = { $is_best ->
    [yes] ¡Tu corte gana { $own }, tanto como el mejor! Las columnas están ahora por orden de ganancia.
   *[no] Tu corte ganaba { $own }. El mejor pregunta por «{ $column }» y gana { $gain }.
}
cut-made = Añadiste { $question }
moved = { $lost ->
    [0] Corte cambiado.
    [one] Corte cambiado. Se ha quitado otro que ya no separaba nada.
   *[other] Corte cambiado. Se han quitado { $lost } que ya no separaban nada.
}
pruned = Corte quitado, con los que colgaban de él.
too-many-cuts = Un árbol a mano admite hasta { $most } cortes.

## Mistakes and rows

confusion = Matriz de confusión
    .title = ¿En qué se equivoca?
    .corner = Real ↓ · tu árbol →
which-is-worse = ¿Qué fallo es peor? Toca una hoja, y cambia lo que responde.
rows-label = Filas
rows-of-node = Las filas de esta parte del árbol: { $count }
rows-of-cell = Son «{ $real }» y tu árbol dice «{ $said }»: { $count }
previous-rows = Filas anteriores
next-rows = Filas siguientes

## The race

test = La prueba
    .title = Tú contra la máquina
    .about = Estas filas están escondidas. Ábrelas una sola vez, cuando tu árbol esté listo.
    .open = Poner mi árbol a prueba
    .again = Mirar la prueba otra vez
looked = { $times ->
    [one] Ya has mirado la prueba { $times } vez.
   *[other] Ya has mirado la prueba { $times } veces.
} Si retocas el árbol hasta que salga bien, esas filas dejan de ser nuevas: la nota que cuenta es la primera.
first-score = Nota de tu primer árbol: { $score }.
test-spent = Has mirado la prueba tantas veces que su nota ya no dice nada.
yours = { $cuts ->
    [one] Tu árbol, de { $cuts } corte
   *[other] Tu árbol, de { $cuts } cortes
}
same-size = El automático, con { $cuts }
full-tree = El automático, completo
forest = Un bosque aleatorio
few-rows = Son solo { $rows }: con otras, tu nota podría cambiar hasta unos { DECIMAL($margin, places: 0) } puntos. { $is_close ->
    [yes] Tu distancia a la mejor máquina no pasa de eso.
   *[no] Tu distancia a la mejor máquina es mayor que eso.
}
few-rows-numeric = Cada cifra es un R², medido con solo { $rows }. Con otras, las diferencias pequeñas podrían invertirse.

## Files, and the program's comments

rule = { $answers } → { $verdict } ({ $among })
rule-step = { $question } { $is_yes ->
    [yes] sí
   *[no] no
}{ $takes_gaps ->
    [yes] , o falta el dato
   *[no] { "" }
}
headers =
    .predicted = predicción
    .part = parte
    .test = prueba
code-title = Un árbol de decisión hecho a mano con «Corta el plano».
code-gap = None o NaN
code-row = Un diccionario: de cada columna, su valor.

## How the machine's trees get the table

row-numbers = «Fila» es su posición en tu archivo, sin contar la cabecera. Las que quedan fuera también cuentan.
gaps-in = **Huecos.** Faltan datos en { $columns }.
no-gaps = **Huecos.** En esta tabla no falta ningún dato.
# $method is the English name below, marked as English for a screen reader.
preparation = Cómo prepara la tabla la máquina
    .gaps = Un hueco se rellena con la mediana o con la categoría más frecuente, calculadas solo con las filas con las que se entrena.
    .categories = **Categorías.** Cada una pasa a ser una columna de sí o no ({ $method }). Si solo hay dos, basta una.
    .scaling = **Nada se escala.** Un árbol solo pregunta si un valor es menor que otro: cambiar las unidades no cambia el orden, ni los cortes.
one-hot = one-hot
