"""One student in a room: their answers, their sample, their cuts and the server's scores."""

import dataclasses
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text
from corta_el_plano.lesson.engine import scoring
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import HELP, SceneRun
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.engine.scoring import FINISHED, Status
from corta_el_plano.lesson.script import PLAYABLE, SceneType
from corta_el_plano.lesson.shared.chain import Gap
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.plane.activity import Activity, verify
from corta_el_plano.plane.moves import Cut, Grow, build
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import Scores, score
from corta_el_plano.plane.trials import gain_of
from corta_el_plano.teaching.classroom.aliases.names import alias
from corta_el_plano.teaching.classroom.model.plan import Round
from ensembles.arrays import Ints
from ensembles.base.draws import bootstrap_samples, first_seed
from ensembles.forest.voters import count_repeats

say = Catalog(__name__)


UPDATES_A_SECOND = 5
BURST = 60  # a phone that was offline sends all its moves at once


class Notebook(Struct, frozen=True, omit_defaults=True):
    """A student's work in the rounds."""

    first_cut: Cut | None = None
    own_tree: Activity = Activity()
    forest_tree: Activity = Activity()


class Mark(Struct, frozen=True, omit_defaults=True):
    """What the server made of a scene's answer, kept so that a grid need not replay them all."""

    status: Status = "not started"
    checks: int = 0
    right_at_first: int = 0
    at_surprise: bool = False  # they have come as far as the new points

    @property
    def is_finished(self) -> bool:
        return self.status in FINISHED


def status_words(status: Status) -> Text:
    return say("status", status=status.replace(" ", "-"))


def mark_of(
    kind: SceneType, answer: Answer, compute: Callable[[Computation[Any]], Any]
) -> Mark | None:
    """Of the answer as it stands, whatever the teacher still hides. None if it awaits long work."""
    with suppress(NotReadyError):
        run = SceneRun(kind, answer, None, compute)
        result, at_surprise = scoring.score(run), any(each.step.is_surprise for each in run.reached)
        return Mark(result.status, result.checks, result.right_at_first, at_surprise)
    return None


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    """All that is stored of a student. Its fields, and those of its parts, are a stored format."""

    ticket: str  # hashed
    seed: int
    notebook: Notebook = Notebook()
    answers: dict[str, Answer] = {}
    marks: dict[str, Mark] = {}
    scene: str = ""  # where they are within a range
    stumps: dict[int, Gap] = {}  # by the length of the class's chain
    removed: bool = False
    # A move whose reply was lost comes again on the next connection.
    recent_moves: tuple[str, ...] = ()
    student: int = 0  # in a course's class, their number in its list


def read_seat(stored: bytes) -> SeatRecord:
    return up_to_date(msgspec.json.decode(stored, type=SeatRecord))


class _Marked(Struct):
    ticket: str
    answers: dict[str, msgspec.Raw] = {}
    marks: dict[str, Mark] = {}
    removed: bool = False
    student: int = 0


def read_marks(scenes: Collection[str], stored: bytes) -> SeatRecord:
    """Quicker, since it has only the answers to these scenes and those that lack a mark."""
    seat = msgspec.json.decode(stored, type=_Marked)
    answers = {
        scene: msgspec.json.decode(answer, type=Answer)
        for scene, answer in seat.answers.items()
        if scene in scenes or scene not in seat.marks
    }
    return SeatRecord(
        seat.ticket,
        0,
        answers=answers,
        marks=seat.marks,
        removed=seat.removed,
        student=seat.student,
    )


def up_to_date(record: SeatRecord) -> SeatRecord:
    """The first release stored "right later" for those who were shown an answer too."""
    shown = {
        scene: replace(mark, status="shown")
        for scene, mark in record.marks.items()
        if mark.status == "right later" and _was_shown(scene, record.answers.get(scene, Answer()))
    }
    return replace(record, marks=record.marks | shown) if shown else record


def _was_shown(scene: str, answer: Answer) -> bool:
    """A check gives its answer away at the third try. Nothing is computed to find out."""
    third_tries = [tries[2] for tries in answer.tries.values() if len(tries) > 2]
    if not third_tries or HELP in third_tries:
        return bool(third_tries)
    with suppress(ValueError, LookupError):
        mark = mark_of(PLAYABLE[scene], answer, lambda _: None)
        return mark is not None and mark.status == "shown"
    return False


