# What the reader of a user's file says. $column is a column's name, and $example one of its cells.
# $row and $line count from the top of the file, and $rows lists some row numbers.

## Parts of lists

# Ends a list that is too long: «2, 3, 4, 5 y 7 más».
more = { $count } más
# Two spellings of one value.
merged-pair = «{ $rare }» con «{ $usual }»
distinct-pair = «{ $rare }» de «{ $usual }»

## Why a file is refused

empty = El archivo está vacío: no hay ninguna celda con datos.
no-rows = La tabla tiene cabecera, pero ninguna fila de datos debajo.
one-column = La tabla tiene una sola columna, y hacen falta al menos dos. Separa las columnas con comas, puntos y comas o tabuladores.
not-text = El archivo no es texto, o usa una codificación que no se reconoce. Guarda la tabla como «CSV UTF-8» o .xlsx, o copia sus celdas y pégalas.
other-format = El archivo parece { $format ->
    [xls] un libro antiguo de Excel (.xls) o uno con contraseña
    [ods] una hoja de LibreOffice (.ods)
    [pdf] un PDF
    [image] una imagen
    [compressed] un archivo comprimido
    [markup] una página web o un XML
    [json] un JSON
    [rtf] un documento de texto con formato
   *[zip] un archivo comprimido o de otro programa
}, y ese formato no se puede leer. Guarda la tabla como «CSV UTF-8» o .xlsx, o copia sus celdas y pégalas.
too-large = El archivo pasa de { $megabytes } MB, que es el límite. Quita filas o columnas.
too-many-rows = La tabla pasa de { $most } filas, que es el límite. Quédate con una parte.
too-many-columns = La tabla pasa de { $most } columnas, que es el límite. Quita las que no uses.
bad-quotes = En la línea { EXACT($line) } hay unas comillas que no se cierran al final de su celda: «{ $text }». Ciérralas o quítalas.
cell-too-long = En la línea { EXACT($line) } hay una celda demasiado larga: «{ $text }». Acórtala.
too-many-cells = La fila { EXACT($row) } tiene demasiadas celdas: { $cells }, y la tabla tiene { $columns } columnas. Revisa «{ $text }»: si una celda contiene el separador, como una coma decimal, ponla entre comillas.
no-such-row = No hay datos a partir de la fila { EXACT($row) }: empieza la tabla más arriba.
which-mark = En la columna «{ $column }», «{ $example }» (fila { EXACT($row) }) se puede leer de dos maneras. { $mark ->
   *[point] ¿El punto separa los decimales o los miles?
    [comma] ¿La coma separa los decimales o los miles?
    [apostrophe] ¿El apóstrofo separa los decimales o los miles?
}
not-arff = Un archivo ARFF declara sus columnas con «@attribute», y después sigue «@data».
bad-sparse-row = La fila { EXACT($row) } nombra una columna que el archivo no declara.
nested-table = El atributo «{ $name }» es «relational»: guarda una tabla entera en cada celda. Hace falta un solo valor por celda.
damaged-workbook = El libro está dañado o incompleto y no se puede abrir. Guarda la tabla como «CSV UTF-8» o .xlsx, o copia sus celdas y pégalas.
workbook-too-large = Descomprimido, el libro pasa de { $megabytes } MB, que es el límite. Guarda como CSV solo la hoja que necesitas.
mostly-empty = El libro tiene demasiadas celdas vacías, formatos u hojas. Copia solo las celdas de la tabla y pégalas, o guárdala como «CSV UTF-8».
no-such-sheet = El libro no tiene esa hoja: elige otra.

## Remarks on the file

encoding = { $encoding ->
   *[cp1252] Windows
    [cp850] MS-DOS
    [mac-roman] Macintosh
}
# $system is one of the three above, and $word is a word of the file as it was read.
encoding-taken = Se lee con la codificación de { $system }, que da «{ $word }».
one-sheet = El libro tiene { $count } hojas: solo se lee «{ $name }».
hidden-rows = { $count ->
    [one] Queda fuera 1 fila oculta (fila { $rows }).
   *[other] Quedan fuera { $count } filas ocultas (filas { $rows }).
}
hidden-columns = { $count ->
    [one] Queda fuera 1 columna oculta.
   *[other] Quedan fuera { $count } columnas ocultas.
} Lo oculto sigue en el archivo, y va con él si compartes o guardas tu trabajo.
merged-cells = { $count ->
    [one] El valor de las celdas combinadas se repite en 1 celda más.
   *[other] El valor de las celdas combinadas se repite en { $count } celdas más.
}
percents = Los porcentajes se leen como se ven: { PERCENT(0.95) } es 95 ({ $count ->
    [one] 1 celda
   *[other] { $count } celdas
}).
fractions-as-percents = Entre porcentajes, una fracción sin formato también lo es: { DECIMAL(0.8, places: 1) } es 80 ({ $count ->
    [one] 1 celda
   *[other] { $count } celdas
}).

