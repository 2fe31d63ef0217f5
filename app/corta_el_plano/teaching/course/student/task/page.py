"""The pages of any task, with the work kept by the course instead of the browser."""

from collections.abc import Mapping
from urllib.parse import urlencode

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.aliases.names import alias
from corta_el_plano.teaching.course.model.handins import shares_of
from corta_el_plano.teaching.course.model.records import Task, Work
from corta_el_plano.teaching.course.student import enrolment
from corta_el_plano.teaching.homework.assignment import Assignment
from corta_el_plano.teaching.homework.challenge.page import ChallengePage
from corta_el_plano.teaching.homework.student.keeping import WorkPage
from corta_el_plano.teaching.homework.student.page import TaskPage
from corta_el_plano.teaching.homework.work import Homework

say = Catalog(__name__)

_TASK, _CHALLENGE = "deber", "desafio"  # in the address, where «tarea» and «reto» open other pages
_RECENT_MOVES = 8
_ONLY_LOOKING = ("show",)


def task_address(course: str, task: int, **more: str) -> str:
    query = {enrolment.ARGUMENT: course, _TASK: str(task)}
    query |= {
        _CHALLENGE if name == "reto" else name: value for name, value in more.items() if value
    }
    return "?" + urlencode(query)


class _InCourse(WorkPage):
    may_be_framed = False

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        assert isinstance(visit.presence, enrolment.Enrolment)
        self._me, number = visit.presence, query.get(_TASK, "")
        self._me.visit_course(query.get(enrolment.ARGUMENT, ""))
        self._number, self._move = int(number) if number.isdecimal() and len(number) < 9 else 0, ""
        super().__init__(visit, query)

    def _assignment_in(self, query: Mapping[str, str]) -> Assignment:
        return self._task.assignment if self._task else Assignment()

    def address_with(self, **arguments: str) -> str:
        return task_address(
            self._me.course.code if self._me.course else "-", self._number, **arguments
        )

    @property
    def follows_others(self) -> bool:
        return True

    def actions(self) -> Actions:
        return {name: each for name, each in super().actions().items() if name in _ONLY_LOOKING}

    def recall(self, memo: str) -> None:
        """The course has the work."""

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if self._is_closed and name not in _ONLY_LOOKING:
            raise RefusalError(say("closed"))
        if not (move and move in self._stored().recent_moves):
            self._move = move
            super().perform(name, args)
        self._me.answer_once_saved()

    def catch_up(self) -> None:
        """The student may have gone on elsewhere, and this device may have changed hands."""
        self._problem = "" if self._task else say("no-task")
        self.arrived = self._me.has_presented and not self._problem
        work = self._stored()
        if work.homework != self.state:
            self.state = work.homework
            self.check_work()
        elif work.homework.revision and work.shares is None:
            self._store()  # its marks were waiting for long work
        super().catch_up()

    def write(self, **fields: object) -> None:
        before = self.state
        if not self._is_closed:
            super().write(**fields)
        if self.state != before:
            self._store()

    def view(self) -> View:
        closed: Words = say("closed") if self._is_closed else ""
        context = {"in_course": True, "identity": self._me.identity(), "home": self._me.home}
        view = super().view() | View(context | {"lms_notice": closed})
        data = {
            key: each
            for key, each in view.data.items()
            if key not in ("homework", "memo", "lacks_task")
        }
        return View(view.context, view.pictures, data)

    @property
    def _task(self) -> Task | None:
        course = self._me.course
        return course.record.tasks.get(self._number) if course and not course.is_deleted else None

    @property
    def _is_closed(self) -> bool:
        return self._task is not None and self._task.is_closed(self._me.rooms.clock())

    def _stored(self) -> Work:
        course, student = self._me.course, self._me.student
        if not (course and student and self._task):
            return Work(Homework())
        own = (work for work in course.works(self._number, student) if not work.file)
        return next(own, Work(Homework(self.assignment.id, alias(course.students[student].alias))))

    def _store(self) -> None:
        course, before, marks = self._me.course, self._stored(), self.marks()
        assert course
        shares = shares_of(marks) if len(marks) == len(self.assignment.parts) else None
        recent = tuple(dict.fromkeys((*before.recent_moves, self._move)))[-_RECENT_MOVES:]
        if (work := Work(self.state, "", shares, recent)) != before:
            others = [
                each for each in course.works(self._number, self._me.student) if each != before
            ]
            course.put_works(self._number, self._me.student, [work, *others])


class CourseTaskPage(_InCourse, TaskPage):
    slug = enrolment.TASK
    opened_by = _TASK
    looks_like = TaskPage


class CourseChallengePage(_InCourse, ChallengePage):
    slug = enrolment.CHALLENGE
    opened_by = _CHALLENGE
    looks_like = ChallengePage
