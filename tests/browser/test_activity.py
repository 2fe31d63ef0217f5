"""The activity, by mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.activity import (
    FOREST,
    POSITION,
    START,
    boxes,
    challenged,
    leaves,
    outlined,
    reads,
    ringed,
    shading,
    told,
    trial,
)

WHOLE = (0, 10, 0, 10)


def test_a_trial_cut_follows_the_pointer_and_the_slider(visit):
    student = visit()
    page, slider = student.page, student.slider(POSITION)
    student.sees(START)
    reads(student, "Región 1 de 1", "44 puntos (28 tinta, 16 coral), Gini 0,463")
    reads(student, "Gini 0,298", "Gini 0,496", "ganancia 0,066")
    markers = student.layers("Scatter")[0]["marker"]
    assert (markers.count("circle"), markers.count("square")) == (28, 16)
    assert (trial(student), outlined(student), ringed(student)) == ((5, 0, 5, 10), WHOLE, 0)
    expect(slider).to_have_value("5")
    expect(slider).to_have_attribute("step", "0.1")

    student.hover(3.62, 7)
    reads(student, "ganancia 0,137", "Gini 0,000", "Gini 0,495")
    assert trial(student) == (3.6, 0, 3.6, 10)
    expect(slider).to_have_value("3.6")
    widths = page.locator("#readout .bar i").evaluate_all(
        "(bars) => bars.map((bar) => bar.offsetWidth / bar.parentElement.offsetWidth)"
    )
    assert widths == pytest.approx([15 / 44, 0, 13 / 44, 16 / 44], abs=0.01)

    student.hover(0.1, 7)  # an empty side has no Gini
    reads(student, "Gini —", "ganancia 0,000")

    page.get_by_text("¿Qué es el Gini?").click()
    student.sees("Gini = 1 −")
    assert trial(student) == (5, 0, 5, 10)
    expect(slider).to_have_value("5")

    student.choose("Horizontal")
    student.slide(POSITION, 2.4)
    assert trial(student) == (0, 2.4, 10, 2.4)
    reads(student, "arriba", "abajo")
    assert boxes(student) == [WHOLE]
    student.press("Cortar aquí")
    reads(student, "11/44")
    assert boxes(student) == [(0, 10, 0, 2.4), (0, 10, 2.4, 10)]


def test_a_click_cuts_and_regions_are_chosen_in_the_plane_and_the_diagram(visit):
    student = visit(motion=True)
    left, right = (0, 3.6, 0, 10), (3.6, 10, 0, 10)
    student.click(0.1, 5)
    told(student, "no quedaría ningún punto a la izquierda")
    assert boxes(student) == [WHOLE]

    student.click(3.62, 5)
    told(student, "x ≤ 3,6", "0,137")
    student.sees("regiones: 2, puntos mal clasificados: 13", "¿x ≤ 3,6?")
    assert (boxes(student), outlined(student), ringed(student)) == ([left, right], right, 13)
    assert len(set(student.layers("Quad")[0]["fill_color"])) == 2

    student.choose("Horizontal")
    student.hover(2, 7)
    reads(student, "Región 1 de 2", "15 puntos (15 tinta, 0 coral)")
    assert trial(student) == (0, 7, 3.6, 7)
    expect(leaves(student).first).to_have_class(re.compile("previewed"))
    student.page.mouse.move(0, 0)
    reads(student, "Región 2 de 2", "29 puntos (13 tinta, 16 coral), Gini 0,495")
    assert trial(student) == (3.6, 5, 10, 5)

    student.press("Región anterior")
    assert outlined(student) == left
    expect(leaves(student).first).to_have_attribute("aria-pressed", "true")
    student.press("Región siguiente")
    assert outlined(student) == right
    leaves(student).first.click()
    student.choose("Vertical")
    reads(student, "Región 1 de 2")
    assert outlined(student) == left
    expect(student.slider(POSITION)).to_have_attribute("max", "3.5")

    student.click(7, 5)  # a mouse cuts in any region
    assert boxes(student) == [left, (3.6, 7, 0, 10), (7, 10, 0, 10)]


def test_quick_clicks_count_and_other_mouse_gestures_do_not(visit):
    student = visit()
    mouse = student.page.mouse
    first, second = student.pixel(3, 5), student.pixel(7, 5)
    mouse.click(*first, button="right")
    mouse.wheel(0, 100)
    # Neither a press that ends outside the plane nor one that began there is a click.
    for start, end in ((first, (2, 2)), ((2, 2), second)):
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()
    student.settled()
    assert boxes(student) == [WHOLE]

    first, second = student.pixel(3, 5), student.pixel(7, 5)
    mouse.click(*first)
    mouse.click(*second)
    student.settled()
    assert [box[:2] for box in boxes(student)] == [(0, 3), (3, 7), (7, 10)]

    mouse.dblclick(*student.pixel(5.02, 5))
    student.settled()
    assert [box[:2] for box in boxes(student)] == [(0, 3), (3, 5), (5, 7), (7, 10)]


def test_the_best_cut_remembers_the_students_own_across_the_history(visit):
    student = visit()
    own = [(0, 5, 0, 10), (5, 10, 0, 10)]
    student.press("Cortar aquí")
    expect(student.button("Rehacer")).to_be_disabled()
    student.press("Deshacer")
    for name in ("Deshacer", "Empezar de nuevo"):
        expect(student.button(name)).to_be_disabled()
    student.sees(START)
    student.press("Rehacer")
    assert boxes(student) == own
    student.press("Empezar de nuevo")
    assert boxes(student) == [WHOLE]
    student.press("Deshacer")
    assert boxes(student) == own

    student.press("Empezar de nuevo")
    student.choose("Horizontal")
    student.press("Mejor corte")
    told(student, "x ≤ 3,6, ganancia 0,137", "El tuyo, x ≤ 5,0", "0,066")
    student.press("Región anterior", "Mejor corte")
    told(student, "ya es pura")
    assert boxes(student) == [(0, 3.6, 0, 10), (3.6, 10, 0, 10)]


def test_the_automatic_tree_grows_on_replays_and_meets_new_points(visit):
    student = visit()
    page = student.page
    student.press("Cortar aquí", "Árbol automático")
    student.sees("puntos mal clasificados: 0", "¿x ≤ 5,0?")
    told(student, "un solo punto")
    grown = boxes(student)
    assert all(right <= 5 or left >= 5 for left, right, _, _ in grown)

    expect(page.get_by_role("table")).to_have_count(0)
    student.press("Puntos nuevos")
    assert len(student.layers("Scatter")[0]["x"]) == 44 + 200
    for row in (
        r"\(2 regiones\) 68,2\s% \d\d,\d\s%",
        r"de ahora \(9 regiones, en el plano\) 100,0\s% 85,0\s%",
        r"automático desde cero \(9 regiones\) 100,0\s% 84,5\s%",
        r"Bosque por bagging \(25 árboles\) [\d,]+\s% \d\d,\d\s%",
    ):
        expect(page.get_by_role("row", name=re.compile(row))).to_be_visible()

    student.press("Empezar de nuevo", "Árbol automático")
    student.sees("regiones: 9, puntos mal clasificados: 0")
    assert len(student.layers("Quad")[1]["left"]) == 2
    student.slide("Corte a corte", 0)
    assert boxes(student) == [WHOLE]
    student.press("Corte siguiente")
    told(student, "Corte 1 de 8: x ≤ 3,6, ganancia 0,137")
    student.slide("Corte a corte", 7)
    student.press("Corte anterior")
    assert len(boxes(student)) == 7
    student.press("Reproducir")
    told(student, "Corte 8 de 8")
    expect(student.button("Reproducir")).to_be_visible()

    student.press("Reproducir")
    expect(student.button("Pausar")).to_be_visible()
    leaves(student).first.dispatch_event("click")  # the leaves move while it plays
    assert student.button("Reproducir").is_visible()


def test_the_forest_votes_and_leaves_the_students_tree_alone(visit):
    student = visit()
    student.press("Cortar aquí")
    own = boxes(student)
    assert shading(student) is None

    student.press("Bosque", "1 árbol")
    one = shading(student)
    assert len(set(one)) == 2
    assert trial(student) is None
    # A second tree can tie the first one's vote, never overturn it.
    student.slide(FOREST, 2)
    changed = {new for old, new in zip(one, shading(student), strict=True) if old != new}
    assert len(changed) == 1
    assert changed.isdisjoint(one)

    student.press("25 árboles")
    many = shading(student)
    assert len(set(many)) > 10
    assert student.layers("Segment")[0]["x0"]
    student.sees("Bosque de 25 árboles", re.compile(r"frontera: 50\s%"))
    student.click(1, 3)
    told(student, "25 tinta, 0 coral")
    student.press("Otras muestras")
    assert shading(student) != many

    mouse, track = student.page.mouse, student.slider(FOREST).bounding_box()
    middle = track["y"] + track["height"] / 2
    mouse.move(track["x"] + track["width"] / 2, middle)
    mouse.down()
    mouse.move(track["x"] + track["width"], middle, steps=5)
    student.sees("Bosque de 200 árboles")  # before the button is released
    mouse.up()

    student.press("0 árboles")
    assert (boxes(student), shading(student)) == (own, None)
    student.press("Bosque", "Bosque")
    assert (boxes(student), shading(student)) == (own, None)


def test_the_gain_curve_lies_along_the_cuts_axis_and_entropy_replaces_gini(visit):
    student = visit()
    curve = student.page.get_by_role("img", name="Curva de ganancia")
    expect(curve).to_have_count(0)
    student.choose("Horizontal")
    student.keys("g")
    strip = curve.bounding_box()
    ends = [student.pixel(0, y)[1] for y in (10, 0)]
    assert [strip["y"], strip["y"] + strip["height"]] == pytest.approx(ends, abs=2)
    student.choose("Vertical")
    strip = curve.bounding_box()
    ends = [student.pixel(x, 0)[0] for x in (0, 10)]
    assert [strip["x"], strip["x"] + strip["width"]] == pytest.approx(ends, abs=2)

    student.page.get_by_text("Más opciones").click()
    student.choose("Entropía")
    reads(student, "44 puntos (28 tinta, 16 coral), entropía 0,946", "entropía 0,684")
    student.choose("Gini")
    reads(student, "Gini 0,463")


def test_each_challenge_notices_when_it_is_met(visit):
    student = visit()

    def next_is_open(number):
        student.press("Reto siguiente")
        challenged(student, f"Reto {number} de 5")
        expect(student.region("Retos")).not_to_contain_text("¡Conseguido!")

    student.click(5, 5)
    challenged(student, "Reto 1 de 5", "0,066")
    student.press("Deshacer")
    student.click(3.6, 5)
    challenged(student, "¡Conseguido!", "0,137")

    next_is_open(2)
    student.choose("Horizontal")
    for y in (4.3, 8.5, 9):
        student.click(7, y)
    student.click(7, 3.4)
    student.choose("Vertical")
    for place in ((6.8, 4), (5.4, 2), (5, 2)):
        student.click(*place)
    challenged(student, "¡Conseguido!", "8 cortes, igual que la máquina")

    next_is_open(3)
    student.press("Deshacer")
    student.click(5, 2)
    student.press("Deshacer", "Mejor corte")
    challenged(student, "¡Conseguido!")

    next_is_open(4)
    student.press("Empezar de nuevo", "Árbol automático", "Puntos nuevos")
    challenged(student, "¡Conseguido!", "2 regiones de un solo punto")

    next_is_open(5)
    student.press("1 árbol", "25 árboles")
    challenged(student, "¡Conseguido!", "25 árboles")


def test_delete_removes_a_cut_clicked_on_the_plane(visit):
    student = visit()
    student.click(5, 5)
    student.click(7, 5)
    student.click(7, 2)
    student.keys("Delete")
    student.sees("regiones: 2,")
