"""«Clases»."""
