"""axe finds nothing serious or critical on any page."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.visitor import LAPTOP
from tests.programs import npm_package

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
    # npm's axe has rules that the copy inside the Python package lacks.
    axe = Axe((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    grave = [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in axe.run(visitor.page).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert grave == []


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


def test_every_step_of_tables(open_page):
    student = open_page("?pagina=tablas")
    steps = student.page.locator("[aria-label^='Paso ']").all()
    assert len(steps) == 7
    for step in steps:
        step.click()
        student.settled()
        student.region("Adivina").get_by_role("button").first.click()
        check(student)


def test_a_room(open_page):
    teacher = open_page("?pagina=aula")
    check(teacher)
    teacher.page.get_by_label("Las tres rondas").check()
    teacher.press("Crear aula")
    student = open_page(f"?aula={teacher.page.locator('#code').inner_text()}")
    student.sees("Ya estás dentro")
    for moves in ([], ["Empezar"], ["Siguiente"]):
        teacher.press(*moves)
        check(teacher)
        check(student)
