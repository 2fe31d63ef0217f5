"""What a student's two pages share: whose work it is, and getting it to where it is kept.

The work is never in the address, which ends up in histories and logs, and so it cannot crowd out
the student's own. The browser keeps it, and page.js brings it back to each new page.
"""

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlencode

import param
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.packing import NewerError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.scene_controls import conflict
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.homework import handin
from corta_el_plano.teaching.homework.assignment import (
    ARGUMENT,
    BY_ID,
    CHALLENGE_PARTS,
    TITLE,
    Assignment,
    from_token,
    packing,
)
from corta_el_plano.teaching.homework.lms import Attempt, Learner
from corta_el_plano.teaching.homework.marks import Mark, mark
from corta_el_plano.teaching.homework.work import Homework, joined, name_key, tidy

say = Catalog(__name__)


class WorkPage(Page[Homework]):
    title = TITLE
    in_header = False
    may_be_framed = True
    has_page_keys = False
    state_type = Homework

    arrived = param.Boolean(doc="The browser has said what it keeps.")
    is_assumed = param.Boolean(doc="The student is taken to be whoever used this browser last.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._token = query.get(ARGUMENT, "")
        self._problem: Words = ""
        self._kept: list[Homework] = []  # of everyone who has used this browser
        self.lms: Attempt | None = None
        self._marks: dict[str, tuple[object, Mark]] = {}
        self.assignment = Assignment()  # which it stays until a large task's contents come
        try:
            self.assignment = self._assignment_in(query)
        except ValueError as error:
            is_newer = isinstance(error, NewerError)
            self._problem = say("link-newer" if is_newer else "link-damaged")

    def _assignment_in(self, query: Mapping[str, str]) -> Assignment:
        return Assignment() if self._token.startswith(BY_ID) else from_token(self._token)

    @property
    def _task_id(self) -> str:
        return self.assignment.id if self.assignment.parts else self._token.removeprefix(BY_ID)

    def bring_task(self, content: bytes, name: str = "") -> None:
        """A large task, from the site, this browser or the file that its teacher gave out."""
        brought = handin.task_in(content, tidy(name))
        if brought.id != self._task_id:
            raise RefusalError(handin.of_another_task(tidy(name), brought, None))
        self.assignment, self.visit.outbox["large_task"] = brought, brought.packed
        self.check_work()

    def open(self, link: SavedWork) -> None:
        self.visit.link, self.section, self.state = link, "", Homework()

    def address_with(self, **arguments: str) -> str:
        query = {ARGUMENT: self._token or "-", **arguments}
        return "?" + urlencode({name: value for name, value in query.items() if value})

    @property
    def is_ready(self) -> bool:
        return bool(self.arrived or self._problem)

    @property
    def is_working(self) -> bool:
        return bool(self.arrived and self.state.name and self.assignment.parts)

    def actions(self) -> Actions:
        return offer(self.arrive, self.enter_lms, self.bring_task)

    def recall(self, memo: str) -> None:
        if work := self._read(memo):
            self.state = work

    def arrive(self, kept: list[str], last: str) -> None:
        """`last` is who used this browser last. An open page knows better."""
        if self.lms:
            return
        last = "" if self.arrived else last
        self._kept = [work for text in kept if (work := self._read(text))]
        name = self.state.name or next((w.name for w in self._kept if w.student == last), "")
        self.arrived = True
        if name:
            self.is_assumed |= not self.state.name
            self.take_up(name)

    def enter_lms(self, learner: Learner) -> None:
        """Only this attempt's copies count: others may be a namesake's, or from before a reset."""
        if not self.lms:
            self.state = Homework()
        stored = self._read(learner.state)
        self._kept = [work for work in (*map(self._read, learner.copies), stored) if work]
        self.lms, self.arrived = Attempt(learner, self.assignment, stored is not None), True
        name = self._kept[-1].name if self._kept else learner.natural_name
        if name_key(name):
            self.take_up(name)

    def take_up(self, name: str, *others: Homework) -> None:
        """That student's work, from every copy of it. Whoever was working keeps theirs."""
        self._kept.insert(0, self.state)
        copies = [*self._kept, *others, Homework(self._task_id, name)]
        own = [work for work in copies if work.student == name_key(name)]
        self.state = joined(own)
        if scenes := record.new_conflicts(self.state.answers, *(work.answers for work in own)):
            self.notice = conflict(scenes, self.assignment.kinds)
        self.check_work()

    def put_away(self) -> None:
        self._kept.insert(0, self.state)
        self.state, self.is_assumed = Homework(), False

    def check_work(self) -> None:
        """Mend whatever this page could not show."""

    def write(self, **fields: object) -> None:
        if replace(self.state, **fields) != self.state:
            self.state = self.state.changed(**fields)

    def marks(self) -> dict[str, Mark]:
        """Without the parts that wait for long work."""
        work, found = self.state, {}
        for part in self.assignment.parts:
            source = work.seed, work.proofs if part in CHALLENGE_PARTS else work.answers.get(part)
            with suppress(NotReadyError):
                if part not in self._marks or self._marks[part][0] != source:
                    self._marks[part] = source, mark(self.assignment, part, work, self.jobs.result)
                found[part] = self._marks[part][1]
        return found

    def view(self) -> View:
        marks = self.marks() if self.is_working else {}
        data: dict[str, object] = {}
        if not self._problem:
            task, student = self._task_id, self.state.student
            data["homework"] = {"task": task, "student": student, "arrived": self.arrived}
            data["lacks_task"] = not self.assignment.parts
        if self.state.name:
            data["memo"] = packing.pack(self.state)
        context = {
            "assignment": self.assignment,
            "problem": self._problem,
            "arrived": self.arrived,
            "in_lms": self.lms is not None,
            "in_course": False,
            "marks": marks,
            "lms_notice": "",
            "address_with": self.address_with,
        }
        view = View(context, data=data)
        return view | self.lms.view(self.state, marks, self.jobs.result) if self.lms else view

    def _read(self, text: str) -> Homework | None:
        try:
            work = packing.unpack(text, Homework) if text else Homework()
        except ValueError:
            self.visit.alert = say("work-unreadable")
            return None
        return work if work.task == self._task_id and work.student else None
