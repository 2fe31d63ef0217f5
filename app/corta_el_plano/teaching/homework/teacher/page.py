"""«Tarea». The link keeps the task being written; the hand-ins last only as long as the page."""

from collections.abc import Mapping
from typing import Annotated, Literal

import param
from msgspec import Meta, Struct

from corta_el_plano.common import addresses
from corta_el_plano.common.qr import qr
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.script import CHAPTERS, SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.homework import handin
from corta_el_plano.teaching.homework.assignment import (
    CHALLENGE_PARTS,
    LONGEST_NOTE,
    LONGEST_TITLE,
    TITLE,
    TITLES,
    Assignment,
    Note,
    Title,
)
from corta_el_plano.teaching.homework.marks import UNMARKED
from corta_el_plano.teaching.homework.teacher import marking, table
from corta_el_plano.teaching.homework.teacher.intake import Intake
from corta_el_plano.teaching.homework.teacher.marking import Batch, Row
from corta_el_plano.teaching.homework.teacher.pile import Problem

say = Catalog(__name__)


LONGEST_ADDRESS = 200
Address = Annotated[str, Meta(max_length=LONGEST_ADDRESS)]

_GROUPS = [(chapter.title, [scene.name for scene in chapter.scenes]) for chapter in CHAPTERS]
_GROUPS.append((say("challenges"), list(CHALLENGE_PARTS)))
GROUPS = {f"grupo-{number}": group for number, group in enumerate(_GROUPS, 1)}


class Draft(Struct, frozen=True, omit_defaults=True):
    mode: Literal["preparar", "corregir"] = "preparar"
    title: Title = ""
    note: Note = ""
    parts: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    address: Address | None = None  # None is the one at which the teacher found the app

    @property
    def assignment(self) -> Assignment:
        scenes = tuple(name for name in SCENES if name in self.parts)
        numbers = tuple(number for part, number in CHALLENGE_PARTS.items() if part in self.parts)
        return Assignment(self.title.strip(), self.note.strip(), scenes, numbers)


class HomeworkPage(Page[Draft]):
    slug = "tarea"
    is_for_teachers = True
    title = TITLE
    state_type = Draft
    options = frozenset({"mode", "title", "note", "address"})

    seen_at = param.String()
    picked = param.String(doc="The id of the task to mark, among those that the files name.")
    shown = param.Integer(default=-1, doc="The row whose details are on show.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._intake = Intake(self._sort)
        self._batch: Batch | None = None
        self._problems: list[Problem] = []

    def actions(self) -> Actions:
        marks = offer(self.pick, self.show) | self._intake.actions()
        return offer(self.set, self.arrive, self.choose, self.download_marks) | marks

    def arrive(self, base: str) -> None:
        self.seen_at = base[:LONGEST_ADDRESS] or "?"

    def choose(self, name: str, value: bool) -> None:
        """A part, or a whole group."""
        named = set(GROUPS[name][1] if name in GROUPS else [name])
        chosen = named.union(self.state.parts) if value else set(self.state.parts) - named
        self.change(parts=tuple(part for part in TITLES if part in chosen))

    def pick(self, value: str) -> None:
        self.picked = value
        self._sort()

    def show(self, row: int) -> None:
        self.shown = row

    def download_marks(self) -> None:
        if self._batch and (rows := self._rows()):
            assignment = self._batch.assignment
            name = handin.plain_name(say("marks-file", title=assignment.heading)) + ".csv"
            self.visit.send_file(name, table.as_csv(assignment, rows, self._problems))

    def close(self) -> None:
        if self._batch:
            self.jobs.pool.forget(self._batch)

    def view(self) -> View:
        data = self._intake.data(self.slug, bool(self.seen_at))
        context = self._marking() if self.state.mode == "corregir" else self._preparing()
        context |= {"titles": TITLES, "scenes": SCENES}
        return View(context, data=data)

    def _preparing(self) -> dict[str, object]:
        assignment = self.state.assignment
        typed = self.seen_at if self.state.address is None else self.state.address
        base = addresses.tidied(typed)
        reach = addresses.reach(base) if base else None
        link = base + assignment.address if base and assignment.parts else ""
        warnings = {
            "this computer": say("address-local"),
            "this network": say("address-private"),
            None: say("address-bad"),
        }
        return {
            "assignment": assignment,
            "to_course": links.address("curso", "", ver="tareas"),
            "groups": GROUPS,
            "longest": {"title": LONGEST_TITLE, "note": LONGEST_NOTE, "address": LONGEST_ADDRESS},
            "address": typed,
            "warning": warnings.get(reach, "") if reach or self.seen_at else "",
            "link": link,
            "qr": qr(link) if link and reach != "this computer" else "",
        }

    def _marking(self) -> dict[str, object]:
        rows = self._rows()
        reports = [each.words for each in self._problems]
        reports += [each for row in rows for each in row.warnings]
        shown = rows[self.shown] if 0 <= self.shown < len(rows) else None
        return {
            "files": len(self._intake.pile),
            "arriving": self._intake.arriving,
            "assignment": self._batch.assignment if self._batch else None,
            "assignments": self._intake.pile.assignments(),
            "reports": reports,
            "rows": rows,
            "unmarked": UNMARKED,
            "misconceptions": marking.misconceptions(rows),
            "shown": shown,
            "place": self.shown,
            "trees": [marking.drawn(*each) for each in marking.own_trees(shown)] if shown else [],
        }

    def _rows(self) -> list[Row]:
        if self._batch is None or self._intake.arriving:
            return []
        results = self.jobs.results(self._batch.tasks())
        return self._batch.rows(results) if results else []

    def _sort(self) -> None:
        """The task to mark is the one picked, or the one being written, or the commonest."""
        self.close()
        found = {each.id: each for each, _ in self._intake.pile.assignments()}
        wanted = (self.picked, self.state.assignment.id, *found)
        assignment = next((found[each] for each in wanted if each in found), None)
        sheets, self._problems = self._intake.pile.sorted_for(assignment)
        self._batch, self.shown = Batch(assignment, sheets) if assignment else None, -1
