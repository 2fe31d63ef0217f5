## Program: its comments, and the labels that it prints

code-with-all = Con trampa:
code-new = Puntos nuevos:
