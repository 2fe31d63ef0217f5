## A table that cannot be learnt from, and its merged categories

table-without-columns = Además de la columna de la clase hace falta al menos otra con la que predecirla.
table-too-short = La tabla necesita al menos { $fewest } filas.
unusable-numeric-target = Para predecir «{ $column }», sus números tienen que variar y no ser enormes.
target-of-one-class = En «{ $column }» hay una sola clase: hacen falta al menos dos.
# The rarest categories of a column, taken as one. If the file has that very name, it gets more brackets.
other-categories = (otras)
in-brackets = ({ $name })
