"""Cutting with a finger. Chromium's own gesture recogniser tells drags from scrolls."""

import pytest
from playwright.sync_api import expect

from tests.browser.activity import POSITION, boxes, reads, trial


def edges(student):
    return [right for _, right, _, _ in boxes(student)[:-1]]


def test_a_drag_previews_and_a_tap_cuts_in_any_region(visit):
    student = visit(phone=True)
    student.swipe((8, 5), (3.6, 5), lift=False)
    reads(student, "ganancia 0,137")
    student.touch("touchEnd")
    student.settled()
    assert (edges(student), trial(student)) == ([], (3.6, 0, 3.6, 10))
    expect(student.slider(POSITION)).to_have_value("3.6")
    student.button("Cortar aquí").tap()
    student.settled()
    assert edges(student) == [3.6]

    student.swipe((8, 5), (1, 5))  # stays in the region where it began
    assert trial(student) == (3.7, 0, 3.7, 10)

    student.tap(2, 5)
    reads(student, "Corte x ≤ 2,0")
    assert edges(student) == [2, 3.6]

    student.radio("Horizontal").tap()
    student.swipe((7, 8), (7, 4.3))
    assert trial(student) == (3.6, 4.3, 10, 4.3)
    assert len(boxes(student)) == 3


def test_long_presses_and_quick_taps_cut_and_scrolling_never_does(visit):
    student = visit(phone=True)
    page = student.page

    across, down = student.pixel(3, 5)
    long_press = {"x": across, "y": down, "gestureSourceType": "touch", "duration": 1200}
    student.devtools.send("Input.synthesizeTapGesture", long_press)
    student.settled()
    assert edges(student) == [3]

    # The second lands in the side that the first one leaves selected.
    for pixel in [student.pixel(4, 5), student.pixel(8, 5)]:
        page.touchscreen.tap(*pixel)
    student.settled()
    assert edges(student) == [3, 4, 8]

    # A double tap cuts once. Stamped, so that a busy machine cannot stretch its pause.
    across, down = student.pixel(5.03, 5)
    now = page.evaluate("Date.now() / 1000")
    for step, kind in enumerate(("touchStart", "touchEnd") * 2):
        points = [{"x": across, "y": down}] if kind == "touchStart" else []
        event = {"type": kind, "touchPoints": points, "timestamp": now + step / 20}
        student.devtools.send("Input.dispatchTouchEvent", event)
    student.settled()
    assert edges(student) == [3, 4, 5, 8]

    student.swipe((6, 1), (6.2, 9))
    page.wait_for_function("scrollY > 0")
    assert edges(student) == [3, 4, 5, 8]


@pytest.mark.parametrize("direction", ["Vertical", "Horizontal"])
def test_a_finger_that_misses_a_cut_or_its_grip_a_little_still_takes_it(visit, direction):
    student = visit(phone=True, size=(375, 553))
    student.tap(5, 5)
    student.choose("Horizontal")
    student.tap(7.5, 4)
    student.choose(direction)
    before = boxes(student)
    upright, level = "Corte x ≤ 5,0", "Corte y ≤ 4,0"
    for cut, place, (right, down) in [
        *((upright, (5, 7), (off, 0)) for off in (-12, -5, 5, 12)),
        *((level, (7.5, 4), (0, off)) for off in (-12, -5, 5, 12)),
        *((upright, (5, 10), off) for off in ((-18, 5), (12, -8))),
        *((level, (10, 4), off) for off in ((-5, 18), (8, -12))),
    ]:
        student.slide(POSITION, student.slider(POSITION).get_attribute("min"))  # lets the last go
        # A press elsewhere, so that two taps are no double tap.
        student.region("Retos").dispatch_event("pointerup", {"isPrimary": True})
        x, y = student.pixel(*place)
        student.page.touchscreen.tap(x + right, y + down)
        student.settled()
        reads(student, cut)
        assert boxes(student) == before
    student.button("Quitar este corte").tap()
    student.settled()
    assert edges(student) == [5]


def test_a_strip_thinner_than_a_finger_can_be_cut_across(visit):
    student = visit(phone=True, size=(375, 553))
    student.choose("Horizontal")
    student.tap(5, 4.4)
    student.tap(5, 3.2)
    student.choose("Vertical")
    student.tap(6.8, 3.8)
    assert (0, 6.8, 3.2, 4.4) in [
        tuple(pytest.approx(edge, abs=0.11) for edge in box) for box in boxes(student)
    ]


def test_a_challenge_met_far_down_the_page_is_announced_in_sight(visit):
    student = visit(phone=True, size=(375, 553))
    notice = student.page.locator("#notice")
    student.press(*["Reto siguiente"] * 3, "Árbol automático", "Puntos nuevos")
    expect(notice).to_contain_text("¡Reto 4 conseguido! En las 2 regiones")
    expect(notice).to_be_in_viewport(ratio=1)
    student.press("Reto siguiente", "1 árbol", "25 árboles")
    expect(notice).to_contain_text("¡Reto 5 conseguido! En puntos nuevos")
    expect(notice).to_be_in_viewport(ratio=1)