@dataclass(frozen=True, eq=False)
class Entry:
    """A tree handed in. It is scored on the room's points, whatever sample it grew on."""

    partition: Partition
    points: PointSet

    @cached_property
    def on_training(self) -> Ints:
        return self.partition.tree.predict(self.points.X)

    @cached_property
    def on_new(self) -> Ints:
        return self.partition.tree.predict(self.points.X_new)

    @cached_property
    def scores(self) -> Scores:
        return score(self.points, self.on_training, self.on_new)


class Seat:
    def __init__(self, number: int, record: SeatRecord, points: PointSet) -> None:
        self.number, self.record = number, record
        self.tabs: set[Callable[[], None]] = set()
        self._points = points
        self._entries: dict[Round, tuple[object, Entry]] = {}
        self._allowance, self._counted_at = float(BURST), 0.0

    @cached_property
    def alias(self) -> str:
        return alias(self.number)

    @property
    def notebook(self) -> Notebook:
        return self.record.notebook

    def mark(self, scene: str) -> Mark:
        return self.record.marks.get(scene) or Mark()

    @cached_property
    def repeats(self) -> Ints:
        """How many times this student's bootstrap sample drew each point."""
        sample = bootstrap_samples(first_seed(self.record.seed), len(self._points.y))
        return count_repeats(sample).ravel()

    @cached_property
    def sample(self) -> PointSet:
        points = self._points
        rows = np.repeat(np.arange(len(points.y)), self.repeats)
        return dataclasses.replace(points, X=points.X[rows], y=points.y[rows], drawn_from=points)

    @property
    def has_work(self) -> bool:
        return bool(self.notebook != Notebook() or self.record.answers or self.record.stumps)

    @property
    def first_gain(self) -> float:
        whole, cut = build(self._points, ()), self.notebook.first_cut
        return gain_of(whole, whole.regions[0], cut.axis, cut.threshold, "gini") if cut else 0.0

    def points_in(self, round: Round) -> PointSet:
        return self.sample if round == Round.FOREST else self._points

    def tree_in(self, round: Round) -> Activity:
        return self.notebook.forest_tree if round == Round.FOREST else self.notebook.own_tree

    def has_cut_in(self, round: Round) -> bool:
        is_first = round == Round.FIRST_CUT
        return bool(self.notebook.first_cut if is_first else self.tree_in(round).done)

    def entry(self, round: Round) -> Entry | None:
        """None until the student has cut."""
        moves = self.tree_in(round).done
        if not moves:
            return None
        if round not in self._entries or self._entries[round][0] != moves:
            self._entries[round] = moves, Entry(build(self.points_in(round), moves), self._points)
        entry = self._entries[round][1]
        return entry if len(entry.partition.regions) > 1 else None

    def with_tree(self, round: Round, state: Activity) -> Notebook:
        field = "forest_tree" if round == Round.FOREST else "own_tree"
        # The main page's memory of earlier attempts has no use here.
        return replace(self.notebook, **{field: replace(state, attempts=(), hand_tree=())})

    def spend_update(self, now: float) -> None:
        earned = (now - self._counted_at) * UPDATES_A_SECOND
        self._allowance, self._counted_at = min(BURST, self._allowance + max(earned, 0)), now
        if self._allowance < 1:
            raise RefusalError(say("too-fast", rate=UPDATES_A_SECOND))
        self._allowance -= 1

    def restore(self, notebook: Notebook) -> None:
        """Take what a browser kept. Raises ValueError, changing nothing, if it is impossible."""
        trees = {Round.OWN_TREE: notebook.own_tree, Round.FOREST: notebook.forest_tree}
        for round, state in trees.items():
            if any(isinstance(move, Grow) for move in state.moves):
                raise ValueError("a room's trees are cut by hand")
            verify(self.points_in(round), state)
        if notebook.first_cut:
            build(self._points, (notebook.first_cut,))
        self.record = replace(self.record, notebook=notebook)
