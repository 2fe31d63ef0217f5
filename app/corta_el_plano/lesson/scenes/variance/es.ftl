## Program: its comments, and the labels that it prints

code-pairs = En cada punto, las parejas de árboles
    con respuestas distintas.
code-disagree = Discrepan:
code-changed = Cambian:
code-errors = Fallos:
code-repeated = Repetidos:
