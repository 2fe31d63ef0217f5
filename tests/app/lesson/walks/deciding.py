"""How a student makes each move of «Decidir»."""


def presses(*names):
    return lambda hand: [hand.press(name) for name in names]


def both_exceptions(hand):
    hand.slide("Edad", 12)
    hand.press("3.ª")
    hand.press("Mujer")


def cuts_along(*columns):
    def walk(hand):
        for column in columns:
            hand.use(hand.page.locator(f"#hand-column-{column}"))
            hand.press("Cortar aquí")

    return walk


WALKS = {
    "tabla": {
        "primera": cuts_along(1),
        "tres": cuts_along(2, 5),
        "prueba": lambda hand: hand.use(hand.page.locator("#hand_test")),
    },
    "pasajero": {"inventa": both_exceptions, "unidad": presses("Peniques")},
    "pliegues": {
        "turnos": presses(*["Apartar un pliegue"] * 5),
        "vidrio": presses("Probar los cinco pliegues"),
        "abre": presses("Bosque", "Abrir el candado"),
    },
    "importancia": {
        "baraja": presses("Tarifa", "Edad", "Pasaje", "Sexo"),
        "rifa": presses("Añadir «rifa»", "Sumar ganancias"),
        "prensa": presses("Añadir «prensa»"),
    },
}
