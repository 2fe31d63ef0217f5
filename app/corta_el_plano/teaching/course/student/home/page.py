"""`?curso=CODE`: the classes that are on, the tasks, and a way to hand in a file."""

from collections.abc import Mapping

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.aliases.names import alias
from corta_el_plano.teaching.classroom.student.seated import Nothing
from corta_el_plano.teaching.course.model import handins
from corta_el_plano.teaching.course.student import enrolment
from corta_el_plano.teaching.course.student.task.page import task_address
from corta_el_plano.teaching.homework import handin
from corta_el_plano.teaching.homework.work import tidy

say = Catalog(__name__)


class HomePage(Page[Nothing]):
    slug = enrolment.HOME
    title = say("title")
    in_header = False
    has_page_keys = False
    opened_by = enrolment.ARGUMENT
    state_type = Nothing

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        assert isinstance(visit.presence, enrolment.Enrolment)
        self._me = visit.presence
        self._me.visit_course(query[self.opened_by])

    def open(self, link: SavedWork) -> None:
        self.visit.link, self.section, self.state = link, "", Nothing()

    def address(self, saved: str) -> str:
        return (self._me.home or f"?{self.opened_by}=-") + (f"&estado={saved}" if saved else "")

    @property
    def is_ready(self) -> bool:
        return self._me.course is None or self._me.has_presented

    @property
    def follows_others(self) -> bool:
        return True

    def actions(self) -> Actions:
        return offer(self.hand_in) if self._me.student else {}

    def hand_in(self, name: str, content: bytes) -> None:
        course, file = self._me.course, tidy(name)
        assert course
        brought = handin.read(content[: handin.LARGEST_FILE], file)
        title = brought.assignment.heading
        if (task := course.task_of(brought.assignment)) is None:
            raise RefusalError(say("not-of-this-course", title=title))
        if course.record.tasks[task].is_closed(course.rooms.clock()):
            raise RefusalError(say("too-late", title=title))
        handins.take(course, task, self._me.student, file, brought.work)
        self.notice = say("handed-in", title=title)
        self._me.answer_once_saved()

    def view(self) -> View:
        course, student = self._me.course, self._me.student
        if course is None or course.is_deleted:
            return View({"course": None})
        context = {"course": course.record, "identity": self._me.identity(), "alias": ""}
        if student:
            context |= {
                "alias": alias(course.students[student].alias),
                "classes": [
                    each for each in course.classes if each.is_in_use and not each.record.ended
                ],
                "tasks": [
                    (task, task_address(course.code, number), course.works(number, student))
                    for number, task in course.record.tasks.items()
                ],
                "now": course.rooms.clock(),
                "largest_file": handin.LARGEST_FILE,
            }
        return View(context)
