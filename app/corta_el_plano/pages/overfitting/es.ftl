## Program: its comments, and the labels that it prints

code-other-samples = El mismo tipo de árbol, con otras muestras.
code-disagreement = En desacuerdo:
