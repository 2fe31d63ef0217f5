"""«Plano»: the main activity."""
