"""How a student makes each move of «Corregir». See tests/browser/lesson.py for `hand`."""


def drag_the_line(hand):
    if hand.by_keyboard:
        hand.slide("Altura de la línea", 18)
    else:
        hand.drag((3, 1.2), (3, 0.3), "onda")


def add_stumps(*places):
    def walk(hand):
        for x in places:
            if hand.by_keyboard:
                hand.slide("Corte", round(20 * x))
            else:
                hand.tap(x, 0, "residuos")
            hand.press("Sumar")

    return walk


def presses(*names):
    def walk(hand):
        for name in names:
            hand.press(name)

    return walk


def tune(hand):
    hand.choose("0,5")
    hand.slide("Rondas", 4)


WALKS = {
    "regresion": {
        "linea": drag_the_line,
        "minimo": lambda hand: hand.slide("Altura de la línea", 0),
    },
    "boosting": {"primero": add_stumps(3.35), "cadena": add_stumps(0.45, 2.15)},
    "tasa": {
        "pasos": presses(*["Otra ronda"] * 5),
        "compara": presses("30 rondas", "200 rondas"),
        "ajusta": tune,
    },
    "probabilidades": {
        "rondas": presses("Otra ronda", "Otra ronda"),
        "empuja": lambda hand: hand.slide("Puntuación de ocre", 14),
    },
    "log-odds": {"empate": lambda hand: hand.slide("Puntuación de coral", 0)},
    "histogramas": {"cajas": lambda hand: hand.slide("Cajas", 3)},
}
