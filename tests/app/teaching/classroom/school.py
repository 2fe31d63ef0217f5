"""A server's rooms with no browser. Each tab keeps what its browser would."""

import csv
from typing import get_args

from corta_el_plano.lesson.engine.scoring import Status
from corta_el_plano.teaching.classroom.model.plan import STOPS
from corta_el_plano.teaching.classroom.model.seat import status_words
from tests.app.tabs import Tab, new_site
from tests.app.teaching.words import REST, said, written

CLICK = {"x": 5, "y": 5, "axis": 0, "touch": False}
BASE = "http://10.0.0.1/"
TWO_REGIONS = said("classroom/student/round/tree-size", regions=2, wrong=REST)


class School:
    def __init__(self, folder):
        self.folder, self.now = folder, 1_000_000.0
        self.restart()

    def restart(self):
        """As after `kill -9`: nothing is closed, and nothing more is written."""
        self.site = new_site(self.folder, lambda: self.now)
        self.site.pool.sharing_results()
        self.rooms = self.site.rooms

    def lobby(self, link=None, secrets=(), kept=None, page="aula", base=BASE):
        tab = Tab(page, link, site=self.site)
        return tab.do("arrive", base=base, secrets=list(secrets), kept=kept)

    def teacher(self, plan="rondas", link=None, at=None):
        """`plan` is one of those on offer, or a list of stops."""
        tab = self.lobby(link).set(plan=plan if isinstance(plan, str) else "elegir")
        for name in () if isinstance(plan, str) else plan:
            tab.do("choose", name=name, value=True)
        tab.do("create")
        tab.secret, tab.room = secret_of(tab), tab.page.controls.room
        return tab.do("show", stop=at) if at else tab

    def private(self, board):
        return self.lobby(secrets=[board.secret], page="docente").do("uncover", value=True)

    def student(self, code, kept=None, address=None, locale="es", **more):
        tab = Tab(address=address or f"?aula={code}", site=self.site, locale=locale)
        tab.do("enter", code=code, kept=kept, **more)
        tab.kept = tab.data["room"]["kept"]
        return tab


def secret_of(tab):
    return next(each["data"]["secret"] for each in tab.replies if each["data"].get("secret"))


def seat_of(student):
    return student.visit.state.presence.place[1]


def table(teacher, **which):
    teacher.wait().do("download_results", **which)
    sent = next(each["data"]["file"] for each in teacher.replies[::-1] if each["data"].get("file"))
    text = sent["text"].lstrip("\ufeff")
    return list(csv.DictReader(text.splitlines(), delimiter=";"))


def main_of(tab):
    return tab.wait().html.partition("<main")[2].partition("</main>")[0]


def statuses(teacher, stop):
    """Each student's in the downloaded table, by their ids."""
    ids = {str(status_words(status)): status for status in get_args(Status)}
    header = written("classroom/model/column-status", stop=STOPS[stop].title)
    return [ids[row[header]] for row in table(teacher)]


def attendance(done, total, what):
    return said("classroom/teacher/board/attendance", done=done, total=total, what=what)
