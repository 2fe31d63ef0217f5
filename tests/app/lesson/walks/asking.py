"""How a student makes each move of «Preguntar». See tests/browser/lesson.py for `hand`."""


def both_ends(hand):
    hand.slide("Puntos coral en la bolsa", 0)
    hand.slide("Puntos coral en la bolsa", 2)


def two_more(hand):
    hand.press("Es tinta")
    hand.press("Es coral")


def both_questions(hand):
    for axis in (0, 1):
        hand.use(hand.page.locator(f"#ask-{axis}"))


def drag_or_slide(slider, start, end):
    def move(hand):
        if hand.by_keyboard:
            hand.slide(slider, end)
        else:
            hand.drag((start / 10, 5), (end / 10, 5))

    return move


def cut_by_eye(hand):
    drag_or_slide("Posición", 12, 40)(hand)
    hand.press("Cortar aquí")


def try_them_all(hand):
    """«Probar todos» moves this slider, but takes its time."""
    if hand.by_keyboard:
        hand.reach(hand.student.slider("Probados"))
        hand.student.keys("End")
    else:
        hand.slide("Probados", 86)


def second_cut(hand):
    if hand.by_keyboard:
        hand.press("Cortar aquí")
    else:
        hand.tap(7, 6)


def drag_second_cut(hand):
    if hand.by_keyboard:
        hand.reach(hand.page.locator("[data-handle='2']"))
        hand.student.keys(*["ArrowDown"] * 5, "Enter")
    else:
        hand.drag((7, 6), (7, 4.3))


def lead_down(hand):
    point, way = hand.scene.arrival("guia")
    tree = hand.scene.partition.tree
    for node in way[:-1]:
        hand.press("Sí" if point[tree.feature[node]] <= tree.threshold[node] else "No")


WALKS = {
    "adivina": {
        "primero": lambda hand: hand.press("Es coral"),
        "otros": two_more,
        "pregunta": both_questions,
    },
    "a-ojo": {"corta": cut_by_eye},
    "bolsa": {
        "una": lambda hand: hand.press("Sacar dos"),
        "cien": lambda hand: hand.press("100 veces"),
        "extremos": both_ends,
    },
    "ganancia": {
        "pesa": drag_or_slide("Posición del corte", 48, 10),
        "busca": drag_or_slide("Posición del corte", 62, 36),
    },
    "umbral": {"a-mano": drag_or_slide("Umbral", 3, 28), "todos": try_them_all},
    "arbol": {"otro": second_cut, "arrastra": drag_second_cut, "guia": lead_down},
}
