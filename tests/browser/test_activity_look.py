"""The activity fits, holds still and passes axe-core, on a small laptop and on a phone."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.activity import FOREST, POSITION, leaves
from tests.browser.visitor import SMALL_LAPTOP

both_sizes = pytest.mark.parametrize(
    "screen", [{"size": SMALL_LAPTOP}, {"phone": True}], ids=["laptop", "phone"]
)


def main_parts(student, phone):
    parts = [
        student.page.get_by_role("img", name="Plano con"),
        student.region("Corte de prueba"),
        student.slider(POSITION),
        student.button("Cortar aquí"),
    ]
    if not phone:
        parts += [student.slider(FOREST), student.button("Deshacer")]
        parts += [student.button("Árbol automático"), student.button("Puntos nuevos")]
    return parts


@both_sizes
def test_the_page_fits_holds_still_and_is_accessible(visit, screen):
    student = visit(**screen)
    parts = main_parts(student, "phone" in screen)
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
    student.assert_no_sideways_scroll()
    student.assert_accessible()

    places = [part.bounding_box() for part in parts]
    for step in ("Cortar aquí", "Deshacer", "Mejor corte", "Árbol automático"):
        student.button(step).dispatch_event("click")  # a real click might scroll
        student.settled()
        assert [part.bounding_box() for part in parts] == places, step

    student.press("Curva de ganancia", "Puntos nuevos")
    for summary in ("¿Qué es el Gini?", "Más opciones"):
        student.page.get_by_text(summary).click()
    student.assert_no_sideways_scroll()
    student.assert_accessible()

    student.press("25 árboles")
    student.assert_no_sideways_scroll()
    student.assert_accessible()


def overlap(one, other):
    return all(
        one[start] < other[end] and other[start] < one[end]
        for start, end in (("left", "right"), ("top", "bottom"))
    )


def test_a_diagram_of_twenty_leaves_is_legible_at_both_sizes(visit):
    builder = visit(size=SMALL_LAPTOP)
    stripes = (5, 2.4, 7.6, 1.2, 3.6, 6.2, 8.8, 3, 6.8)
    for pixel in [builder.pixel(x, 5) for x in stripes]:
        builder.page.mouse.click(*pixel)
    builder.choose("Horizontal")
    middles = [(0.6, 5), (1.8, 5), (2.7, 6), (3.3, 6), (4.3, 5)]
    middles += [(5.6, 5), (6.5, 5), (7.2, 5), (8.2, 5), (9.4, 5)]
    for pixel in [builder.pixel(*place) for place in middles]:
        builder.page.mouse.click(*pixel)
    builder.settled()

    for student in (builder, visit(url=builder.address, phone=True)):
        expect(leaves(student)).to_have_count(20)
        diagram = student.page.get_by_role("group", name="Diagrama del árbol")
        measure = "(shapes) => shapes.map((shape) => shape.getBoundingClientRect().toJSON())"
        cards = diagram.locator("rect").evaluate_all(measure)
        assert len(cards) == 39
        assert not any(overlap(*pair) for pair in combinations(cards, 2))
        assert min(text["height"] for text in diagram.locator("text").evaluate_all(measure)) >= 12
        student.assert_no_sideways_scroll()

        # The diagram scrolls by itself to a leaf chosen elsewhere.
        leaves(student).first.click()
        student.press("Región anterior")
        frame, last = diagram.bounding_box(), leaves(student).last.bounding_box()
        assert frame["x"] <= last["x"] <= frame["x"] + frame["width"] - last["width"] + 1
