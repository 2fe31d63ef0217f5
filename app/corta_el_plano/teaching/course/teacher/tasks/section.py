"""«Tareas»: the course's tasks, and the hand-ins that a teacher drops on it."""

from collections import Counter
from typing import Any, NamedTuple

from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.qr import qr
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.model.store import Key
from corta_el_plano.teaching.course.model import handins, names, people
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.records import Due
from corta_el_plano.teaching.course.register import NEW
from corta_el_plano.teaching.course.teacher.section import Section
from corta_el_plano.teaching.homework.assignment import Assignment, kept_draft
from corta_el_plano.teaching.homework.handin import HandIn
from corta_el_plano.teaching.homework.teacher.intake import Intake

say = Catalog(__name__)

_DOUBTS_SHOWN = 8  # each has a menu of the whole list


class Doubt(NamedTuple):
    at: int  # in the pile
    file: str
    handin: HandIn
    likeliest: list[int]


class Tasks(Section):
    name, title = "tareas", say("title")

    def __init__(self, page: Page[Any], course: Course, secrets: list[str]) -> None:
        super().__init__(page, course, secrets)
        self._intake = Intake(self._sort)
        # By a file's place in the pile: whose it turned out to be, or why it was refused.
        self._settled: dict[int, int | Words] = {}

    def actions(self) -> Actions:
        own = offer(self.add_task, self.set_due, self.delete_task, self.adopt, self.assign)
        return own | self._intake.actions()

    def add_task(self, due: Due | None = None) -> None:
        if assignment := self._drafted:
            self.course.add_task(assignment, due)
            self._sort()

    def set_due(self, task: int, due: Due | None = None) -> None:
        if task in (tasks := self.course.record.tasks):
            self.course.change(tasks=tasks | {task: replace(tasks[task], due=due)})

    def delete_task(self, task: int) -> None:
        self.course.delete_task(task)

    def adopt(self, id: str) -> None:
        """The task that some of the files are of."""
        for _, each in self._intake.pile.read:
            if each.assignment.id == id:
                self.course.add_task(each.assignment)
        self._sort()

    def assign(self, at: int, student: int) -> None:
        for doubt in (each for each in self._doubts() if each.at == at):
            if student == NEW:
                [student] = people.add(
                    self.course, [people.Person.typed(doubt.handin.work.name, "")]
                )
            self.course.student(student)
            self._take(at, student)
        self._sort()

    def stored(self, key: Key) -> bool:
        return key[:2] == (self.course.code, "works")

    def view(self) -> View:
        course, pile, store = self.course, self._intake.pile, self.course.rooms.store
        foreign = Counter(each.assignment for _, each in pile.read)
        refused = [each for each in self._settled.values() if not isinstance(each, int)]
        context = {
            "tasks": course.record.tasks,
            "begun": store.works_by_task(course.code),
            "drafted": self._drafted,
            "now": course.rooms.clock(),
            "qr": qr,
            "files": len(pile),
            "arriving": self._intake.arriving,
            "taken": len(self._settled) - len(refused),
            "reports": [each.words for each in pile.problems] + refused,
            "foreign": [each for each in foreign.items() if course.task_of(each[0]) is None],
            "doubts": self._doubts(),
            "new": NEW,
        }
        return View(context, data=self._intake.data(course.code))

    @property
    def _drafted(self) -> Assignment | None:
        """The one that the teacher has left in «Tarea», unless the course has it."""
        assignment = kept_draft(self.page.visit.drafted, Assignment).ready()
        return assignment if assignment.parts and self.course.task_of(assignment) is None else None

    def _unsettled(self) -> list[tuple[int, int, str, HandIn]]:
        """Of the course's tasks: each file's place, its task, its name and its contents."""
        return [
            (at, task, file, each)
            for at, (file, each) in enumerate(self._intake.pile.read)
            if at not in self._settled and (task := self.course.task_of(each.assignment))
        ]

    def _doubts(self) -> list[Doubt]:
        return [
            Doubt(at, file, each, names.likeliest(self.course.students, each.work.name))
            for at, _, file, each in self._unsettled()[:_DOUBTS_SHOWN]
        ]

    def _sort(self) -> None:
        if not self._intake.pile.read:
            self._settled = {}
        unsettled = self._unsettled()
        tasks = {task for _, task, _, _ in unsettled}
        earlier = {task: handins.owners_so_far(self.course, task) for task in tasks}
        for at, task, _, each in unsettled:
            if student := handins.owner_of(self.course, each.work, earlier[task]):
                self._take(at, student)

    def _take(self, at: int, student: int) -> None:
        file, each = self._intake.pile.read[at]
        try:
            handins.take(
                self.course, self.course.task_of(each.assignment) or 0, student, file, each.work
            )
            self._settled[at] = student
        except RefusalError as refusal:
            self._settled[at] = refusal.words
