## Program: its comments, and the labels that it prints

code-shares = Sin árboles, la proporción de cada clase.
code-scores = Una puntuación por clase.
code-positive = siempre positivos
code-chance = Probabilidad de { $name }:
code-bins = De cada x solo se guarda en cuál de
    las { $bins } cajas cae.
