"""Typed text reaches Python whatever is done next."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_own_data import upload

ANSWER = "Porque cada árbol se equivoca en puntos distintos."


@pytest.mark.parametrize("leaves_the_field", [True, False], ids=["a mouse", "an iPhone"])
def test_a_gap_word_counts_when_the_next_press_uses_the_data(visit, leaves_the_field):
    student = visit()
    rows = [f"{-999 if row < 4 else row},{row % 7},{'ab'[row % 2]}" for row in range(24)]
    upload(student, "\n".join(["alto,ancho,clase", *rows]).encode())
    student.page.locator("details:has(#read-gap) > summary").click()
    student.page.locator("#read-gap").fill("-999")
    button = student.button("Usar estos datos")
    button.click() if leaves_the_field else button.dispatch_event("click")
    expect(student.page.get_by_role("dialog")).to_have_count(0)
    student.sees("15 puntos")  # three quarters of the 20 rows without a gap


def test_a_written_answer_outlives_a_reload_and_the_next_step(visit):
    student = visit("?pagina=leccion&escena=resumen")
    student.page.get_by_role("slider").press("End")
    student.press("Siguiente")
    field = student.page.get_by_role("textbox")
    field.fill("Porque")
    student.reload()
    expect(field).to_have_value("Porque")
    field.fill(ANSWER)
    student.press("Siguiente")
    student.sees(ANSWER)
