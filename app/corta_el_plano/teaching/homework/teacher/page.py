"""«Tarea». The link keeps the task being written; the hand-ins last only as long as the page."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal

import param
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from corta_el_plano.common import addresses
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.qr import qr
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import exact
from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.retired.migration import current_name
from corta_el_plano.lesson.script import CHAPTERS, PLAYABLE, SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.chooser import DataChooser
from corta_el_plano.own_data.sources import point_sets
from corta_el_plano.pages import catalog
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.exercises import exercise
from corta_el_plano.teaching.exercises.exercise import frozen_work, unpacked
from corta_el_plano.teaching.exercises.scenes import BUILT_IN
from corta_el_plano.teaching.exercises.short_test.scene import AFTER, BEFORE, TESTS
from corta_el_plano.teaching.homework import handin
from corta_el_plano.teaching.homework.assignment import (
    CHALLENGE_PARTS,
    LONGEST_NOTE,
    LONGEST_TITLE,
    TITLE,
    TITLES,
    Assignment,
    KeptDraft,
    Note,
    Title,
    kept_draft,
)
from corta_el_plano.teaching.homework.paper.grid import Grid
from corta_el_plano.teaching.homework.paper.sheets import sheets
from corta_el_plano.teaching.homework.teacher import marking, table
from corta_el_plano.teaching.homework.teacher.intake import Intake
from corta_el_plano.teaching.homework.teacher.marking import Batch, Row
from corta_el_plano.teaching.homework.teacher.own import OwnExercises
from corta_el_plano.teaching.homework.teacher.pile import Problem
from corta_el_plano.teaching.homework.work import tidy

say = Catalog(__name__)


LONGEST_ADDRESS = 200
_LONGEST_QR = 1500  # a phone cannot read a denser one
_LONGEST_TYPED = {
    "short": exercise.LONGEST_TITLE,
    "text": exercise.LONGEST_TEXT,
    "option": exercise.LONGEST_OPTION,
}
Address = Annotated[str, Meta(max_length=LONGEST_ADDRESS)]

_GROUPS = [(chapter.title, [scene.name for scene in chapter.scenes]) for chapter in CHAPTERS]
_GROUPS.append((say("challenges"), list(CHALLENGE_PARTS)))
_GROUPS.append((TESTS[BEFORE].topic, list(TESTS)))
_ORDER = [BEFORE, *sorted(PLAYABLE, key=lambda name: list(SCENES).index(current_name(name))), AFTER]
GROUPS = {f"grupo-{number}": group for number, group in enumerate(_GROUPS, 1)}


class Draft(Struct, frozen=True, omit_defaults=True):
    mode: Literal["preparar", "imprimir", "corregir"] = "preparar"
    title: Title = ""
    note: Note = ""
    parts: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    address: Address | None = None  # None is the one at which the teacher found the app
    counts_mastery: bool = False
    versions: Literal[1, 2, 4] = 1
    with_plane: bool = True
    with_dice: bool = False

    @property
    def assignment(self) -> Assignment:
        """Without the teacher's own exercises and data, which a link has no room for."""
        scenes = tuple(name for name in _ORDER if name in self.parts)
        numbers = tuple(number for part, number in CHALLENGE_PARTS.items() if part in self.parts)
        return Assignment(
            self.title.strip(),
            self.note.strip(),
            scenes,
            numbers,
            counts_mastery=self.counts_mastery,
        )


