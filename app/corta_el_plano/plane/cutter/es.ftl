## The buttons that cut

cut-here = Cortar aquí
cut-best = Mejor corte

## Aiming the trial cut

direction = Dirección del corte
    .shortcut = Cambiar la dirección del corte
    .vertical = Vertical
    .horizontal = Horizontal
position = Posición del corte
    .shortcut = Mover el corte de prueba
select-to-preview = Elige esta región para probar cortes en ella.

## The read-out

readout = Corte de prueba
previous-region = Región anterior
next-region = Región siguiente
region-name = Región { $number } de { $total }
# «44 puntos (28 tinta, 16 coral), Gini 0,463».
region-summary = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } ({ $tally }), { $criterion } { DECIMAL($impurity) }
# The two sides of a vertical cut, and those of a horizontal one.
sides =
    .left = izquierda
    .right = derecha
    .below = abajo
    .above = arriba
gain = ganancia
gain-in-words = Cuanto mejor separa el corte, más gana.
gain-curve = Curva de ganancia de la región

## Moving a cut that is already made

# «Corte x ≤ 3,6». The condition comes last, since its number changes during a drag.
cut-name = Corte { $condition }
cuts-going = { $cuts ->
    [one] Aquí se quita { $cuts } corte con un lado vacío.
   *[other] Aquí se quitan { $cuts } cortes con un lado vacío.
}

## What the scripts write

cut-handle =
    .keys = Las flechas lo mueven, Enter lo deja ahí y Suprimir lo quita.
    .remove = Quitar este corte
    .remove-hint = Quitar este corte y los que cuelgan de él
# What a screen reader says of a slider: «3,6; ganancia 0,137».
cut-position =
    .with-gain = { $position }; ganancia { $gain }
