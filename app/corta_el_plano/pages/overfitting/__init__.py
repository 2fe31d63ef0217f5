"""«Sobreajuste»: one tree, more or less free."""
