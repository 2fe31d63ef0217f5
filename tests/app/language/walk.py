"""Takes tabs through every page, every step and known mistake of every scene, a room and a task.

Each of `WALKS` takes a locale, and yields a tab whenever it has a screen to look at.
"""

import json
import random
from functools import partial
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.classroom.model.direction import WORKING
from corta_el_plano.teaching.homework.assignment import Assignment
from tests.app.code.screens import way_through
from tests.app.lesson.test_practice import lesson_with
from tests.app.own_data.test_own_data import accept, bring
from tests.app.tabs import Tab, new_site
from tests.app.teaching.classroom.crowd import seat_class
from tests.app.teaching.classroom.school import BASE, School, seat_of
from tests.app.teaching.course.term import Term, answer, drop, on
from tests.app.teaching.homework.doing import file_of, meet_challenges, student, work_of
from tests.app.teaching.homework.test_marking import marked

PAGES = {
    "plano": [{}],
    "sobreajuste": [{}],
    "bosque": [{"trees": 5}],
    "boosting": [{}, {"view": "plane"}],
    "tablas": [{"step": step} for step in (1, 2, 3, 4, 7, 0)],
    "dibujar": [{}],
    "tarea": [{}],
}
PRESSES = 14
STOPS = ("ronda-1", "bolsa", "puntos-nuevos", "ronda-2", "ronda-3", "cadena", "resumen")
# The words that the walks type or upload.
USERS_WORDS = {"Ana", "Luis", "Eva", "Mezcla", "Lunes", "peso", "alto", "zona", "norte", "sur"}
USERS_WORDS |= {"tipo", "uno", "dos", "foto"}
TABLE = "peso;alto;zona;tipo\n" + "".join(
    f"{n},5;{n * 7 % 11 or ''};{('norte', 'sur')[n % 2]};{('uno', 'dos')[n + n * 7 % 11 > 24]}\n"
    for n in range(40)
)


def scene_screens(name, locale="es"):
    site, seen = new_site(), set()
    site.pool.sharing_results()
    for run in way_through(SCENES[name]):
        link = SavedWork().holding("leccion", Lesson(name, 0, {name: run.answer}))
        if (key := (run.moment, bytes(run.answer.moves))) not in seen:
            seen.add(key)
            yield Tab("leccion", link, site=site, locale=locale).do("show_code", view="ensembles")


def page_screens(slug, locale="es"):
    """After each of a few presses, which are the same on every run."""
    for options in PAGES[slug]:
        tab = Tab(slug, locale=locale).set(**options)
        yield tab.do("glossary").do("share")
        for view in ("inside", "sklearn") if tab.page.has_program else ():
            yield tab.do("show_code", view=view)
        yield from _pressing(tab)


def own_table_screens(locale="es"):
    """The long steps of «Tablas» are quick on a small table."""
    yield bring(Tab("tablas", locale=locale), b"peso")
    yield (tab := bring(Tab("tablas", locale=locale), TABLE.encode()))
    yield accept(tab)
    yield tab.set(step=4, part="draw")
    yield tab.set(guess_draw=0)
    for step, guess in ((5, "guess_decline"), (6, "guess_gap")):
        yield tab.set(step=step)
        yield tab.set(**{guess: 0})
    yield tab.do("pick", value="histogram")
    yield tab.do("open_test")
    yield tab.set(step=0).do("bench_run")
    for part in ("examine", "predict"):
        yield tab.do("bench_set", field="part", value=part)


def room_screens(locale="es"):
    """The board, the private view and a student's phone, at each slide of one stop of each kind."""
    with TemporaryDirectory() as folder:
        school = School(Path(folder))
        with mock.patch.object(keys, "LETTERS", "CDFG"):  # a code that spells no word
            board = in_locale(seat_class(school, 6), locale)
        yield in_locale(school.lobby(secrets=[board.secret]), locale)
        yield school.student("BBBB", locale=locale)
        pupil = school.student(board.room.code, {"version": 2, "ticket": "ticket-1"}, locale=locale)
        tabs = (board, in_locale(school.private(board), locale), pupil)
        yield from map(_redrawn, tabs)
        for stop in STOPS:
            board.do("show", stop=stop)
            slides = board.page.controls.work_on(stop).slides if stop in SCENES else [WORKING]
            for slide in slides:
                board.do("show", stop=stop, slide=slide)
                yield from map(_redrawn, tabs)
                if 'data-action="reveal"' in board.html:
                    board.do("reveal", value=True)
                    yield from map(_redrawn, tabs)
        for action in ("pause", "end"):
            board.do(action, value=True)
            yield from map(_redrawn, tabs)


