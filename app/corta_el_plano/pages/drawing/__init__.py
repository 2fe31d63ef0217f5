"""«Dibujar»: a point set made by hand."""
