"""A class's work, replayed in steps, and what the teacher learns from it."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from corta_el_plano.language import Catalog, Text, Words, shared
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.engine.scoring import Stumble
from corta_el_plano.lesson.engine.steps import OTHER
from corta_el_plano.lesson.scene_controls import long_work
from corta_el_plano.lesson.shared.cuts import CuttingScene
from corta_el_plano.live.jobs.jobs import Computation, Dataset
from corta_el_plano.live.jobs.steps import InSteps, Steps, part_of, step, steps_of
from corta_el_plano.plane.activity import ALL_PURE, HIGHEST_GAIN, Activity, own_cuts, verify
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.moves import build
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import tree_scores
from corta_el_plano.plane.thumbnail import thumbnail
from corta_el_plano.teaching.exercises.scenes import OwnScene
from corta_el_plano.teaching.homework.assignment import CHALLENGE_PARTS, TITLES, Assignment
from corta_el_plano.teaching.homework.marks import Mark, grade, mark
from corta_el_plano.teaching.homework.teacher.pile import Sheet, Standing
from corta_el_plano.teaching.homework.work import Homework

say = Catalog(__name__)


_A_STEP = 40  # students
_MOST_MISCONCEPTIONS = 8

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Batch(Dataset):
    assignment: Assignment
    sheets: Sequence[Sheet]

    def tasks(self) -> list[Computation[list[Mark]]]:
        return [Computation(mark_part, self, part) for part in self.assignment.parts]

    def rows(self, results: Sequence[list[Mark]]) -> list["Row"]:
        by_student = zip(self.sheets, zip(*results, strict=True), strict=True)
        parts = self.assignment.parts
        return [
            Row(*sheet, dict(zip(parts, marks, strict=True)), self.assignment)
            for sheet, marks in by_student
        ]


class Row(NamedTuple):
    file: str
    work: Homework
    place: Standing
    marks: dict[str, Mark]
    task: Assignment

    @property
    def out_of_ten(self) -> float | None:
        return None if (share := grade(self.task, self.marks)) is None else 10 * share

    @property
    def written(self) -> list[tuple[Words, str]]:
        return [pair for each in self.marks.values() for pair in each.written]

    @property
    def warnings(self) -> list[Text]:
        said = [say("standing", file=self.file, place=self.place)] if self.place != "only" else []
        if lost := [part for part, each in self.marks.items() if each.status == "impossible"]:
            titles = [shared("quoted", text=self.task.titles[part]) for part in lost]
            said.append(say("impossible-moves", file=self.file, parts=titles))
        return said


class Misconception(NamedTuple):
    part: str
    example: Stumble  # exercises differ, so this is one student's
    students: int
    out_of: int  # those who answered


@InSteps
def mark_part(batch: Batch, part: str) -> Steps[list[Mark]]:
    """A scene's long work is done once for the class, and only if its questions need it."""
    works, marks = [sheet.work for sheet in batch.sheets], list[Mark]()
    prepared: list[Any] = []
    while some := works[len(marks) : len(marks) + _A_STEP]:
        done = len(marks) / len(works)
        found = yield from step(done, _mark_some, batch.assignment, part, some, prepared)
        if found is None:
            for task in long_work(part):
                prepared.append((yield from part_of(done, done, steps_of(task.call))))
        else:
            marks += found
    return marks


def _mark_some(
    task: Assignment, part: str, works: Sequence[Homework], prepared: Sequence[Any]
) -> list[Mark] | None:
    """None if it needs the long work."""
    keys = [each.key for each in long_work(part)]
    known = dict.fromkeys(keys) | dict(zip(keys, prepared, strict=False))

    def compute(asked: Computation[Any]) -> Any:
        if asked.key not in known:
            known[asked.key] = asked.call()
        return known[asked.key]

    marks = []
    for work in works:
        try:
            marks.append(mark(task, part, work, compute))
        except NotReadyError:
            return None
        except Exception as error:  # an edited file must not stop the others
            _log.error("replaying %s raised %s", part, type(error).__name__)  # no student's text
            marks.append(Mark("impossible"))
    return marks


def misconceptions(rows: Sequence[Row]) -> list[Misconception]:
    """Of first tries, the commonest first. A wrong number with no known cause is not one."""
    answered: Counter[tuple[str, str]] = Counter()
    made: dict[tuple[str, str, str], list[Stumble]] = defaultdict(list)
    counted = (row for row in rows if row.place != "earlier")
    for part, each in (pair for row in counted for pair in row.marks.items()):
        answered.update((part, key) for key in each.tried)
        for stumble in each.stumbles:
            if stumble.mistake.key != OTHER:
                made[part, stumble.check.key, stumble.mistake.key].append(stumble)
    commonest = sorted(made.items(), key=lambda pair: -len(pair[1]))[:_MOST_MISCONCEPTIONS]
    return [
        Misconception(part, _most_typical(stumbles), len(stumbles), answered[part, step])
        for (part, step, _), stumbles in commonest
    ]


def _most_typical(stumbles: Sequence[Stumble]) -> Stumble:
    """One of those with the commonest pair of a wrong answer and a right one."""
    answers = [
        (str(each.check.label_of(each.mistake)), str(each.check.solution)) for each in stumbles
    ]
    return stumbles[answers.index(Counter(answers).most_common(1)[0][0])]


def own_trees(row: Row) -> Iterator[tuple[Words, Partition]]:
    """Those that the student cut, each with its part's title."""
    work, points = row.work, row.task.points
    for part, earned in row.marks.items():
        if earned.status in ("not started", "impossible"):
            continue
        if (kind := row.task.kinds.get(part)) and issubclass(kind, CuttingScene | OwnScene):
            if tree := tree_in(SceneRun(kind, work.answer(part), work.seed)):
                yield kind.title, tree
        elif (number := CHALLENGE_PARTS.get(part)) in (HIGHEST_GAIN, ALL_PURE):
            proof = next((each for each in work.proofs if each.challenge == number), None)
            if proof:
                yield TITLES[part], build(points, proof.moves)
            elif number == ALL_PURE and (unfinished := _last_by_hand(points, work.plane)):
                yield say("unfinished-tree", part=TITLES[part]), unfinished


def tree_in(run: SceneRun) -> Partition | None:
    scene = run.scene
    if isinstance(scene, CuttingScene) or (isinstance(scene, OwnScene) and scene.state.moves):
        return scene.partition if len(scene.partition.regions) > 1 else None
    return None


def _last_by_hand(points: PointSet, plane: Activity) -> Partition | None:
    try:
        verify(points, plane)
    except (ValueError, LookupError):
        return None
    cuts = own_cuts(points, plane) or plane.hand_tree
    return build(points, cuts) if cuts else None


def drawn(title: Words, partition: Partition) -> dict[str, object]:
    points = partition.points
    places = 100 * (points.X - points.bounds[:, 0]) / (points.bounds[:, 1] - points.bounds[:, 0])
    return {
        "title": title,
        "paths": thumbnail(partition.tree, points.bounds),
        "dots": list(zip(points.y.tolist(), places.round(1).tolist(), strict=True)),
        "regions": len(partition.regions),
        "scores": tree_scores(points, partition.tree),
        "diagram": diagram.of_partition(partition),
    }
