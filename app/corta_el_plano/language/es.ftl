# Words that many folders use.

product = Corta el plano
yes = sí
no = no
training = entrenamiento
validation = validación
criterion = { $which ->
    [entropy] entropía
   *[gini] Gini
}
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
trees = { $count ->
    [one] { $count } árbol
   *[other] { $count } árboles
}
regions = { $count ->
    [one] { $count } región
   *[other] { $count } regiones
}
part-of = { $part } de { $whole }
# One class's share of a count: «28 tinta».
of-class = { $count } { $name }
# A tree's question: «¿x ≤ 3,6?».
question = ¿{ $condition }?
quoted = «{ $text }»
figure = { EXACT($value) }
bad-request = Ese valor no es válido. Tu trabajo sigue como estaba.

## What the command says of a teacher's catalogs

broken-message = { $file }, línea { EXACT($line) }: { $reason }
misplaced-catalog = { $file }: no se usa, porque su carpeta o su nombre no son de los que escribe --write-texts.
unreadable-message = no se entiende este mensaje, así que se usa el original. Revisa sus llaves, su signo «=» y su sangría.
unknown-message = no existe ningún mensaje «{ $name }» en esta carpeta.
unknown-names = «{ $name }» no puede usar { $names }, así que ahí se usa el original.
not-utf8 = hay letras ilegibles. Guarda el archivo como UTF-8.
