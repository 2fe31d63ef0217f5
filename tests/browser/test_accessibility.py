"""axe finds nothing serious or critical on any page. «Tablas» is in test_tables.py."""

import pytest

from tests.browser.visitor import LAPTOP

PHONE_IN_SAFARI = (390, 664)  # what an iPhone's screen has left between the browser's bars
WORK = 120_000  # milliseconds; only a failing check waits for all of them


@pytest.fixture(params=[LAPTOP, PHONE_IN_SAFARI], ids=["laptop", "phone"])
def open_page(visit, request):
    def opened(query="", **options):
        return visit(query, size=request.param, phone=request.param != LAPTOP, **options)

    return opened


def check(visitor):
    visitor.page.wait_for_selector("#progress", state="detached", timeout=WORK)
    visitor.settled()
    visitor.assert_accessible()


def test_the_plane_and_its_dialogs(open_page):
    student = open_page()
    check(student)
    student.press("Árbol automático")
    check(student)
    for dialog in ("Datos", "Compartir"):
        student.press(dialog)
        check(student)
        student.keys("Escape")


@pytest.mark.parametrize("slug", ["sobreajuste", "bosque", "dibujar"])
def test_a_page(open_page, slug):
    check(open_page(f"?pagina={slug}"))


def test_both_halves_of_boosting(open_page):
    student = open_page("?pagina=boosting")
    check(student)
    student.choose("Clasificación: el plano")
    check(student)


def test_a_room(open_page):
    teacher = open_page("?pagina=aula")
    check(teacher)
    if (unfold := teacher.page.locator("#unfold")).is_visible():  # a phone hides the planning
        unfold.click()
    teacher.page.get_by_label("Las tres rondas").check()
    teacher.press("Crear aula")
    student = open_page(f"?aula={teacher.page.locator('#code').inner_text()}")
    student.sees("Ya estás dentro")
    for moves in ([], ["Empezar"], ["Siguiente"]):
        teacher.press(*moves)
        check(teacher)
        check(student)
