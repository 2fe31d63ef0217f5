## Program: its comments, and the labels that it prints

code-wave = La onda: X tiene una sola columna, e y es la altura.
code-mean = Sin árboles, la media.
code-stump = Cada lado corrige con su residuo medio.
code-trial = El tocón que estás probando.
code-trial-error = MSE con él:
code-new-error = MSE con los nuevos:
