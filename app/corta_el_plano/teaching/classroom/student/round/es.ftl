first-cut-sent = Tu corte, { $condition }, ya está en el proyector.
sample = Tu muestra: { $total } puntos sorteados. Repetidos (×2, ×3…): { $repeated }. Fuera, en hueco: { $left_out }. Cada repetido cuenta tantas veces como salió.
# For screen readers: «Plano con 44 puntos y 2 regiones».
plane = Plano con { $points } y { $regions }
round-number = Ronda { $number }
tree-size = regiones: { $regions }, puntos mal clasificados: { $wrong }
round = Ronda
left-out = fuera
controls = Controles
undo = Deshacer
redo = Rehacer
restart = Empezar de nuevo
how-to-cut = Arrastra el dedo o el deslizador para probar; toca el plano para cortar.
your-tree = Tu árbol
