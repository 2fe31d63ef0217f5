"""What one cell of the gradebook opens: a student's work, played again."""

from collections.abc import Iterator
from typing import Any

from corta_el_plano.language import Words
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.plane.partition import Partition
from corta_el_plano.teaching.classroom.model.plan import ROUNDS, STOPS
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Seat
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.grades import best
from corta_el_plano.teaching.homework.marks import Compute, mark, of_scene
from corta_el_plano.teaching.homework.teacher import marking


def in_task(course: Course, task: int, student: int, compute: Compute) -> dict[str, Any]:
    """For homework's work.html. It may raise NotReadyError, as `in_class` may."""
    works = course.works(task, student)
    work, assignment = best(works), course.record.tasks[task].assignment
    marks = {part: mark(assignment, part, work.homework, compute) for part in assignment.parts}
    trees = marking.own_trees(marking.Row(work.file, work.homework, "only", marks, assignment))
    sources = [work, *(each for each in works if each is not work)]
    return {
        "marks": marks,
        "trees": [marking.drawn(*each) for each in trees],
        "sources": sources,
        "titles": assignment.titles,
    }


def in_class(room: Room, student: int, compute: Compute) -> dict[str, Any]:
    seats = [seat for seat in room.students if seat.record.student == student]
    runs = {
        name: SceneRun(kind, _answer(room, seats, name), None, compute)
        for name, kind in room.kinds.items()
    }
    titles = {name: kind.title for name, kind in room.kinds.items()}
    marks = {name: of_scene(run) for name, run in runs.items()}
    trees = [marking.drawn(*each) for each in _trees(seats, runs)]
    return {"marks": marks, "trees": trees, "sources": [], "titles": titles}


def _answer(room: Room, seats: list[Seat], scene: str) -> Answer:
    """Two students who were merged had a seat each."""
    seat = max(
        seats, key=lambda each: (each.mark(scene).right_at_first, scene in each.record.answers)
    )
    return room.answer_of(seat, scene)


def _trees(seats: list[Seat], runs: dict[str, SceneRun]) -> Iterator[tuple[Words, Partition]]:
    for run in runs.values():
        if run.answer.edits and (tree := marking.tree_in(run)):
            yield run.scene.title, tree
    for name, round in ROUNDS.items():
        for entry in filter(None, (seat.entry(round) for seat in seats if round > 1)):
            yield STOPS[name].title, entry.partition
