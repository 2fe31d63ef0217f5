"""«Imprimir»: a task as sheets in black and white, with their answer key."""
