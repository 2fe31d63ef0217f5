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
region = Región { $number }
part-of = { $part } de { $whole }
# One class's share of a count: «28 tinta».
of-class = { $count } { $name }
# A tree's question: «¿x ≤ 3,6?».
question = ¿{ $condition }?
quoted = «{ $text }»
bad-request = Ese valor no es válido. Tu trabajo sigue como estaba.
