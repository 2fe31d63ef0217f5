"""The name of each shipped point set, and what it is good for."""

SHIPPED = {
    "plano": ("Los 44 puntos", "La actividad de la lección."),
    "lunas": ("Dos lunas", "Una frontera curva, con ruido."),
    "xor": ("XOR", "Bastan tres cortes, pero el de más ganancia despista."),
    "diagonal": ("Diagonal", "Una recta que el árbol solo puede imitar a escalones."),
    "anillos": ("Anillos", "Una clase rodea a la otra."),
    "tres": ("Tres clases", "Tres nubes que se tocan."),
}
