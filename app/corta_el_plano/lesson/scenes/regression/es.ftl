## Program: its comments, and the labels that it prints

code-same-for-all = lo mismo para todos
code-leaves = Los valores de cada hoja.
code-leaf-error = MSE de la hoja:
