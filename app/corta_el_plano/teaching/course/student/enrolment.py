"""A visit's place in a course, which leads to its seat in each of the course's classes."""

import secrets
from typing import Annotated, Any

from markupsafe import Markup
from msgspec import Meta

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.aliases.names import alias
from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.classroom.model.room import ENDED, Room
from corta_el_plano.teaching.classroom.model.seat import Seat
from corta_el_plano.teaching.classroom.student.membership import Kept, Membership, Register
from corta_el_plano.teaching.course.model import door
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.courses import Courses
from corta_el_plano.teaching.course.register import CourseRegister
from corta_el_plano.teaching.homework.work import LONGEST_NAME, tidy

say = Catalog(__name__)

ARGUMENT = "curso"  # of the address, for the course's code
HOME, TASK, CHALLENGE = "mi-curso", "leccion-curso", "reto-curso"  # the slugs of a student's pages
AT_THE_DOOR = say("at-the-door")
Device = Annotated[str, Meta(pattern=r"^(\w{32,64})?\Z")]
_FREE_TRIES, _SECONDS_A_TRY = 5, 10


class Enrolment(Membership):
    def __init__(self, courses: Courses, visit: VisitState) -> None:
        super().__init__(courses.rooms, visit)
        self.courses = courses
        self.course: Course | None = None
        self.has_presented = False
        self._device = ""  # hashed
        self._tries, self._last_try = 0, 0.0
        self._said: Words = ""
        self._standing: object = None  # when the course last changed

    @property
    def student(self) -> int:
        """Their number in the list, or 0."""
        course = self.course
        return course.student_on(self._device) if course and not course.is_deleted else 0

    @property
    def is_listening(self) -> bool:
        return self.course is not None or super().is_listening

    @property
    def may_get_in(self) -> bool:
        """At the door there is no need to keep asking: the course says when."""
        return self.outside != AT_THE_DOOR and super().may_get_in

    @property
    def home(self) -> str:
        return f"?{ARGUMENT}={self.course.code}" if self.course else ""

    def actions(self) -> Actions:
        return super().actions() | offer(self.present, self.identify, self.not_me)

    def visit_course(self, code: str) -> None:
        course = self.courses.find(code.upper())
        if course is not self.course and self.code:
            self.leave_room()
        self._follow(course)

    def enter(
        self,
        code: str,
        kept: Any = None,
        summons: int | None = None,
        work: str = "",
        device: Device = "",
    ) -> None:
        self.present(device)
        super().enter(code, kept, summons, work)
        if self.rooms.find(self.code) is None:
            self._follow(None)

    def present(self, device: Device, slip: str = "") -> None:
        """`slip` is the code in a slip's QR."""
        self.has_presented, self._device = True, keys.hashed(device) if device else ""
        self._follow(self.course)
        if slip:
            self.identify(slip)

    def identify(self, typed: str) -> None:
        now, self._said = self.rooms.clock(), ""
        if not (self.course and self._device and tidy(typed)):
            return
        if self._tries >= _FREE_TRIES and now < self._last_try + _SECONDS_A_TRY:
            self._said = say("too-many-tries", seconds=_SECONDS_A_TRY)
            return
        self._tries, self._last_try = self._tries + 1, now
        door.knock(self.courses, self.course, self._device, tidy(typed))
        self.answer_once_saved()

    def not_me(self) -> None:
        if self.course:
            door.leave(self.course, self._device)
            self.answer_once_saved()

    def next_page(self, slug: str) -> tuple[str, dict[str, str]] | None:
        # With neither a seat nor a reason, the browser asks to enter again.
        if self.is_seated and self.course and self.place[1].record.student != self.student:
            self.stand_up()
        elif self.outside == AT_THE_DOOR and (self.student or not self._has_course):
            self.outside = ""
        if not self.code and slug not in (HOME, TASK, CHALLENGE):
            self._follow(None)
        return super().next_page(slug)

    def view(self, slug: str) -> View:
        asks = self.course is not None and not self.has_presented and not self.code
        return super().view(slug) | View({}, data={"unpresented": True} if asks else {})

    def close(self) -> None:
        super().close()
        self._follow(None)

    def register_of(self, room: Room | None) -> Register:
        course = self.courses.find(room.record.course) if room else None
        return CourseRegister(course) if course else Register()

    def identity(self) -> Markup:
        if not (self.course and self._has_course and self._device):
            return Markup()
        student = self.course.students.get(self.student)
        html = templates.get_template("teaching/course/student/identity.html").render(
            course=self.course.record,
            home=self.home if self.code else "",
            alias=alias(student.alias) if student else "",
            code=student.own_code if student else "",
            tag=door.tag(self._device) if self._device in self.course.waiting else "",
            said=self._said,
            longest=LONGEST_NAME,
        )
        return Markup(html)

    @property
    def _has_course(self) -> bool:
        return self.course is not None and not self.course.is_deleted

    def _admit(self, room: Room, mine: Kept) -> tuple[str, Seat]:
        self._follow(self.courses.find(room.record.course))
        if not room.record.course:
            return super()._admit(room, mine)
        if not (self.course and self.student):
            raise RefusalError(AT_THE_DOOR if self.course else ENDED)
        # The room had no course when this browser was last in it.
        earlier = room.seats.get(keys.hashed(mine.ticket))
        if earlier and not earlier.record.student:
            room.write(earlier, student=self.student)
        return mine.ticket, self.course.seat_in(room, self.student, secrets.randbits(32))

    def _follow(self, course: Course | None) -> None:
        if self.course:
            self.course.listeners.discard(self._course_changed)
            self.course.online.pop(self, None)
        self.course = course
        if course:
            course.listeners.add(self._course_changed)
            course.online[self] = self._device
        self._standing = self._standing_now()

    def _standing_now(self) -> object:
        course = self.course
        return course and (self.student, self._device in course.waiting, course.record.tasks)

    def _course_changed(self) -> None:
        """Every claim changes the course, and only a few phones need to hear of each."""
        if (now := self._standing_now()) != self._standing or not self._has_course:
            self._standing = now
            self._redraw()
