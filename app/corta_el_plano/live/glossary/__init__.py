"""«Glosario», which opens over any page."""
