"""«Lección»: scenes that lead from a first cut to forests and boosting."""
