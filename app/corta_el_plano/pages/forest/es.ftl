title = Bosque

## The guess

guess = Con puntos nuevos, ¿el bosque acierta más o menos que un árbol suelto?
reveal = En puntos nuevos, un árbol suelto acierta en promedio el { ACCURACY($alone) }; los { $trees } juntos, el { ACCURACY($together) }.

## The plane. With $voting «hard» each tree casts one vote, and with «soft» it shares it out.

# $tied is the share of the plane on which classes tie.
joint-map = Con { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }, el color es { $voting ->
        [hard] la proporción de votos
       *[soft] la probabilidad promediada
    }{ $ties ->
       *[none] : cuanto más pálido, más dudas.
        [few] . Hay empate, sin color, en menos del { PERCENT(0.01) } del plano: gana la primera empatada.
        [some] . Hay empate, sin color, en { PERCENT($tied) } del plano: gana la primera empatada.
    }
sample = El árbol { $number } deja fuera { $left_out } de { $points } puntos: el { PERCENT($share, places: 1) }. Lo esperable es 1/e ≈ { PERCENT($expected, places: 1) }.
key-left-out = hueco: fuera de la muestra
key-repeated = grande, ×2: repetido

## The trees

trees = Los árboles
forest-size = Árboles del bosque
voting = Cómo se juntan
    .hard = Votos
    .soft = Probabilidades
voting-shortcut = Votos o probabilidades
gallery = Galería de árboles
tree = Árbol { $number }
choose-a-tree = Elige un árbol para ver su muestra.
show-forest = Ver el bosque
other-trees = Ver otros árboles

## The vote on one point. A tally reads «28 tinta, 16 coral», or «63,6 % tinta, 36,4 % coral».

ballot = El voto en un punto
ballots = El voto de cada árbol
tap-a-point = Toca un punto para ver el voto de cada árbol.
share-of-class = { PERCENT($share, places: 1) } { $name }
everyone = **Todos**, { $voting ->
        [hard] votos
       *[soft] probabilidad promediada
    }: { $tally }.
outsiders = **Fuera de bolsa** ({ $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    } sin este punto en su muestra, con recuadro), { $voting ->
        [hard] votos
       *[soft] probabilidad promediada
    }: { $tally }.
no-outsiders = Todos lo tenían en su muestra: ninguno puede juzgarlo fuera de bolsa.
winner = { $narrowly ->
    [yes] Gana { $name }, por muy poco.
   *[no] Gana { $name }.
}
tie = Empate entre { $names }: gana la primera de la lista, { $first }.

## The curves

scores = Exactitud
along = Curvas según
    .trees = Árboles
    .depth = Profundidad
# The depth $unlimited stands for no limit.
chart = { $along ->
       *[trees] Exactitud; eje horizontal: árboles
        [depth] Exactitud; eje horizontal: profundidad máxima
    }
    .x = { $along ->
       *[trees] árboles
        [depth] profundidad máxima ({ $unlimited }: sin límite)
    }
    .y = porcentaje
curve-out-of-bag = fuera de bolsa
curve-coverage = cobertura fuera de bolsa
none-left-out = Aún no hay ningún punto que un árbol haya dejado fuera.
by-trees = Con { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }, el { PERCENT($coverage, places: 1) } de los puntos tiene algún árbol que no lo vio; en ellos se acierta el { ACCURACY($score) }, sin gastar puntos nuevos.
by-depth = Fuera de bolsa, { $count ->
        [1] el mejor límite de profundidad es { $depths }
       *[other] empatan los límites de profundidad { $depths }
    }, con el { ACCURACY($top) }; sin límite, el { ACCURACY($unlimited) }.

## More options

more-options = Más opciones
depth = Profundidad máxima
no-limit = sin límite
least-leaf = Hoja mínima
resample = Otras muestras
coverage = Cobertura fuera de bolsa
about-forest = Es un bosque aleatorio: cada árbol sortea sus puntos, con reposición, y en cada corte sortea el eje. Con «Votos», cada uno da un voto entero; con «Probabilidades», lo reparte como los puntos de su hoja.

## Program: its comments, and the labels that it prints

code-member = El árbol elegido; Python cuenta desde 0.
code-out-of-bag = Fuera de bolsa: a cada punto lo juzgan los árboles que no lo vieron, si hay alguno.
