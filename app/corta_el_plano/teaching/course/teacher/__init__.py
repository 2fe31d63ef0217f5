"""«Curso», the only page with the whole list of names."""
