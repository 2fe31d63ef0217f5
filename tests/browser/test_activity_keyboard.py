"""Cutting by keyboard."""

from playwright.sync_api import expect

from tests.browser.activity import POSITION, boxes, leaves, outlined, reads, told, trial

MOST_TABS = 60


def tab_to(student, control, key="Tab"):
    target = control.element_handle()
    for _ in range(MOST_TABS):
        if target.evaluate("(control) => control.matches(':focus-visible')"):
            return
        student.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {control}")


def test_the_keyboard_alone_aims_cuts_selects_and_undoes(visit):
    student = visit()
    tab_to(student, student.slider(POSITION))
    student.keys(*["ArrowLeft"] * 14)
    expect(student.slider(POSITION)).to_have_attribute("aria-valuetext", "3,6; ganancia 0,137")
    tab_to(student, student.button("Cortar aquí"))
    student.keys("Enter")
    told(student, "x ≤ 3,6")
    expect(student.button("Cortar aquí")).to_be_focused()

    tab_to(student, student.radio("Vertical"), "Shift+Tab")
    student.keys("ArrowRight", "Tab", *["ArrowDown"] * 7, "Tab", "Space")
    assert boxes(student) == [(0, 3.6, 0, 10), (3.6, 10, 0, 4.3), (3.6, 10, 4.3, 10)]

    tab_to(student, leaves(student).first)
    student.keys("Enter")
    reads(student, "Región 1 de 3")
    expect(leaves(student).first).to_be_focused()
    tab_to(student, student.button("Región anterior"), "Shift+Tab")
    student.keys("Enter")
    assert outlined(student) == (3.6, 10, 4.3, 10)

    tab_to(student, student.button("Deshacer"), "Shift+Tab")
    student.keys("Enter", "Enter")
    assert len(boxes(student)) == 1
    expect(student.button("Deshacer")).to_be_focused()  # though it has nothing left to undo


def test_a_mouse_left_on_the_plane_does_not_overrule_the_keyboard(visit):
    student = visit()
    student.press("Mejor corte")
    student.hover(8, 5)
    student.button("Región anterior").press("Enter")
    reads(student, "Región 1 de 2")

    student.hover(7, 5)
    student.slider(POSITION).press("ArrowRight")
    student.settled()
    assert (trial(student), outlined(student)) == ((7.1, 0, 7.1, 10), (3.6, 10, 0, 10))
