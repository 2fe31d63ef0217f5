"""How a student makes each move of «Votar». See tests/browser/lesson.py for `hand`."""


def draw_until_one_repeats(hand):
    while not hand.play.current.done:
        hand.press("Sacar un punto")


def pick_the_jury(hand):
    for seat in sorted(hand.scene.jurors()):
        hand.use(hand.page.locator(f"#seat-{seat}"))


def cut_three_times(hand):
    for _ in range(3):
        hand.press("Sortear y cortar")


WALKS = {
    "bootstrap": {
        "uno": draw_until_one_repeats,
        "todos": lambda hand: hand.press("Completar la muestra"),
        "formula": lambda hand: hand.slide("Número de puntos (n)", 8),
    },
    "fuera-de-bolsa": {
        "todos": lambda hand: hand.press("Que voten todos"),
        "jurado": pick_the_jury,
        "cada-punto": lambda hand: hand.press("Cada punto, con su jurado"),
    },
    "bosque": {
        "planta": lambda hand: hand.press("Plantar los árboles"),
        "tapa": cut_three_times,
        "cien": lambda hand: hand.slide("Columnas a la vista en cada corte", 2),
    },
}
