## Program: its comments, and the labels that it prints

code-member = El árbol elegido; Python cuenta desde 0.
code-out-of-bag = Fuera de bolsa: a cada punto lo juzgan los árboles que no lo vieron, si hay alguno.
