"""How a student makes each move of «Decidir»."""


def presses(*names):
    return lambda hand: [hand.press(name) for name in names]


def both_exceptions(hand):
    hand.slide("Edad", 12)
    hand.press("3.ª")
    hand.press("Mujer")


WALKS = {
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
