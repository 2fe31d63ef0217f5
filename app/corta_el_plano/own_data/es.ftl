## A table that cannot be learnt from, and its merged categories

table-without-columns = Además de la columna de la clase hace falta al menos otra con la que predecirla.
table-too-short = La tabla necesita al menos { $fewest } filas.
unusable-numeric-target = Para predecir «{ $column }», sus números tienen que variar y no ser enormes.
target-of-one-class = En «{ $column }» hay una sola clase: hacen falta al menos dos.
# The rarest categories of a column, taken as one. If the file has that very name, it gets more brackets.
other-categories = (otras)
in-brackets = ({ $name })

## The «Datos» dialog

choose-data = Elige los datos
close = Cerrar
sending = Enviando…
    .label = Enviando el archivo
cannot-keep = Este navegador no ha podido guardar el archivo: si recargas, tendrás que subirlo otra vez.
# Each describes a tile.
offered-file = El archivo de esta clase.
file-in-use = Tu archivo: corregir su lectura o cambiar de columnas.
kept-file = Tu archivo.
your-drawing = Tu dibujo
    .about = { $count } puntos.
own-data = Tus propios datos
draw-points = Dibujar puntos
upload-file = Subir un archivo
open-work = Abrir un trabajo
paste-cells = O pega celdas de una hoja de cálculo, con su cabecera
read-pasted = Leer lo pegado
limits = CSV, TSV, .xlsx, .arff, .tab o .data de hasta 10{"\u00a0"}MB, { WHOLE(50000) } filas y 100 columnas; en el plano, hasta seis clases. Solo tú ves tu archivo: lo guarda este navegador, no el servidor.
forget-files = Olvidar mis archivos
    .warning = Se borrarán de este navegador todos los archivos que has subido, también los de otros enlaces. No se puede deshacer.
    .no = Conservarlos
    .yes = Sí, olvidarlos
    .done = Archivos olvidados.

## Notices

opening = Abriendo tus datos…
sampled = El plano usa una muestra estratificada de { $shown } de las { $rows } filas.
# Follows the reason why this page cannot use the visitor's data.
example-meanwhile = Mientras tanto, ves el ejemplo de la lección.
not-kept = Este enlace usa un archivo que no está en este navegador. Súbelo de nuevo en «Datos», o pide a quien te lo envió el archivo del trabajo.
nothing-pasted = No has pegado nada. Copia las celdas de tu tabla y pégalas en el recuadro.
too-large = El archivo pasa de { $megabytes } MB, que es el límite. Tu trabajo sigue como estaba.
too-large-as-text = Fuera de su libro, la tabla pasa de { $megabytes } MB. Quítale filas o columnas.
too-many-files = En «Datos» caben { $most } archivos: «{ $dropped }», el más antiguo, sale de la lista.
not-a-saved-file = Ese archivo no es un trabajo guardado con «Corta el plano», o está dañado.
newer-saved-file = Ese trabajo se guardó con una versión más nueva de la aplicación.
too-few-drawn = El dibujo necesita puntos de dos clases, por lo menos.

## Names for data that comes with none

pasted-name = Celdas pegadas
shared-name = Datos compartidos
# The column of a drawing's table that holds each point's class.
drawn-target = clase

## What «Compartir» says of the visitor's files

in-link = { $rows ->
    [one] De tu archivo, el enlace lleva solo 1 fila de las columnas { $columns }.
   *[other] De tu archivo, el enlace lleva solo { $rows } filas de las columnas { $columns }.
}
offered-not-in-link = El archivo de esta clase no va en el enlace: lo pone este servidor.
too-large-for-link = Tus datos son demasiado grandes para un enlace. Pulsa «Guardar el trabajo» y comparte ese archivo: se abre desde «Datos».
still-opening = Tus datos todavía no se han abierto. Espera un momento y vuelve a pulsar.
too-large-to-extract = La tabla es demasiado grande para guardarla sin su libro. Marca el libro entero y vuelve a pulsar.
whole-file = { $is_workbook ->
    [yes] El libro «{ $name }» entero, con todas sus hojas y sus celdas ocultas
   *[no] El archivo «{ $name }» entero
}

