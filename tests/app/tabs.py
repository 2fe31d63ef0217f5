"""A browser tab with no browser: it talks to a visit as the scripts do."""

import json
import os
import time
from functools import partial
from pathlib import Path
from uuid import uuid4

from corta_el_plano.lesson.page import LessonPage
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.application import Application
from corta_el_plano.live.visit.visit import Visit
from corta_el_plano.pages.catalog import PAGES
from corta_el_plano.teaching.classroom import catalog as classroom
from corta_el_plano.teaching.classroom.model.rooms import Rooms
from corta_el_plano.teaching.course import catalog as course
from corta_el_plano.teaching.course.model.courses import Courses
from corta_el_plano.teaching.course.student.enrolment import Enrolment
from corta_el_plano.teaching.homework import catalog as homework
from tests.app.in_process import InProcessPool


class ManualLoop:
    """Timers and background work wait until a test asks for them. Long timers, until `retry`."""

    def __init__(self):
        self._due, self._far = [], []

    def later(self, seconds, call):
        (self._due if seconds < 1 else self._far).append(call)

    def aside(self, work, done):
        self._due.append(lambda: done(work()))

    def drain(self):
        worked = bool(self._due)
        while self._due:
            self._due.pop(0)()
        return worked

    def retry(self):
        self._due, self._far = self._due + self._far, []
        self.drain()


def new_site(folder=None, clock=time.time):
    """Rooms are kept in `folder`. Without one, only in memory."""
    rooms = Rooms(Path(folder or os.devnull) / "aulas.sqlite", ManualLoop(), clock)
    pages = [LessonPage, *PAGES, *homework.PAGES, *classroom.PAGES, *course.PAGES]
    courses = Courses(rooms)
    site = Application(pages, InProcessPool(), presence=partial(Enrolment, courses))
    site.rooms, site.courses = rooms, courses
    return site


class Tab:
    """With `patient`, each request returns once all the long work that it asks for is done."""

    def __init__(
        self, page="plano", link=None, address=None, site=None, patient=True, memo="", locale="es"
    ):
        self.site, self.patient = site or new_site(), patient
        self.data, self.replies, self._due, self._seq = {}, [], [], 0
        address = address or links.address(page, links.encode(link or links.SavedWork()))
        self.visit = Visit(self.site, address, self._receive, self._due.append, locale)
        self.do("hello", address=address, memo=memo)

    def _receive(self, text):
        self.replies.append(reply := json.loads(text))
        self.data = {k: v for k, v in (self.data | reply["data"]).items() if v is not None}

    def do(self, action, *, move=None, screen="", **args):
        self._seq += 1
        request = {"seq": self._seq, "action": action, "args": args, "screen": screen}
        self.visit.receive(json.dumps(request | {"move": move or uuid4().hex}))
        return self.wait() if self.patient else self

    def set(self, **options):
        for option, value in options.items():
            self.do("set", option=option, value=value)
        return self

    def go(self, page):
        return self.do("go", address=links.address(page, ""))

    def wait(self):
        """Do the work that is wanted, and take in what others have changed."""
        while self.site.pool.drain() or self.site.rooms.loop.drain() or self._due:
            while self._due:
                self._due.pop()()
        return self

    def close(self):
        self.visit.close()

    @property
    def page(self):
        return self.visit.page

    @property
    def state(self):
        return self.page.state

    @property
    def link(self):
        return self.visit.state.link

    @property
    def html(self):
        return self.data["html"]

    @property
    def address(self):
        return self.replies[-1]["address"]
