## A tree's diagram

diagram = Diagram of the tree
enlarge = Enlarge
# What a screen reader says of a leaf: “Region 2: coral (13 ink, 16 coral)”.
leaf-spoken = Region { $number }: { $leaf }
# Under a branch that is folded away. It has at least two.
folded = { DECIMAL($leaves, places: 0) } leaves
