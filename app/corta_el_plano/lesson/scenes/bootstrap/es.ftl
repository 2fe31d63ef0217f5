## Program: its comments, and the labels that it prints

code-points = Cuántos puntos hay.
code-numbered-points = Cuántos puntos hay. Se numeran desde 0.
code-skipped = La lección se salta sorteos para que veas pronto un repetido.
code-replacement = Con reposición: cada vez puede salir cualquiera, aunque ya haya salido.
code-not-drawn = Sin salir:
code-chance = Un punto tiene que librarse n veces.
code-left-out = Fuera:
# How many different points a tree sees.
code-seen = Ve:
