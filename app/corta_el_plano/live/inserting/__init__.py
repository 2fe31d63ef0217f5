"""«Compartir › Insertar»: the snippet that puts the screen on show in another page."""