def exercise_screens(locale="es"):
    """The short test, a tree on a table, practice and a formula."""
    task = Assignment("Mezcla", scenes=("prueba-antes",), counts_mastery=True)
    yield student(task, locale=locale).do("begin", name="Ana").do("show", scene="prueba-antes")
    tab = Tab("tablas", locale=locale).do("hand_column", value=2)
    yield tab.do("hand_rank", path="", question=[2, 30, False])
    yield tab.do("hand_cut", path="", question=[1, 0, False]).do("hand_test")
    yield lesson_with("bolsa", locale=locale).do("fold", is_open=True).do("another")


def task_screens(locale="es"):
    """A teacher sets it, a student does it, and the teacher marks it."""
    task = Assignment("Mezcla", "Lunes", ("bolsa", "arbol", "resumen"), (0, 1))
    teacher = Tab("tarea", locale=locale).do("arrive", base=BASE)
    yield teacher.do("choose", name="bolsa", value=True)
    yield teacher.set(mode="imprimir", versions=2, with_dice=True)
    yield teacher.set(mode="preparar").do("add_question")
    yield (tab := student(task, locale=locale))
    yield tab.do("begin", name="Ana")
    yield tab.do("show", scene="bolsa")
    yield student(task, "&reto=1", tab.state, locale=locale).do("cut_best")
    works = [meet_challenges(work_of(name, task, wrong_in=["bolsa"])) for name in ("Ana", "Luis")]
    yield student(task, work=works[0], locale=locale).do("hand_in")
    files = [(f"{work.name}.txt", file_of(work, task)) for work in (*works, works[0])]
    yield (teacher := marked([*files, ("foto.txt", b"foto")], locale=locale))
    yield teacher.do("show", row=0)


def course_screens(locale="es"):
    """Each tab of «Curso», and a student from the door to a task."""
    task = Assignment("Mezcla", "Lunes", ("bolsa", "resumen"), (0,))
    with TemporaryDirectory() as folder, mock.patch.object(keys, "LETTERS", "CDFG"):
        term = Term(Path(folder))
        yield term.courses(locale=locale)
        yield (teacher := term.course([], "Mezcla", locale))
        yield teacher.do("paste_list", text="uno;dos\nAna;731\nLuis;732\nEva;733")
        yield teacher.do("accept_list")
        yield on(teacher, "clases")
        board = term.new_class(teacher, "90")
        yield (phone := term.phone(board, locale=locale))
        yield phone.says("731")
        answer(board.room, seat_of(phone), "bolsa", right=False)
        yield term.phone(board, "731", locale=locale)
        term.phone(board, "foto")
        yield in_locale(term.private(board), locale)
        yield _redrawn(teacher).do("pick", code=board.room.code)
        yield on(teacher, "lista").do("pick", number=1)
        yield teacher.do("show_slips", numbers=[1, 2])
        files = [
            (f"{name}.txt", file_of(work_of(name, task), task)) for name in ("Ana", "Eva foto")
        ]
        yield drop(teacher, files)
        yield teacher.do("adopt", id=task.id)
        yield on(teacher, "notas").do("pick", student=1, column="4")
        for more in ("", "&deber=4"):
            yield term.at_home(teacher, more, device=phone.device, locale=locale)


WALKS = {f"page-{slug}": partial(page_screens, slug) for slug in PAGES}
WALKS |= {f"scene-{name}": partial(scene_screens, name) for name in SCENES}
WALKS |= {"own-table": own_table_screens, "room": room_screens, "task": task_screens}
WALKS |= {"course": course_screens, "exercises": exercise_screens}


def in_locale(tab, tag):
    """The same screen, written again. The visitor's own way would take its notice away."""
    tab.visit.locale = tag
    return tab if tab.data["locale"] == tag else tab.do("share")


def _redrawn(tab):
    """A teacher's screen would wait a second to show what others have changed."""
    return tab.wait().do("share")


def _pressing(tab):
    chance = random.Random(0)
    for _ in range(PRESSES):
        if buttons := _Buttons(tab.html).requests:
            action, args = chance.choice(buttons)
            yield tab.do(action, **args)


class _Buttons(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.requests = []
        self.feed(html.partition("<main")[2].partition("</main>")[0])

    def handle_starttag(self, tag, attrs):
        data = dict(attrs)
        if tag != "button" or "aria-disabled" in data or data.get("data-set") == "step":
            return
        if "data-action" in data:
            self.requests.append((data["data-action"], json.loads(data.get("data-args", "{}"))))
        elif "data-set" in data:
            value = json.loads(data["data-value"])
            self.requests.append(("set", {"option": data["data-set"], "value": value}))
        elif "data-toggle" in data:
            value = data["aria-pressed"] != "true"
            self.requests.append(("set", {"option": data["data-toggle"], "value": value}))
