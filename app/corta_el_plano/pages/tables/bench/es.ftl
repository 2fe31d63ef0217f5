# The bench. $numeric is explained in ../es.ftl, and $columns is a list of quoted names.

parts = Parte del taller
    .compare = Comparar
    .examine = Examinar
    .predict = Predecir
no-trials = Primero haz algún ensayo en «Comparar».
trial = Ensayo
trial-title = { $number }. { $model }
with-threshold = { $arguments }; dice «{ $label }» con un umbral del { PERCENT($threshold) }

## A new trial

new-trial = Nuevo ensayo
    .model = Modelo
    .run = Probar
argument = { $name ->
    [trees] Árboles
    [depth] Profundidad
    [leaf] Hoja mínima
    [criterion] Criterio
    [rate] Tasa de aprendizaje
   *[drawn] Columnas por corte
}
argument-value = { $value ->
    [sqrt] raíz cuadrada
    [half] mitad
    [gini] Gini
    [entropy] entropía
    [0] sin límite
   *[other] { EXACT($value) }
}
columns-used = Columnas: { $used } de { $count }
one-column = Deja al menos una columna con la que predecir.
already-tried = Eso ya es el ensayo { $number }: cambia algo antes de probar.
too-many-trials = En la lista caben { $most } ensayos: quita alguno.
no-such-trial = Ese ensayo ya no está en la lista.

## The items of the list that describes a trial

depth = { $depth ->
    [0] profundidad sin límite
   *[other] profundidad { $depth }
}
leaf = hojas de al menos { $size }
rate = tasa { EXACT($rate) }
drawn = { $drawn ->
    [half] sortea la mitad del número de columnas
   *[sqrt] sortea la raíz cuadrada del número de columnas
}
by-entropy = con entropía
without = sin { $columns }
only = solo { $columns }

## Comparing

trials = Ensayos
    .empty = Elige un modelo para predecir «{ $target }» y pulsa «Probar». Aquí irás comparando tus ensayos.
    .title = { $whole ->
        [yes] Tus ensayos, dejando una fila fuera cada vez
       *[no] Tus ensayos, en los mismos { $folds } pliegues
    }
    .growing = creciendo…
drop-trial = Quitar el ensayo { $number }
    .short = Quitar
try-another = Cambia algo y prueba otra vez: todos los ensayos usan los mismos pliegues.
trials-tie = Empatan los ensayos { $numbers }.
winner = El ensayo { $first } va delante, a { $difference } del { $second }.
few-rows = Con tan pocas filas, una sola puede cambiar el orden.
# There are always several $folds. $close says that the lead is within their spread.
margin = { $close ->
    [yes] Le gana en { $wins } de { $folds } pliegues, y la ventaja no supera lo que varían: podría ser suerte.
   *[no] Le gana en { $wins } de { $folds } pliegues, y la ventaja supera lo que varían.
}

## Examining

validated = En validación
    .title = { $whole ->
        [yes] Dejando una fila fuera
       *[no] En validación cruzada
    }
out-of-bag = [Fuera de bolsa|fuera-de-bolsa], con todas las filas de entrenamiento: **{ $score }**.
missed-rows = { $numeric ->
    [yes] Dónde falla más, en validación
   *[no] Filas que falla en validación: { $count }
}
disagreements = { $numeric ->
    [yes] Dónde discrepa más del ensayo { $rival }
   *[no] Filas en las que discrepa del ensayo { $rival }: { $count }
}
against = Comparar sus respuestas con
    .truth = la respuesta real
nothing-held-out = La tabla se usa entera: no quedan filas para la prueba ni para barajar columnas.
by-drop = Importancia por permutación
    .title = ¿En qué columnas se apoya?
    .about = Lo que baja su { $numeric ->
        [yes] R²
       *[no] exactitud
    } en validación al barajar cada columna, ± lo que varía entre pliegues. Importancia no es causa.
    .shuffle = Barajar las columnas
    .shuffling = Barajando…
# $rows is a count with its noun, as «223 personas».
test = La prueba
    .title = La prueba: { $rows } aparte
    .once = Ábrela una sola vez, cuando ya lo hayas decidido todo: así su nota dice qué esperar con datos nuevos.
    .open = Abrir la prueba
    .again = Mirarla otra vez
    .marking = Evaluando la prueba…
looked-again = { $times ->
    [one] Ya has mirado la prueba { $times } vez.
   *[other] Ya has mirado la prueba { $times } veces.
} Si eliges por sus notas, deja de ser imparcial y promete de más: la que cuenta es la primera.
test-spent = Has mirado la prueba tantas veces que su nota ya no dice nada. Usa la validación.

## Predicting a typed row

typed-row = Una fila a mano
    .typical = Lo que dejes vacío se rellena con el valor típico de su columna.
outcome = Predicción: { $said }
with-probability = { $label } (probabilidad { PERCENT($share) })
beyond = En { $columns } te sales de lo visto al entrenar. Los árboles no extrapolan: responden como en el extremo que conocen.

## Predicting a second file

second-file = Otro archivo
    .about = Sube filas nuevas con las mismas columnas, y llévate la predicción de cada una. No hace falta que traigan «{ $target }».
    .upload = Subir filas nuevas
    .limit = Hasta 1 MB. El archivo no se guarda: se olvida al salir de esta página.
second-file-named = Otro archivo: { $name }
too-large = El archivo pasa de 1 MB: pártelo en varios.
which-sheet = El libro tiene { $count } hojas. ¿En cuál están las filas que quieres predecir?
second-preview = Primeras predicciones
    .prediction = predicción
    .predicting = Prediciendo…
    .download = Descargar las predicciones
lacks-columns = { $count ->
    [one] Falta la columna { $columns }.
   *[other] Faltan las columnas { $columns }.
} La primera fila tiene que llevar sus nombres.
not-numbers = En «{ $column }» hay texto («{ $example }»), y el modelo aprendió con números.
percents-as-shares = En «{ $column }», { PERCENT(0.95) } se lee como { EXACT(0.95) }, porque así está en la tabla.
shares-as-percents = En «{ $column }», { EXACT(0.95) } se lee como 95, porque la tabla tiene porcentajes.
predicted = { $count ->
    [one] { $count } fila predicha.
   *[other] { $count } filas predichas.
}
# $cells lists one or both of the next two messages.
filled = Se usa el valor típico en lugar de { $cells }.
gaps = { $count ->
    [one] { $count } hueco
   *[other] { $count } huecos
}
unknown-categories = { $count ->
    [one] { $count } categoría nunca vista («{ $example }», en «{ $column }»)
   *[other] { $count } categorías nunca vistas (como «{ $example }», en «{ $column }»)
}
nothing-yet = Todavía no hay predicciones que descargar.
# The download's name, without its ending, and the headers of the columns that it adds.
file-name = predicciones
prediction-of = predicción de { $target }
probability-of = probabilidad de { $label }