## The preview of a file

understood = { $rows ->
    [one] Así se han entendido su única fila y sus { $columns } columnas:
   *[other] Así se han entendido sus { $rows } filas y { $columns } columnas:
}
first-rows = Primeras filas
# Under the name of a column that «Tablas» does not predict from. $kind is its `kind.short`.
unused-kind = { $kind }, sin usar
gap = hueco
role-class = Clase
role-x = Eje horizontal
role-y = Eje vertical
role-target = Clase o número que predecir
is-quantity = Sus números son una cantidad, y no clases
remarks = Avisos
more-remarks = Más avisos
numbers-as-text = Para usar como números una columna leída como texto, cámbiale el tipo en «Corregir una columna».
reading = Leyendo…
    .label = Leyendo el archivo
unreadable = No se ha podido leer el archivo.
accept = Usar estos datos
open-in-tables = Abrir en «Tablas»
discard = Elegir otros
# The answers to whether 1.234 has decimals.
are-decimals = Son decimales
are-thousands = Son miles

## Correcting the rows

correct-rows = Corregir las filas
# These three sum up how the rows are read.
separated-by = separador: { $separator }
from-sheet = hoja «{ $name }»
header-place = { $has_header ->
   *[yes] cabecera en la fila { EXACT($row) }
    [no] sin cabecera
}
top-of-file = El principio del archivo
choose = Elige
not-a-count = Escribe un número entero, sin signo.
# The label of each control, by the choice that it makes.
row-option = { $option ->
   *[sheet] Hoja
    [encoding] Codificación
    [form] Formato
    [separator] Separador
    [quote] Comillas
    [start] Empieza en la fila
    [header] Esa fila es
    [skip] Filas que saltar
    [end] Acaba en la fila
    [trim] Quitar notas, totales y cabeceras repetidas
    [unwrap] Repartir las filas que lo tienen todo en una celda
    [hidden] Leer también las filas y columnas ocultas
    [merged] Repetir el valor de las celdas combinadas
    [percent] Leer { PERCENT(0.95) } como 95, y no como { DECIMAL(0.95, places: 2) }
    [row_names] A la cabecera le falta la primera celda
}
form-plain = texto
form-arff = ARFF de Weka
form-orange = tabla de Orange
separator-comma = coma
separator-semicolon = punto y coma
separator-tab = tabulador
separator-space = espacios
separator-bar = barra
quote-double = dobles
quote-single = simples
row-is-header = la cabecera
row-is-data = de datos

## Correcting a column

correct-column = Corregir una columna
    .about = { $with_use ->
       *[yes] tipo, huecos y uso
        [no] tipo y huecos
    }
column = Columna
column-kind = Tipo
# The short name goes under a column's name in the preview.
kind = { $kind ->
       *[number] número
        [text] texto
        [hours] hora o duración
        [date] fecha
        [us_date] fecha, con el mes primero
        [score] puntuación
        [limit] número, con límites
    }
    .short = { $kind ->
       *[number] número
        [text] texto
        [hours] hora o duración
        [date] fecha
        [us_date] fecha
        [score] puntuación
        [limit] número
    }
# A menu and its two choices. $mark is a point, a comma or an apostrophe.
mark-meaning = «1{ $mark }234» lleva
    .decimals = decimales
    .thousands = miles
use-column = Usarla para predecir en «Tablas»
merge-spellings = { $pairs ->
    [1] Unir «{ $rare }» con «{ $usual }»
   *[other] Unir «{ $rare }» con «{ $usual }», y los demás parecidos
}
is-gap = «{ $word }» es un hueco
other-gap = Otro valor que sea un hueco, como -999
too-large-for-task = Una tarea puede llevar hasta { $cells } celdas de tus datos. Quita filas o columnas de tu archivo.
