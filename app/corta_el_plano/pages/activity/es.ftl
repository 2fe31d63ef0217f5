## Program: its comments, and the labels that it prints

code-trial-cut = El corte de prueba.
code-only-the-region = Solo cuenta la región elegida.
