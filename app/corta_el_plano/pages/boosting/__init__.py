"""«Boosting»: trees that correct one another."""
