"""«Lista»: the students, how they get in, and their slips."""

from typing import Any

from markupsafe import Markup

from corta_el_plano.common.qr import qr
from corta_el_plano.language import Catalog
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.aliases.names import alias
from corta_el_plano.teaching.course.model import people
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.people import Person
from corta_el_plano.teaching.course.teacher.section import Section
from corta_el_plano.teaching.course.teacher.students.importing import LARGEST_LIST, Importing

say = Catalog(__name__)


def _slip_qrs(link: str, codes: tuple[str, ...]) -> list[Markup]:
    return [qr(f"{link}#codigo={code}") for code in codes]


class Students(Section):
    name, title = "lista", say("title")

    def __init__(self, page: Page[Any], course: Course, secrets: list[str]) -> None:
        super().__init__(page, course, secrets)
        self._importing = Importing(page, course)
        self._picked = 0
        self._slips: list[int] = []  # whose are on show

    def actions(self) -> Actions:
        own = offer(self.add, self.pick, self.edit, self.merge, self.undo_claim, self.shut_out)
        return (
            own | offer(self.erase, self.ask_for_code, self.show_slips) | self._importing.actions()
        )

    def add(self, name: str, id: str = "") -> None:
        people.add(self.course, [Person.typed(name, id)])

    def pick(self, number: int) -> None:
        self._picked = number

    def edit(self, number: int, name: str, id: str) -> None:
        people.rename(self.course, number, Person.typed(name, id))

    def merge(self, number: int, student: int) -> None:
        people.merge(self.course, number, student)
        self._picked = student

    def undo_claim(self, number: int) -> None:
        people.undo_claim(self.course, number)

    def shut_out(self, number: int) -> None:
        people.shut_out(self.course, number)

    def erase(self, number: int) -> None:
        people.erase(self.course, number)

    def ask_for_code(self, value: bool) -> None:
        self.course.change(needs_code=value)

    def show_slips(self, numbers: list[int]) -> None:
        self._slips = numbers

    def close(self) -> None:
        self._importing.discard_list()

    def view(self) -> View:
        students = self.course.students
        slips = [students[number] for number in self._slips if number in students]
        codes = tuple(each.slip for each in slips)
        context = {
            "students": students,
            "alias": alias,
            "picked": self._picked if self._picked in students else 0,
            "slips": slips,
            "qrs": lambda link: self.page.jobs.result(Computation(_slip_qrs, link, codes)),
            "largest_list": LARGEST_LIST,
        }
        return View(context | self._importing.context())
