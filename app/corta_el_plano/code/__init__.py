"""«Ver el código»: the short program behind a screen, and the files made of it."""
