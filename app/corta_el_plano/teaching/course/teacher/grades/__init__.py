"""«Notas»."""
