"""«Bosque»: trees that vote."""
