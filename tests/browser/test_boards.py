"""Every board with a small, a usual and a huge class, and the students' own screens in a room.

Every stop is seen with the largest class on the smallest projector. Each other class, on one
projector, sees the stops that grow with a class and a fifth of the scenes. With EVERY_SCREEN=1 each
class sees all on both. Set SCREENSHOTS to a folder to see each screen that is checked.
"""

import json
import os
import shutil
import time
from pathlib import Path

import pytest

from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.classroom.model.plan import STOPS
from tests.app.teaching.classroom.crowd import seat_class
from tests.app.teaching.classroom.school import School
from tests.browser.layout import SIZES, faults, faults_at_each_size
from tests.browser.lesson import overflow
from tests.browser.sampling import EVERY_SCREEN, is_sampled
from tests.serving import Server

PROJECTORS = ((1024, 768), (1920, 1080))
PAIRS = [(size, screen) for size in (300, 35, 3) for screen in PROJECTORS]
if not EVERY_SCREEN:
    PAIRS = [(300, PROJECTORS[0]), (35, PROJECTORS[1]), (3, PROJECTORS[0])]
SMALLEST_TYPE = 0.02  # of the screen's height: 4 cm on a screen 2 m high

# Nobody scrolls a projector. Only the lists of trees and of stumps may go on below.
_UNREADABLE = """(smallest) => [...document.querySelectorAll("main *")].flatMap((each) => {
    if (!each.checkVisibility() || each.closest("dialog, svg, .unseen")) return []
    const {fontSize, overflowY} = getComputedStyle(each)
    const words = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim())
    if (words && parseFloat(fontSize) < smallest * innerHeight)
        return [`small type: «${each.textContent.trim().slice(0, 40)}» is ${fontSize}`]
    if (each.matches(".pane")) {
        const own = each.getBoundingClientRect()
        const room = each.closest(".picture, .telling").getBoundingClientRect()
        if (own.height > room.height + 2 || own.width > room.width + 2) return ["a panel spills"]
    }
    const below = each.scrollHeight - each.clientHeight
    const scrolls = overflowY === "auto" && below > 1 && !each.matches(".gallery, .proposals")
    return scrolls ? [`${below} px below the edge of .${each.classList[0]}`] : []
})"""


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A server, whose `boards` has a room for each test."""
    made = School(tmp_path_factory.mktemp("aulas"))
    made.now = time.time()
    keys = [*PAIRS, (35, "students")]
    rooms = {key: seat_class(made, key[0]) for key in keys}
    server = Server()
    shutil.copytree(made.folder, server.rooms.name, dirs_exist_ok=True)
    with server:
        server.boards = rooms
        yield server
        assert "Traceback" not in server.output


def holding(visit, school, query, key, value, **how):
    """A browser that has kept this since an earlier day."""
    visitor = visit("?aula=NADA", url=school.url, **how)
    entry = [f"corta-el-plano/{key}", json.dumps({"version": 2} | value)]
    visitor.page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    visitor.page.goto(school.url + query)
    visitor.ready()
    return visitor


def teacher_of(visit, school, board, size):
    return holding(visit, school, "?pagina=aula", "aulas", {"secrets": [board.secret]}, size=size)


def shoot(visitor, name):
    if folder := os.environ.get("SCREENSHOTS"):
        width = visitor.page.viewport_size["width"]
        visitor.page.screenshot(path=Path(folder) / f"{width}-{name}.jpg", quality=70)


def jump(teacher, stop):
    teacher.press("Más")
    teacher.page.click(f"#go-{stop}")
    teacher.settled()


def slides(teacher, stop):
    """Takes a stop to its end with the clicker, and names each thing to see on the way."""
    page = teacher.page

    def press(selector):
        page.locator(selector).first.click()
        teacher.settled()

    jump(teacher, stop)
    while page.get_attribute(f"#go-{stop}", "aria-pressed") == "true":
        page.wait_for_selector("#progress, .slide-computing", state="detached", timeout=60_000)
        teacher.settled()
        yield page.get_attribute(".slide", "id")
        for reason in page.locator("[id^=why-]").all()[: None if EVERY_SCREEN else 1]:
            reason.click()
            teacher.settled()
            yield reason.get_attribute("id")
        if page.locator("#all-trees").count():
            press("#all-trees")
            yield "all-trees"
            press("#all-trees")
        if page.locator(".gallery").count():
            press(".gallery button")
            yield "one-tree"
            press(".gallery button")
        if not page.locator("main [data-key*=ArrowRight]").count():
            return
        teacher.keys("ArrowRight")


def stops_for(size, screen):
    place = PAIRS.index((size, screen))
    own = [name for at, name in enumerate(SCENES) if not place or is_sampled(at - place, 5)]
    return [name for name in STOPS if name in own or name not in SCENES]


@pytest.mark.parametrize(("size", "screen"), PAIRS, ids=[f"{n}-{wide}" for n, (wide, _) in PAIRS])
def test_every_board_reads_from_the_back_row(visit, school, size, screen):
    board = school.boards[size, screen]
    teacher, found, seen = teacher_of(visit, school, board, screen), [], []

    def look(name):
        seen.append(name := f"{size}-{len(seen):03d}-{name}")
        shoot(teacher, name)
        wrong = faults(teacher.page) + teacher.page.evaluate(_UNREADABLE, SMALLEST_TYPE)
        wrong += [f"scrolls by {by}" for by in overflow(teacher) if by]
        found.extend(f"{name}: {each}" for each in wrong[:3])

    look("entrance")
    for stop in os.environ.get("ONLY", "").split() or stops_for(size, screen):
        for slide in slides(teacher, stop):
            look(f"{stop}-{slide}")
    jump(teacher, "adivina")
    teacher.press("Más")
    look("more")
    teacher.page.select_option("#range", "resumen")
    teacher.keys("Escape")
    look("range")

    teacher.page.goto(f"{school.url}?pagina=docente&sala={board.room.code}")
    teacher.ready()
    teacher.press("Destapar")
    shoot(teacher, f"{size}-private")
    rows = teacher.page.eval_on_selector_all("tbody tr", "(all) => all.map((r) => r.offsetHeight)")
    assert (len(rows), max(rows) <= 46) == (size, True)
    found += faults(teacher.page)
    assert not found, "\n".join(found)


def test_a_students_screens_in_a_room_fit_small_phones(visit, school):
    board = school.boards[35, "students"]
    teacher, code, found = teacher_of(visit, school, board, PROJECTORS[0]), board.room.code, []
    ticket = {"ticket": "ticket-1"}
    student = holding(
        visit, school, f"?aula={code}", f"alumno/{code}", ticket, phone=True, size=SIZES[0]
    )

    def look(name, says):
        student.sees(says)
        student.settled()
        shoot(student, f"student-{name}")
        found.extend(f"{name}: {each}" for each in faults_at_each_size(student))

    look("waiting", "Ya estás dentro")
    for stop, before, after in (
        ("ronda-1", "Haz el corte", "El mejor es"),
        ("ronda-2", "Construye el árbol", "Tu árbol acierta"),
        ("ronda-3", "Esta muestra", "Tu árbol acierta"),
        ("cadena", "Has propuesto", "Ya no se puede"),
    ):
        jump(teacher, stop)
        look(stop, before)
        teacher.press("Revelar")
        look(f"{stop}-revealed", after)
    teacher.press("Pausar")
    look("paused", "en pausa")
    teacher.press("Más", "Cerrar el aula", "Sí, cerrarla")
    look("summary", "escenas hechas")
    assert not found, "\n".join(found)
