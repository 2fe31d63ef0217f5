"""Moving and removing a cut that is already made."""

from playwright.sync_api import expect

from tests.browser.activity import boxes, reads, told


def edges(student):
    return [right for _, right, _, _ in boxes(student)[:-1]]


def handle(student, condition):
    return student.slider(f"Corte {condition}")


def requests_of(student):
    sent = []
    student.devtools.send("Network.enable")
    student.devtools.on(
        "Network.webSocketFrameSent",
        lambda frame: "action" in str(frame) and sent.append(frame),
    )
    return sent


def test_a_mouse_drags_a_cut_and_sees_what_would_go_before_letting_go(visit):
    student = visit()
    mouse = student.page.mouse
    student.click(5, 5)
    student.click(7, 5)
    sent = requests_of(student)

    mouse.move(*student.pixel(5, 3))
    mouse.down()
    mouse.move(*student.pixel(3.6, 3), steps=4)
    reads(student, "Corte x ≤ 3,6", "ganancia 0,137")
    expect(handle(student, "x ≤ 5,0")).to_have_text("3,6")
    expect(student.page.locator("[data-cut='0']")).to_have_text("¿x ≤ 3,6?")
    assert student.layers("Quad")[2]["right"] == [3.6, 7, 10]
    mouse.move(*student.pixel(8, 3), steps=4)
    student.sees("Aquí se quita 1 corte")
    assert student.layers("Quad")[2]["right"] == [8, 10]
    mouse.move(*student.pixel(3.6, 3), steps=4)
    student.settled()
    assert sent == []
    mouse.up()
    student.settled()
    assert (edges(student), len(sent)) == ([3.6, 7], 1)
    assert student.layers("Quad")[2]["right"] == []

    student.drag((3.6, 3), (8, 3))
    told(student, "Se quita 1 corte")
    assert edges(student) == [8]
    student.keys("Control+z")
    assert edges(student) == [3.6, 7]
    student.keys("Meta+z", "Control+Shift+z", "Control+z")
    assert edges(student) == [5, 7]


def test_a_drag_never_cuts_and_a_click_beside_a_cut_does(visit):
    student = visit()
    student.drag((2, 5), (4, 5))
    assert edges(student) == []
    student.click(5, 5)
    student.click(5, 2)  # on the line
    assert edges(student) == [5]
    student.click(5.1, 8)
    assert edges(student) == [5, 5.1]

    student.page.mouse.move(*student.pixel(5.1, 3))
    student.page.mouse.down()
    student.page.mouse.move(*student.pixel(8, 3), steps=3)
    student.keys("Escape")
    student.page.mouse.up()
    student.settled()
    assert edges(student) == [5, 5.1]
    student.sees("¿x ≤ 5,1?")


def test_a_finger_drags_cuts_of_both_directions_and_removes_one(visit):
    student = visit(phone=True)
    student.tap(5, 5)
    reads(student, "Corte x ≤ 5,0", "Gini 0,298", "Gini 0,496", "ganancia 0,066")
    student.swipe((5, 3), (3.6, 3))
    assert edges(student) == [3.6]
    student.press("Mejor corte")
    student.swipe((7, 4.3), (7, 7))
    assert boxes(student)[1:] == [(3.6, 10, 0, 7), (3.6, 10, 7, 10)]
    assert student.page.evaluate("scrollY") == 0

    student.tap(3.6, 5)
    student.button("Quitar este corte").tap()
    told(student, "Quitaste el corte x ≤ 3,6 y 1 corte")
    assert edges(student) == []


def test_the_keyboard_moves_a_cut_in_one_step_and_removes_it_from_the_diagram(visit):
    student = visit()
    student.press("Cortar aquí")
    handle(student, "x ≤ 5,0").focus()
    student.keys("Shift+ArrowLeft", *["ArrowLeft"] * 4)
    reads(student, "ganancia 0,137")
    assert edges(student) == [5]
    student.keys("Enter")
    assert edges(student) == [3.6]
    student.keys("ArrowRight", "Escape", "Enter", "z")
    assert edges(student) == [5]

    student.page.locator("[data-cut='0']").press("Enter")
    student.keys("Delete")
    assert edges(student) == []


def test_the_cut_just_made_keeps_its_figures_until_the_next_aim(visit):
    student = visit()
    student.click(3.6, 5)
    reads(student, "Corte x ≤ 3,6", "ganancia 0,137")
    student.page.mouse.move(0, 0)
    reads(student, "Corte x ≤ 3,6", "ganancia 0,137")
    student.keys("ArrowRight")
    reads(student, "Región 2 de 2")


def test_m_cuts_under_the_pointer_and_a_double_click_cuts_once(visit):
    student = visit()
    student.button("Cortar aquí").dblclick()
    student.settled()
    assert edges(student) == [5]
    student.hover(2, 5)  # the selected region is the other one
    student.keys("m")
    assert boxes(student)[-1] == (5, 10, 0, 10)
    assert len(boxes(student)) == 3