class HomeworkPage(Page[Draft]):
    slug = "tarea"
    is_for_teachers = True
    title = TITLE
    state_type = Draft
    options = frozenset(Draft.__struct_fields__) - {"parts"}
    borrows = ("teaching/homework/paper",)
    data: DataChooser[PointSet]

    seen_at = param.String()
    picked = param.String(doc="The id of the task to mark, among those that the files name.")
    shown = param.Integer(default=-1, doc="The row whose details are on show.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._intake = Intake(self._sort)
        self.data = DataChooser(self, point_sets(example="plano"))
        self._own = OwnExercises()
        self._frozen_points = ("", "")  # a key of the data, and the challenges' `data` for it
        self._batch: Batch | None = None
        self._problems: list[Problem] = []

    def actions(self) -> Actions:
        marks = offer(self.pick, self.show) | self._intake.actions()
        own = offer(self.set, self.arrive, self.choose, self.download_marks) | self.data.actions()
        writing = offer(self.open_task, self.save_task) | self._own.actions()
        return own | marks | (writing if self.seen_at else {})

    def section_for(self, data_key: str) -> str:
        return self.slug

    @property
    def is_ready(self) -> bool:
        return super().is_ready and bool(self.seen_at)

    @property
    def is_view_reusable(self) -> bool:
        return False

    def arrive(self, base: str, drafted: str = "", editing: str = "") -> None:
        """`drafted` is the task as this browser last had it, here or in another tab, and `editing`
        the exercise that it has half written."""
        self.seen_at, kept = base[:LONGEST_ADDRESS] or "?", kept_draft(drafted, KeptDraft)
        self._own.all, self._own.aside = kept.exercises + kept.aside, set(kept.aside)
        self._own.edit(editing)
        frozen, self.visit.frozen = self.visit.frozen, None
        if frozen:
            self.change(mode="preparar")
        if isinstance(frozen, RefusalError):
            raise frozen
        if frozen and frozen[0] == links.LESSON_SLUG:
            self.choose(frozen[1].read(links.LESSON_SLUG, Lesson).at, True)
        elif frozen:
            self._own.add_page(*frozen)

    def open_task(self, name: str, content: bytes) -> None:
        """Its parts and exercises join those that are here, so nothing is lost."""
        task = handin.task_in(content, tidy(name))
        self._own.add(*task.exercises)
        for part in task.parts:
            self.choose(part, True)
        if not (self.state.title or self.state.note):
            self.change(title=task.title, note=task.note, counts_mastery=task.counts_mastery)
        if task.data:
            self.data.switch(self.visit.link.on_data_of(unpacked(task.data)))

    def save_task(self) -> None:
        self.visit.send_file(*handin.task_file(self._drafted().ready()))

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
        drafted = self._drafted()
        task = drafted.ready()
        if self.seen_at:
            kept = KeptDraft(**asdict(drafted), aside=self._own.listed(aside=True))
            data |= {"drafted": kept.packed}
            data |= {"large_task": task.packed} if task.is_large else {}
        if self.state.mode == "corregir":
            return View(self._marking(), data=data)
        printing = self._printing(task) if self.state.mode == "imprimir" else {}
        return View(self._preparing(task) | printing, data=data)

    def _printing(self, task: Assignment) -> dict[str, object]:
        with suppress(NotReadyError):
            grid = Grid.countable(self.data.current)
            return sheets(task, self.state.versions, self.jobs.result) | {"grid": grid}
        return {}

    def _drafted(self) -> Assignment:
        task, points = self.state.assignment, self.data.current
        if task.challenges and points.key != self._frozen_points[0]:
            work = replace(self.data.frozen(replace(self.visit.link, sections={})), sections={})
            self._frozen_points = (
                points.key,
                "" if points.key == "plano" else frozen_work.pack(work),
            )
        return replace(
            task,
            exercises=self._own.listed(),
            data=self._frozen_points[1] if task.challenges else "",
        )

    def _preparing(self, assignment: Assignment) -> dict[str, object]:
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
            "longest": {"title": LONGEST_TITLE, "note": LONGEST_NOTE, "address": LONGEST_ADDRESS}
            | _LONGEST_TYPED,
            "titles": TITLES,
            "scenes": BUILT_IN,
            "own": self._own,
            "most_options": exercise.MOST_OPTIONS,
            "page_titles": catalog.TITLES,
            "exact": exact,
            "largest_file": handin.LARGEST_FILE,
            "address": typed,
            "warning": warnings.get(reach, "") if reach or self.seen_at else "",
            "link": link,
            "qr": qr(link) if 0 < len(link) <= _LONGEST_QR and reach != "this computer" else "",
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
            "titles": self._batch.assignment.titles if self._batch else {},
            "unmarked": self._batch.assignment.written if self._batch else [],
            "test": self._intake.pile.test_report(),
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
        wanted = (self.picked, self._drafted().ready().id, *found)
        assignment = next((found[each] for each in wanted if each in found), None)
        sheets, self._problems = self._intake.pile.sorted_for(assignment)
        self._batch, self.shown = Batch(assignment, sheets) if assignment else None, -1
