## Program: its comments, and the labels that it prints

code-models =
    .tree = Árbol:
    .forest = Bosque:
    .boosting = Boosting:
