"""A tree by hand on the Titanic: by touch at 360 px, and by keyboard."""

from playwright.sync_api import expect

from tests.browser.lesson import Keyboard, look
from tests.browser.test_tables import TABLES, computed


def test_three_questions_and_their_score_take_a_dozen_taps(visit):
    student = visit(TABLES, phone=True, size=(360, 640))
    page, sent = student.page, []
    look(student, "hand-0", fits=False)
    student.press("sexo", "Cortar aquí")
    look(student, "hand-1", fits=False)
    page.locator("#leaf-1").tap()
    student.press("edad")
    look(student, "hand-2", fits=False)

    student.devtools.send("Network.enable")
    student.devtools.on("Network.webSocketFrameSent", lambda frame: sent.append(frame))
    box, before = page.locator("#hand-along svg").bounding_box(), page.inner_text("#hand-readout")
    student.touch("touchStart", (box["x"] + box["width"] / 2, box["y"] + 30))
    for share in (0.4, 0.3, 0.2, 0.1):
        student.touch("touchMove", (box["x"] + box["width"] * share, box["y"] + 30))
    student.touch("touchEnd")
    question = page.inner_text("#hand-readout .asked")
    assert (page.inner_text("#hand-readout") != before, sent) == (True, [])

    student.press("← Pasar a «sí»")
    expect(page.locator("#hand-readout .asked")).to_have_text(question)
    student.press("Pasar a «no» →", "Cortar aquí")
    expect(page.locator(".hand-tree")).to_contain_text(question)
    page.locator("#leaf-2").tap()
    student.press("clase", "Cortar aquí", "Poner mi árbol a prueba")
    computed(student)
    expect(page.locator("#race li")).to_have_count(4)
    look(student, "hand-3", fits=False)
    page.locator("#cell-1-0").tap()
    student.sees("Son «sobrevivió» y tu árbol dice «murió»")
    student.assert_accessible()


def test_the_keyboard_cuts_and_a_screen_reader_hears_the_figures(visit):
    student = visit(TABLES)
    page, hand = student.page, Keyboard(student)
    hand.press("tarifa")
    hand.reach(slider := student.slider("Umbral"))
    before = slider.get_attribute("aria-valuetext")
    student.keys("ArrowRight", "ArrowRight")
    heard = slider.get_attribute("aria-valuetext")
    assert heard != before
    assert all(
        " ".join(each.split()) in heard for each in page.locator("[data-slot]").all_inner_texts()
    )
    hand.press("Mejor corte")
    student.sees("El mejor pregunta por «sexo» y gana 0,145")
    hand.press("Cortar aquí")
    hand.press("edad")
    look(student, "hand-laptop", fits=False)
    student.assert_accessible()
    hand.press("Deshacer")
    expect(page.locator(".hand-tree [data-cut]")).to_have_count(0)