## Remarks on rows

title-rows = { $count ->
    [one] Queda fuera 1 fila de título, encima de la tabla: «{ $text }».
   *[other] Quedan fuera { $count } filas de título, encima de la tabla: «{ $text }».
}
no-header = No hay cabecera: la fila { EXACT($row) } ya trae datos, así que las columnas van numeradas.
row-names = La cabecera tiene una celda menos: la primera columna son los nombres de las filas.
under-header = Queda fuera la fila { EXACT($row) }, que no trae datos y describe las columnas: «{ $text }».
blank-rows = { $count ->
    [one] Queda fuera 1 fila en blanco.
   *[other] Quedan fuera { $count } filas en blanco.
}
repeated-headers = { $count ->
    [one] Queda fuera 1 fila por repetir la cabecera (fila { $rows }).
   *[other] Quedan fuera { $count } filas por repetir la cabecera (filas { $rows }).
}
note-rows = { $count ->
    [one] Queda fuera 1 fila de texto suelto, sin columnas (fila { $rows }).
   *[other] Quedan fuera { $count } filas de texto suelto, sin columnas (filas { $rows }).
}
footer-rows = { $count ->
    [one] Queda fuera 1 fila de totales o notas, al pie de la tabla (fila { $rows }).
   *[other] Quedan fuera { $count } filas de totales o notas, al pie de la tabla (filas { $rows }).
}
short-rows = { $count ->
    [one] Hay 1 fila con menos celdas que columnas (fila { $rows }): se entiende que faltan las últimas.
   *[other] Hay { $count } filas con menos celdas que columnas (filas { $rows }): se entiende que faltan las últimas.
}
unwrapped = { $count ->
    [one] Hay 1 fila con todo en una sola celda (fila { $rows }): sus valores se reparten en columnas.
   *[other] Hay { $count } filas con todo en una sola celda (filas { $rows }): sus valores se reparten en columnas.
}
# The next message follows this one.
stacked-tables = Hay varias tablas, una debajo de otra, y solo se leen los datos de la primera.
past-the-end = { $count ->
    [one] Queda fuera 1 fila, de la { EXACT($row) } en adelante.
   *[other] Quedan fuera { $count } filas, de la { EXACT($row) } en adelante.
}

## Remarks on columns

