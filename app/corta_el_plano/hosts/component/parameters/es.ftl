# The errors of `Plane` and `Scene`, which a programmer reads.

unknown-name = `{ $what }` no puede ser { $name }. Las opciones son { $names }.

## The data

class = clase
unknown-set = Ningún conjunto de datos se llama { $name }. Los conjuntos son { $names }. Si es un archivo tuyo, léelo antes como DataFrame.
not-a-table = `data` debe ser un DataFrame, un diccionario de columnas, un array de dos dimensiones o el nombre de un conjunto de datos.
axis-is-no-name = Los argumentos `x=` e `y=` nombran las columnas de los dos ejes. Pasa las clases en `target=`.
unknown-column = Los datos no tienen la columna { $name }. Entre sus columnas están { $names }.
too-few-columns = El plano necesita dos columnas de números, y las clases en otra columna o en `target`.
not-a-column = «{ $column }» debe ser una sola columna, con un valor en cada fila.
uneven-columns = Las columnas y las clases deben tener la misma longitud, pero tienen entre { $fewest } y { $most } filas.
not-numbers = «{ $column }» no puede ser un eje: solo debe tener números finitos o valores faltantes.

## The tree

not-our-tree = `tree` debe ser un `ensembles.DecisionTreeClassifier` entrenado o `None`, y esto es de tipo `{ $kind }`.
not-fitted = Este árbol no está entrenado. Llama antes a su método `fit(*plane.training)`.
other-columns = El árbol debe estar entrenado solo con las dos columnas del plano, en este orden: «{ $x }» y «{ $y }».
other-classes = El árbol se entrenó con otras clases. Las del plano son { $names }.
too-many-cuts = El árbol tiene { $cuts } cortes, y el plano admite hasta { $most }. Limítalo con `max_depth` o `max_leaf_nodes`.
other-rows = El plano solo cuenta sus puntos de entrenamiento, así que muestra este árbol con cambios (cortes omitidos: { $lost }; puntos con otra predicción: { $changed }). Para verlo sin cambios, entrénalo con `plane.training` y sin pesos.

## The scene

step-not-reached = Por ahora solo se puede llegar hasta el paso { $last }.
question-not-reached = { $count ->
    [0] Aún no se llegó a una pregunta llamada { $name }, ni a ninguna otra.
   *[other] Aún no se llegó a una pregunta llamada { $name }. Hasta ahora se llegó a { $keys }.
}
