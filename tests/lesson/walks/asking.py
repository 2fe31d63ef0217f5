"""How a student makes each move of «Preguntar». See tests/browser/lesson.py for `hand`."""


def both_ends(hand):
    hand.slide("Puntos coral en la bolsa", 0)
    hand.slide("Puntos coral en la bolsa", 2)


WALKS = {
    "bolsa": {
        "una": lambda hand: hand.press("Sacar dos"),
        "cien": lambda hand: hand.press("100 veces"),
        "extremos": both_ends,
    },
}
