"""The activity starts calm, fits, holds still and passes axe-core, from phone to projector."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.activity import POSITION, leaves, reads, told
from tests.browser.visitor import LAPTOP, SMALL_LAPTOP, overlap, screen_boxes

SHORT_PHONE = {"phone": True, "size": (390, 664)}
SIDEWAYS_PHONE = {"phone": True, "size": (750, 340)}


def plane(student):
    return student.page.locator("#frame-plano")


def assert_in_sight(*parts):
    """Whole in the window, and with nothing pinned over its middle."""
    uncovered = """(part) => {
        const {x, y, width, height} = part.getBoundingClientRect()
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    }"""
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.98)
        assert part.evaluate(uncovered), part


def questions(student):
    found = student.page.get_by_role("button", name=re.compile("^¿[xy] ≤")).all()
    assert len(found) == 8
    return found


def test_a_newcomer_gets_few_controls_and_a_way_to_the_lesson(visit):
    student = visit()
    main = student.page.get_by_role("main")
    offered = main.locator("button").filter(visible=True).all_inner_texts()
    assert offered == ["›", "Cortar aquí", "Mejor corte", "Árbol automático", "Bosque"]
    invitation = main.get_by_role("link", name="Empieza la lección", exact=True)
    expect(invitation).to_have_attribute("href", "?pagina=leccion")

    student.sees("Separa los colores")
    reads(student, "Gini 0,298", "Gini 0,496", "ganancia 0,066")
    expect(main).not_to_contain_text(re.compile("22/44|mal clasificado\\b"))

    student.slide(POSITION, 2.2)
    invitation.click()
    expect(main).to_have_class(re.compile("leccion"))
    student.go("Plano")
    expect(student.slider(POSITION)).to_have_value("2.2")
    student.press("Cortar aquí")
    expect(invitation).to_have_count(0)
    reads(student, "= 0,463 − (")
    assert_in_sight(*map(student.button, ("Deshacer", "Curva de ganancia", "Puntos nuevos")))


def test_one_who_has_begun_the_lesson_is_asked_to_go_on(visit):
    student = visit()
    home = student.address
    student.go("Lección")
    student.press("Es tinta")
    student.page.goto(home)
    student.ready()
    expect(student.page.get_by_role("link", name="Sigue la lección")).to_be_visible()


@pytest.mark.parametrize(
    "screen", [{"size": SMALL_LAPTOP}, SHORT_PHONE, SIDEWAYS_PHONE], ids=["laptop", "phone", "side"]
)
def test_the_page_fits_holds_still_and_is_accessible(visit, screen):
    student = visit(**screen)
    parts = [plane(student), student.region("Corte de prueba"), student.slider(POSITION)]
    parts.append(student.button("Cortar aquí"))
    if screen != SIDEWAYS_PHONE:
        parts += map(student.button, ("Mejor corte", "Árbol automático", "Bosque"))
    assert_in_sight(*parts)
    student.assert_no_sideways_scroll()
    student.assert_accessible()

    places = [part.bounding_box() for part in parts]
    for step in ("Cortar aquí", "Deshacer", "Mejor corte", "Árbol automático"):
        student.button(step).dispatch_event("click")  # a real click might scroll
        student.settled()
        assert [part.bounding_box() for part in parts] == places, step
        assert_in_sight(student.button("Deshacer"))

    student.press("Curva de ganancia", "Puntos nuevos")
    assert_in_sight(plane(student), student.page.get_by_role("table"))
    for summary in ("¿Qué es el Gini?", "Más opciones"):
        student.page.get_by_text(summary).click()
    student.assert_no_sideways_scroll()
    student.assert_accessible()

    student.press("Bosque")
    student.page.evaluate("scrollTo(0, 'ontouchstart' in window ? 9999 : 0)")
    student.click(1, 3)
    told(student, "25 tinta, 0 coral")
    assert_in_sight(plane(student), student.page.locator("#notice"))
    student.assert_no_sideways_scroll()
    student.assert_accessible()


@pytest.mark.parametrize(
    ("size", "keys"), [(LAPTOP, ""), ((1024, 768), "p")], ids=["laptop", "projector"]
)
def test_the_whole_automatic_tree_shows_beside_the_plane_and_its_scores(visit, size, keys):
    teacher = visit(size=size)
    teacher.keys(*keys)
    teacher.press("Bosque", "Bosque", "Árbol automático")  # the forest's row takes room too
    assert_in_sight(plane(teacher), *questions(teacher))
    teacher.press("Puntos nuevos")
    table = teacher.page.get_by_role("table")
    assert_in_sight(plane(teacher), table, teacher.button("Puntos nuevos"), *questions(teacher))
    assert teacher.page.evaluate("scrollY") == 0

    # A cut in hand brings its figures back.
    teacher.page.mouse.move(*teacher.pixel(3.6, 2))
    teacher.page.mouse.down()
    teacher.page.mouse.move(*teacher.pixel(3.4, 2), steps=3)
    reads(teacher, "Corte x ≤ 3,4")
    assert_in_sight(teacher.region("Corte de prueba"))


def test_a_phone_shows_the_whole_automatic_tree_under_its_plane(visit):
    student = visit(**SHORT_PHONE)
    student.press("Árbol automático")
    student.region("Tu árbol").evaluate("(card) => card.scrollIntoView()")
    assert_in_sight(plane(student), student.slider("Corte a corte"), *questions(student))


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
        cards = screen_boxes(diagram.locator("rect"))
        assert len(cards) == 39
        assert not any(overlap(*pair) for pair in combinations(cards, 2))
        assert min(text["height"] for text in screen_boxes(diagram.locator("text"))) >= 12
        student.assert_no_sideways_scroll()

        # The diagram scrolls by itself to a leaf chosen elsewhere.
        leaves(student).first.click()
        student.press("Región anterior")
        frame, last = diagram.bounding_box(), leaves(student).last.bounding_box()
        assert frame["x"] <= last["x"] <= frame["x"] + frame["width"] - last["width"] + 1
