"""How a student makes each move of «Memorizar», and of «bagging», which builds on it."""


def whole_tree(hand):
    if hand.by_keyboard:
        hand.press("Cortar aquí")
    else:
        hand.tap(3.6, 5)
    assert len(hand.scene.state.cuts) == 1
    while hand.scene.partition.mixed:
        hand.press("Mejor corte")


def thrice(button):
    return lambda hand: [hand.press(button) for _ in range(3)]


def sliding(slider, *values):
    return lambda hand: [hand.slide(slider, value) for value in values]


WALKS = {
    "puntos-nuevos": {
        "construye": whole_tree,
        "entrega": lambda hand: hand.press("Entregar mi árbol"),
    },
    "profundidad": {
        "prueba": lambda hand: hand.press("Probar los tres"),
        "fondo": sliding("Profundidad máxima", 10, 5),
        "hoja": sliding("Mínimo de puntos por hoja", 20, 12),
    },
    "varianza": {
        "sortea": thrice("Otra muestra"),
        "fallos": thrice("Otra muestra"),
        "cien": lambda hand: hand.press("100 muestras"),
    },
    "bagging": {
        "corta": whole_tree,
        "suma": thrice("Añadir un árbol"),
        "cien": sliding("Árboles que votan", 100),
    },
}
