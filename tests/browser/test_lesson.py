from itertools import count

import pytest
from playwright.sync_api import expect

from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.engine.scoring import score
from corta_el_plano.lesson.script import CHAPTERS, SCENES
from corta_el_plano.live.link import link as links
from tests.app.lesson.playing import lesson_in
from tests.browser.layout import faults, faults_at_each_size
from tests.browser.lesson import SIZES, Finger, Keyboard, take_scene
from tests.browser.sampling import is_sampled

RELOADED = "ganancia"
SEEDED = links.encode(links.SavedWork().holding("leccion", Lesson(seed=7)))


def test_every_step_and_mistake_by_touch_is_well_laid_out_at_each_size(visit):
    """A screen is seen on the smallest phone, and one in four at the other sizes too. Each question
    gets its first mistake, and in one scene in three all the others."""
    student = visit(links.address("plano", SEEDED), phone=True, size=SIZES["small"])
    student.page.get_by_role("link", name="Empieza la lección").tap()
    student.settled()
    hand, found, looks = Finger(student), [], count()

    def look(label):
        if student.page.locator(".said.wrong, .said.good").count() and ":" in label:
            expect(student.page.locator("#feedback")).to_be_in_viewport(ratio=0.99)
        wrong = faults_at_each_size(student) if is_sampled(next(looks), 4) else faults(student.page)
        found.extend(f"{name}, {label}, {fault}" for fault in wrong)
        if name == RELOADED and "wrong" in label:
            before = student.page.locator("main").inner_text()
            student.reload()
            assert student.page.locator("main").inner_text() == before

    for place, name in enumerate(SCENES):
        assert hand.scene.name == name
        take_scene(hand, look, stumble="always" if is_sampled(place, 3) else True)
        student.assert_accessible()
        if name != "resumen":
            hand.press("Siguiente")

    assert found == []
    student.sees(f"{len(SCENES) - 1} de {len(SCENES) - 1} escenas hechas", "A la primera: 0 de")
    assert student.page.pdf(format="A4").count(b"/Type /Page\n") == 1
    hand.use(student.page.locator("#again-bolsa"))
    assert (hand.scene.name, score(hand.play).status) == ("bolsa", "not started")


def test_a_short_screen_has_a_cue_and_follows_the_feedback_once_the_finger_lifts(visit):
    student = visit("?pagina=leccion&escena=umbral", phone=True, size=SIZES["small"])
    page, cue = student.page, student.page.locator("#cue")
    cue.tap()
    expect(student.button("Saltar")).to_be_in_viewport(ratio=1)
    expect(cue).to_be_hidden()

    page.evaluate("scrollTo(0, 0)")
    student.swipe((0.3, 5), (2.8, 5), lift=False)
    expect(page.locator(".said.good")).to_be_attached()
    assert page.evaluate("scrollY") == 0
    student.touch("touchEnd")
    expect(student.button("Siguiente")).to_be_in_viewport(ratio=1)
    expect(page.locator("#words")).to_be_visible()


def test_the_whole_lesson_by_keyboard_alone(visit):
    hand = Keyboard(student := visit(links.address("leccion", SEEDED), motion=True))
    for name in SCENES:
        take_scene(hand, stumble=False)
        assert score(hand.play).status == "right at first", name
        if name != "resumen":
            hand.press("Siguiente")
            expect(student.page.locator("#scene-title")).to_be_focused()
    assert all(answer.finished for answer in lesson_in(student.address).answers.values())


@pytest.mark.parametrize("phone", [False, True])
def test_the_map_back_and_a_double_click(visit, phone):
    student = visit(
        "?pagina=leccion&escena=bolsa", phone=phone, size=SIZES["phone"] if phone else None
    )
    hand, title = Finger(student), student.page.locator("#scene-title")
    student.press("Sacar dos")
    student.button("Saltar").dblclick(delay=150)
    student.settled()
    assert hand.scene.name == list(SCENES)[list(SCENES).index("bolsa") + 1]
    student.page.go_back()
    expect(title).to_have_text(str(SCENES["bolsa"].title))
    student.sees("Llevas 1 pareja")

    student.press("Índice")
    student.sees(*(f"{chapter.minutes} minutos" for chapter in CHAPTERS))
    student.assert_accessible()
    student.page.get_by_role("link", name=str(SCENES["resumen"].title)).click()
    expect(title).to_have_text(str(SCENES["resumen"].title))
    expect(title).to_be_focused()


def test_a_term_opens_its_entry_and_the_place_is_kept(visit):
    student = visit("?pagina=leccion&escena=resumen", phone=True, size=SIZES["phone"])
    hand = Finger(student)
    hand.slide("Árboles en cada equipo", 7)
    hand.press("Siguiente")
    hand.type("Uno vota y el otro corrige")
    address = student.page.url
    term = student.page.get_by_role("link", name="residuos")
    term.click()
    expect(student.page.get_by_text("residuo = real − predicho")).to_be_in_viewport()
    student.assert_accessible()
    student.keys("Escape")
    expect(term).to_be_focused()
    assert student.page.url == address


def test_no_cut_of_the_activity_stays_on_the_lessons_plane(visit):
    fresh = visit("?pagina=leccion").layers("Segment")
    student = visit()
    student.click(5, 5)
    student.page.get_by_role("link", name="Lección").click()
    student.sees(f"1 de {len(SCENES)}")
    student.settled()
    assert student.layers("Segment") == fresh


@pytest.mark.parametrize("size", [SIZES["side"], (768, 1024)])
def test_the_trail_covers_no_button_of_the_header(visit, size):
    student = visit("?pagina=leccion", phone=True, size=size)
    trail = student.page.locator("#trail").bounding_box()
    for button in student.page.locator(".top button:visible").all():
        assert button.bounding_box()["x"] >= trail["x"] + trail["width"]
