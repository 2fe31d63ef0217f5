"""A server's courses with no browser."""

import base64
import csv
import io
from uuid import uuid4

from openpyxl import load_workbook

from corta_el_plano.lesson.engine.run import solved
from corta_el_plano.lesson.engine.steps import Check
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.classroom.model.seat import mark_of
from corta_el_plano.teaching.course.model import people
from tests.app.lesson.playing import compute
from tests.app.tabs import Tab
from tests.app.teaching.classroom.school import BASE, School, secret_of
from tests.app.teaching.homework.doing import as_sent

PEOPLE = [("Quispe Mamani, Ana", "00731"), ("Núñez Ibáñez, Raúl", "00732"), ("Sosa, Luz", "00733")]
ANA, RAUL, LUZ = 1, 2, 3


class Phone(Tab):
    """It does what room.js does after each reply."""

    def __init__(self, term, address, device=None, slip="", kept=None, locale="es"):
        self.device, self._slip, self._kept = device or uuid4().hex, slip, kept
        super().__init__(address=address, site=term.site, locale=locale)

    def wait(self):
        super().wait()
        room = self.data.get("room")
        if room and not room["asked"]:
            self.do("enter", code=room["code"], kept=self._kept, device=self.device)
        elif self.data.get("unpresented"):
            self.do("present", device=self.device, slip=self._slip)
        return self

    def says(self, typed):
        return self.do("identify", typed=typed)

    @property
    def me(self):
        return self.wait().visit.state.presence

    @property
    def everything_received(self):
        return repr(self.replies)


class Term(School):
    def courses(self, secrets=(), address="?pagina=curso", locale="es"):
        tab = Tab(address=address, site=self.site, locale=locale)
        return tab.do("arrive", base=BASE, secrets=list(secrets))

    def course(self, listed=PEOPLE, name="Estadística 2B", locale="es"):
        """Its teacher's tab."""
        tab = self.courses(locale=locale).do("create", name=name)
        tab.secret, tab.course = secret_of(tab), tab.page.course
        people.add(tab.course, [people.Person(*each) for each in listed])
        return tab.wait()

    def reopened(self, teacher, tab="notas"):
        again = self.courses(
            [teacher.secret], f"?pagina=curso&codigo={teacher.course.code}&ver={tab}"
        )
        again.secret, again.course = teacher.secret, again.page.course
        return again

    def new_class(self, teacher, plan="dia-1", name=""):
        """Its board."""
        self.now += 60
        on(teacher, "clases").do(
            "add_class", plan=plan, name=name, after=len(teacher.course.classes)
        )
        code = teacher.course.classes[-1].code
        board = Tab(address=f"?pagina=aula&sala={code}", site=self.site)
        board.do("arrive", base=BASE, secrets=[teacher.secret])
        board.secret, board.room = teacher.secret, board.page.controls.room
        return board

    def phone(self, board, typed="", **more):
        phone = Phone(self, f"?aula={board.room.code}", **more)
        return phone.says(typed) if typed else phone

    def at_home(self, teacher, more="", **options):
        return Phone(self, f"?curso={teacher.course.code}{more}", **options)


def on(teacher, tab):
    return teacher.do("look_at", code=teacher.course.code, tab=tab)


def answer(room, seat, scene, right=True, **tries):
    """Finishes the scene. Unless `right`, every question takes two tries."""
    play = solved(SCENES[scene], room.record.seed, compute)
    given = play.answer.tries | tries
    for step in (each.step for each in play.reached if isinstance(each.step, Check) and not right):
        given[step.key] = (next(iter(step.wrong_answers.values())), step.accepted)
    done = type(play.answer)(play.answer.moves, given, seeds=(room.record.seed, room.record.seed))
    marks = seat.record.marks | {scene: mark_of(SCENES[scene], done, compute)}
    room.write(seat, answers=seat.record.answers | {scene: done}, marks=marks)


def drop(teacher, files):
    """As homework's page.js sends them."""
    sent = [{"name": name, "size": len(each), "content": as_sent(each)} for name, each in files]
    start = on(teacher, "tareas").data["teacher"]["received"]
    return teacher.do("add_files", start=start, files=sent, total=start + len(sent))


def last_file(tab):
    return next(each["data"]["file"] for each in tab.replies[::-1] if each["data"].get("file"))


def gradebook(teacher, kind="xlsx"):
    """Its rows, with the header."""
    sent = last_file(on(teacher, "notas").do("download", kind=kind))
    if kind == "csv":
        return list(csv.reader(sent["text"].lstrip("\ufeff").splitlines()))
    sheet = load_workbook(io.BytesIO(base64.b64decode(sent["base64"]))).active
    return [list(row) for row in sheet.values]
