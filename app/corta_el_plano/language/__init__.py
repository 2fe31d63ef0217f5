"""Words and numbers as users read them."""
