"""«Curso»: a teacher's courses, or the tabs of the one that is open."""

from collections.abc import Mapping
from typing import Annotated

import param
from msgspec import Meta

from corta_el_plano.language import Catalog
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom import network
from corta_el_plano.teaching.classroom.model.store import Key
from corta_el_plano.teaching.classroom.student.seated import Nothing
from corta_el_plano.teaching.classroom.teacher.controls import Secrets
from corta_el_plano.teaching.course.model import backup
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.people import Person
from corta_el_plano.teaching.course.model.records import CourseRecord
from corta_el_plano.teaching.course.register import CourseRegister
from corta_el_plano.teaching.course.student.enrolment import ARGUMENT, Enrolment
from corta_el_plano.teaching.course.teacher.classes.section import Classes
from corta_el_plano.teaching.course.teacher.grades.section import Grades
from corta_el_plano.teaching.course.teacher.section import Section
from corta_el_plano.teaching.course.teacher.students.section import Students
from corta_el_plano.teaching.course.teacher.tasks.section import Tasks
from corta_el_plano.teaching.homework.handin import plain_name
from corta_el_plano.teaching.homework.work import LONGEST_NAME, tidy

say = Catalog(__name__)

SECTIONS: dict[str, type[Section]] = {
    each.name: each for each in (Students, Classes, Tasks, Grades)
}
_REDRAW_SECONDS, _SECONDS_A_STUDENT = 0.5, 0.01  # a large gradebook is redrawn less often


class CoursePage(Page[Nothing]):
    slug = "curso"
    title = say("title")
    is_for_teachers = True
    has_page_keys = False
    borrows = (
        *("teaching/classroom/teacher", "teaching/homework/teacher"),
        *(each.folder() for each in SECTIONS.values()),
    )
    state_type = Nothing

    seen_at = param.String(doc="Where the teacher's browser found the app.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        assert isinstance(visit.presence, Enrolment)
        self._presence, self.courses = visit.presence, visit.presence.courses
        self._code, self._tab = query.get("codigo", "")[:20], query.get("ver", "")[:20]
        self._secrets: list[str] = []
        self.course: Course | None = None
        self.tab: Section | None = None
        self._is_redraw_due = False

    def open(self, link: links.SavedWork) -> None:
        self.visit.link, self.section, self.state = link, "", Nothing()

    def address(self, saved: str) -> str:
        return links.address(self.slug, saved, codigo=self._code, ver=self._tab)

    @property
    def is_ready(self) -> bool:
        return bool(self.seen_at)

    @property
    def follows_others(self) -> bool:
        return True

    def actions(self) -> Actions:
        own = offer(self.arrive, self.look_at, self.create, self.restore)
        if self.course and self.tab:
            own |= offer(self.rename, self.back_up, self.delete) | self.tab.actions()
            own |= CourseRegister(self.course).actions()
        return own

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        super().perform(name, args)
        self._presence.answer_once_saved()

    def arrive(
        self, base: Annotated[str, Meta(max_length=500)], secrets: Secrets, drafted: str = ""
    ) -> None:
        self.seen_at, self._secrets[:] = base, secrets
        self.visit.drafted = drafted
        owner = self.courses.rooms.owner
        if owner.is_among(secrets) and owner.secret not in secrets:
            self.visit.outbox["secret"] = owner.secret

    def look_at(self, code: str, tab: str = "") -> None:
        self._code, self._tab = code[:20], tab if tab in SECTIONS else ""

    def create(self, name: str) -> None:
        if self.course is None:  # a double click makes one
            self._lead(*self.courses.create(CourseRecord((), Person.typed(name, "").name)))

    def restore(self, name: str, content: bytes) -> None:
        self._lead(*backup.restore(self.courses, content, tidy(name)))

    def rename(self, value: str) -> None:
        assert self.course
        self.course.change(name=Person.typed(value, "").name)

    def back_up(self) -> None:
        assert self.course
        name = plain_name(say("backup-file", name=self.course.record.name))
        self.visit.send_file(f"{name}.json.gz", backup.write(self.course))

    def delete(self) -> None:
        assert self.course
        self.courses.delete(self.course)
        self.look_at("")

    def catch_up(self) -> None:
        is_led = any(each.code == self._code for each in self.courses.led_with(self._secrets))
        course = self.courses.find(self._code) if is_led else None
        if course and self._tab not in SECTIONS:  # the classes have no names, for a projector
            self._tab = Classes.name if course.students else Students.name
        if course is not self.course or (self.tab and self.tab.name != self._tab):
            self.close()
        if course and not self.course:
            self.course, self.tab = course, SECTIONS[self._tab](self, course, self._secrets)
            course.listeners.add(self._redraw_soon)
            self.courses.rooms.store.listeners.add(self._stored)
        if self.tab:
            self.tab.catch_up()

    def close(self) -> None:
        if self.course and self.tab:
            self.tab.close()
            self.course.listeners.discard(self._redraw_soon)
            self.courses.rooms.store.listeners.discard(self._stored)
        self.course = self.tab = None

    def view(self) -> View:
        context = {
            "arrived": bool(self.seen_at),
            "course": self.course,
            "longest_name": LONGEST_NAME,
            "warning": self.courses.rooms.warning,
        }
        own = View(context, data={"arrived": bool(self.seen_at)})
        if not (self.course and self.tab):
            led = self.courses.led_with(self._secrets)
            listing = {"led": led, "wanted": self._tab, "is_missing": bool(self._code)}
            return own | View(listing | {"largest_backup": backup.LARGEST_FILE})
        base = network.addresses(self.seen_at)[0]
        opened = {
            "tab": self.tab,
            "sections": SECTIONS.values(),
            "register": CourseRegister(self.course),
            "link": f"{base}?{ARGUMENT}={self.course.code}",
            "is_unreachable": network.is_local(base),
        }
        return own | View(opened) | self.tab.view()

    def _lead(self, secret: str, course: Course) -> None:
        self._secrets.append(secret)
        self.visit.outbox["secret"] = secret
        self.look_at(course.code)

    def _stored(self, key: Key) -> None:
        if self.tab and self.tab.stored(key):
            self._redraw_soon()

    def _redraw_soon(self) -> None:
        def redraw() -> None:
            self._is_redraw_due = False
            visit.refresh()

        if self.course and not self._is_redraw_due:
            self._is_redraw_due, visit = True, self.visit
            wait = _REDRAW_SECONDS + _SECONDS_A_STUDENT * len(self.course.students)
            self.courses.rooms.loop.later(wait, redraw)
