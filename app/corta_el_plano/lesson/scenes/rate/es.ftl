## Program: its comments, and the labels that it prints

code-one-point = Un solo punto.
