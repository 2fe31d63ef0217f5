"""«Prueba corta»: ten questions in two parallel forms, and what changed between them."""
