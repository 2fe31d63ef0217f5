## Program: its comments, and the labels that it prints

code-one-fewer = Uno menos: su sitio es para el tuyo.
code-tie = Si empatan, gana la clase 0.
