## Program: its comments, and the labels that it prints

code-untouched = Sin barajar:
code-shuffle = Cada cual recibe el dato de otra persona.
code-shuffled = Al barajar:
# Points of accuracy that are lost by shuffling it.
code-drop = Puntos por { $column }:
code-share = Parte de { $column }:
