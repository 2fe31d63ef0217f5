## The keys under a plane or a chart

legend = Leyenda
colours = Colores
curves = Curvas
misclassified = mal clasificado
# A point that was kept out of training.
new-point = punto nuevo
# The ends and the middle of a scale of colour from one class to the other.
all-of-class = { PERCENT(1) } { $name }
frontier-at-half = frontera: { PERCENT(0.5) }
shades-are-votes = El color es la proporción de votos; la línea, la frontera donde cambia la clase que gana.
