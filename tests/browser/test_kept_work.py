"""What the browser keeps of a student's lesson and tasks, and whose it is."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.homework.assignment import Assignment
from tests.app.lesson.playing import lesson_in
from tests.app.lesson.test_lesson import at_the_bags_check
from tests.app.teaching.homework.doing import SMALL
from tests.browser.lesson import SIZES, Finger, Keyboard, take_scene
from tests.browser.visitor import Visitor

TESTS = Path(__file__).parents[1]
LESSON = "?pagina=leccion"


def come_back(student, query=LESSON):
    """A visit of its own, in the same browser."""
    student.page.goto("about:blank")
    student.page.goto(student.home + query)
    student.ready()


@pytest.fixture
def student(visit, server):
    student = visit(LESSON, phone=True, size=SIZES["phone"])
    student.home = server.url
    return student


def holding(student, sample):
    stored = json.loads((TESTS / sample).read_text(encoding="utf-8"))
    student.page.evaluate("(all) => Object.assign(localStorage, all)", stored["localStorage"])
    return stored


def in_the_index(student, status):
    return student.page.locator(f"#index li.{status}")


def test_scene_links_add_to_one_lesson_from_its_first_move(student):
    student.page.add_init_script(
        "if (navigator.storage) navigator.storage.persist = () => (window.hasAsked = true)"
    )
    for name in ("bolsa", "arbol", "adivina"):
        come_back(student, f"{LESSON}&escena={name}")
        expect(student.page.locator("#scene-title")).to_have_text(str(SCENES[name].title))
        if name == "bolsa":
            student.press("Sacar dos")
            old_link = student.address.removeprefix(student.home)
        else:
            take_scene(Keyboard(student), stumble=False)
    assert student.page.evaluate("hasAsked")
    for query in (old_link, LESSON):
        come_back(student, query)
        expect(in_the_index(student, "done")).to_have_count(2)
        expect(in_the_index(student, "started")).to_have_count(1)
        student.sees("Sigues donde se quedó", "Llevas 1 pareja")
    student.assert_accessible()


def test_two_students_share_a_browser_and_a_teachers_link(student):
    handed_out = student.address.removeprefix(student.home)
    student.press("Saltar")
    first = lesson_in(student.address).answers

    come_back(student, handed_out)
    student.press("No es mía")
    student.reload()
    assert lesson_in(student.address).answers == {}
    student.press("Saltar", "Saltar")
    second = student.address.removeprefix(student.home)

    student.press("Índice")
    student.page.get_by_text("Otras lecciones de este navegador").click()
    student.assert_accessible()
    with student.page.expect_navigation():
        student.page.get_by_role("link", name="Abrir").click()
    student.ready()
    assert lesson_in(student.address).answers == first

    come_back(student, second)  # only a look
    student.sees("Este navegador guarda otra lección")
    come_back(student)
    assert lesson_in(student.address).answers == first


def test_two_tabs_keep_each_others_work(student):
    student.press("Saltar")
    other = Visitor(student.page.context.new_page())
    other.page.goto(f"{student.home}{LESSON}&escena=bolsa")
    other.ready()
    other.press("Sacar dos")
    expect(in_the_index(student, "started")).to_have_count(1)
    student.press("Saltar")
    expect(in_the_index(other, "skipped")).to_have_count(2)


def test_the_lessons_that_7fa2244_kept_open_and_join_with_their_marks(student):
    attempts = holding(student, "app/lesson/kept-7fa2244.json")["first and last attempts"]
    come_back(student)
    expect(in_the_index(student, "done")).to_have_count(1)
    student.press("Índice")
    student.page.get_by_text("Otras lecciones de este navegador").click()
    student.press("Juntar con esta")
    come_back(student, f"{LESSON}&escena=resumen")
    known = len(SCENES.keys() - {"log-odds", "tabla"})  # that commit had neither
    expect(in_the_index(student, "done")).to_have_count(known)
    # «arbol» was done in both: at the first try in one of them.
    asked = sum(int(each[-1]) for each in attempts.values())
    student.sees(f"A la primera: 1 de {asked}", "Uno vota; el otro corrige.")
    expect(student.page.locator(".idea", has_text="Al repasar")).to_contain_text("mezcla hay")

    Finger(student).use(student.page.locator("#again-umbral"))
    student.page.get_by_role("link", name="Volver al resumen").click()
    student.sees(f"{known - 1} de {len(SCENES) - 1} escenas hechas")


def test_the_task_that_7fa2244_kept_opens_with_its_marks(student):
    sample = holding(student, "app/teaching/homework/formats/7fa2244.json")
    come_back(student, sample["address"])
    expect(student.page.locator("#parts .small")).to_have_text(list(sample["marks"].values()))


def test_a_double_tap_acts_only_on_the_screen_that_it_began_on(student):
    student.page.set_viewport_size({"width": 390, "height": 1000})
    come_back(student, SMALL.address)
    student.page.get_by_label("Tu nombre y tus apellidos").fill("Ana")
    student.press("Empezar", "Ir a la primera parte", "Sacar dos", "Siguiente")
    option = student.page.locator(".options button").first
    spot = option.bounding_box()
    student.press("‹ Tarea")
    # Wherever the layout puts the two, the part must lie over the option.
    place = "; ".join(f"{a}: {spot[b]}px" for a, b in (("top", "y"), ("left", "x")))
    student.page.add_style_tag(content=f"#part-bolsa {{ position: fixed; z-index: 9; {place} }}")
    expect(student.page.locator("#echo")).to_have_count(0)

    middle = spot["x"] + 20, spot["y"] + 20
    student.page.touchscreen.tap(*middle)
    option.wait_for(timeout=8000)
    student.page.touchscreen.tap(middle[0] + 5, middle[1] + 5)
    student.settled()
    expect(student.page.locator(".options .chosen")).to_have_count(0)
    expect(student.page.locator("#echo")).to_have_count(0)
    student.page.touchscreen.tap(*middle)
    expect(student.page.locator(".options .chosen")).to_have_count(1)


def test_a_rewritten_answer_is_in_the_task_after_a_tap_on_next(student):
    come_back(student, Assignment(scenes=("resumen",)).address + "&escena=resumen")
    student.page.get_by_label("Tu nombre y tus apellidos").fill("Ana")
    student.press("Empezar")
    hand = Finger(student)
    hand.slide("Árboles en cada equipo", 7)
    hand.press("Siguiente")
    hand.type("Votan")
    student.page.locator("#typed").fill("Unos votan y otros se corrigen")
    hand.press("Siguiente")
    expect(student.page.locator("blockquote")).to_have_text("Unos votan y otros se corrigen")


def test_the_answer_takes_the_focus_of_the_button_that_showed_it(visit):
    hand = Keyboard(student := visit(at_the_bags_check("0,01").address))
    hand.press("Dame una pista")
    hand.press("Ver la respuesta")
    expect(student.page.locator("#talk")).to_be_focused()
    expect(student.page.locator("#words")).to_be_visible()
