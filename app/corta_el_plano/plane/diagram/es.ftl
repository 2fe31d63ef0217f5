## A tree's diagram

diagram = Diagrama del árbol
enlarge = Ampliar
# What a screen reader says of a leaf: «Región 2: coral (13 tinta, 16 coral)».
leaf-spoken = Región { $number }: { $leaf }
# Under a branch that is folded away. It has at least two.
folded = { DECIMAL($leaves, places: 0) } hojas