blank-columns = { $count ->
    [one] Queda fuera 1 columna en blanco.
   *[other] Quedan fuera { $count } columnas en blanco.
}
unnamed-column = La columna { $number } no tiene nombre: se llamará «{ $name }».
repeated-name = La columna { $number } repite el nombre «{ $given }»: se llamará «{ $name }».
missing = { $count ->
    [one] En «{ $column }» falta 1 valor.
   *[other] En «{ $column }» faltan { $count } valores.
}
missing-as-words = { $count ->
    [one] En «{ $column }» falta 1 valor, contando las celdas con { $words }.
   *[other] En «{ $column }» faltan { $count } valores, contando las celdas con { $words }.
}
# $words, such as «Nulo», could have been taken for missing values.
gap-as-value = { $count ->
    [one] En «{ $column }», { $words } cuenta como un valor más.
   *[other] En «{ $column }», { $words } cuentan como valores.
}
cleaned = En «{ $column }» se limpian los espacios sobrantes o los caracteres invisibles de { $count ->
    [one] 1 celda
   *[other] { $count } celdas
}.
spellings-merged = En «{ $column }» se unen textos que solo cambian en las mayúsculas o el punto final ({ $count ->
    [one] 1 celda
   *[other] { $count } celdas
}): { $pairs }.
spellings-kept = En «{ $column }» se distingue { $pairs }.
strays = { $count ->
    [one] En «{ $column }» hay 1 celda que no es un número, «{ $example }» (fila { EXACT($row) }): cuenta como valor que falta.
   *[other] En «{ $column }» hay { $count } celdas que no son números, como «{ $example }» (fila { EXACT($row) }): cuentan como valores que faltan.
}
read-as-text = { $count ->
    [one] «{ $column }» se lee como texto: tiene 1 celda que no es un número, «{ $example }» (fila { EXACT($row) }).
   *[other] «{ $column }» se lee como texto: tiene { $count } celdas que no son números, como «{ $example }» (fila { EXACT($row) }).
}
mixed-units = «{ $column }» se lee como texto: mezcla { $units }.
long-codes = «{ $column }» se lee como texto: sus números son tan largos que perderían cifras.
codes = «{ $column }» se lee como texto: «{ $example }» parece un código, y no un número.
leading-zeros = «{ $column }» se lee como números: «{ $example }» pierde los ceros iniciales.
unit-dropped = En «{ $column }» se quita «{ $unit }» de { $count ->
    [one] 1 celda
   *[other] { $count } celdas
}.
mixed-points = «{ $column }» mezcla signos decimales: «1,5» y «1.5» se leen igual.
# How a number such as 1.234 was read. $more other cells have the same mark.
mark-read = { $more ->
    [0] En «{ $column }», «{ $example }» se lee como { EXACT($value) }.
    [one] En «{ $column }», «{ $example }» se lee como { EXACT($value) }, y así 1 celda más.
   *[other] En «{ $column }», «{ $example }» se lee como { EXACT($value) }, y así { $more } celdas más.
}
read-as-quantity = En «{ $column }», { $kind ->
   *[hours] las horas y las duraciones se leen como números
    [year_first_date] las fechas se leen como años con decimales
    [date] las fechas se leen como años con decimales, con el día antes del mes
    [us_date] las fechas se leen como años con decimales, con el mes antes del día
    [score] de cada puntuación se leen los puntos
    [limit] un valor con «<» o «>» se lee como su límite
}: «{ $example }» es { $value } ({ $count ->
    [one] 1 celda
   *[other] { $count } celdas
}).

## Why a choice of columns is refused

no-such-column = Esa columna no está en la tabla: elige otra.
same-column = Elige tres columnas distintas: una para la clase y una para cada eje.
no-axes = El plano necesita dos columnas de números, además de la clase, y esta tabla no las tiene.
text-axis = «{ $column }» tiene texto: elige una columna de números para cada eje.
too-many-classes = En «{ $column }» hay { $count } clases y en el plano caben { $most }: elige otra columna como clase.
not-a-class = «{ $column }» tiene { $count } valores distintos, demasiados para ser la clase: elige otra columna.
too-large-to-draw = Los números de «{ $column }» son demasiado grandes para dibujarlos: cambia su unidad.
no-complete-rows = Ninguna fila tiene valor en { $columns }: elige otras columnas.

## What the plane and «Tablas» make of the table

rows-left-out = { $count ->
    [one] Queda fuera 1 fila sin valor en «{ $column }».
   *[other] Quedan fuera { $count } filas sin valor en «{ $column }».
}
sampled-points = El plano usa una muestra de { $kept } de las { $rows } filas, con la misma proporción de cada clase.
sampled-rows = { $by_class ->
   *[yes] «Tablas» usa una muestra de { $kept } de las { $rows } filas, con la misma proporción de cada clase.
    [no] «Tablas» usa una muestra de { $kept } de las { $rows } filas, tomada al azar.
}
none-held-out = Con menos de { $fewest } filas no se apartan puntos nuevos: entrenas con todas.
held-out = Entrenas con { $training } puntos y se apartan { $new } como puntos nuevos, con la misma proporción de cada clase.
test-rows = «Tablas» entrena con { $training } filas y aparta { $test } para la prueba.
empty-column = «Tablas» deja fuera «{ $column }»: no tiene ningún valor.
id-column = «Tablas» deja fuera «{ $column }»: parece un identificador de cada fila.
unused-column = «Tablas» deja fuera «{ $column }»: está marcada para no usarla.
free-text = «Tablas» deja fuera «{ $column }»: tiene { $count } textos distintos, demasiados para ser categorías.
rare-merged = En «{ $column }», los { $count } valores más raros se unen en «{ $name }».
