"""The gradebook's figures, from the marks that rooms and tasks store. docs/course.md has the rules.

Every mark is a share of 1, until it is written on the teacher's scale.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from corta_el_plano.language import Words
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.script import SceneType
from corta_el_plano.teaching.classroom.model import scores
from corta_el_plano.teaching.classroom.model.plan import ENTRANCE
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.records import Student, Work
from corta_el_plano.teaching.exercises.scenes import BUILT_IN
from corta_el_plano.teaching.exercises.short_test import change
from corta_el_plano.teaching.exercises.short_test.scene import Rights, taken

NEEDS_HELP = 0.5  # below this


class Result(NamedTuple):
    """Of a student who came to a class, or began a task."""

    shares: Mapping[str, float]  # by part, of those that they tried
    written: Mapping[str, int]  # by part, the checksum of the answer that they wrote
    is_doubtful: bool = False  # it is the best of several works, or has a classmate's name
    is_marked: bool = True
    tests: Mapping[str, Rights] = {}  # the short test's forms that they finished


@dataclass(frozen=True)
class Column:
    key: str  # a room's code, or a task's number
    title: Words
    when: float
    is_class: bool
    parts: Sequence[str]  # those that mark themselves
    topics: Mapping[str, Words]  # of those that are about one idea
    results: Mapping[int, Result]  # by student
    counts: bool  # towards the total


class Cell(NamedTuple):
    share: float | None
    counts: bool
    is_absent: bool  # they did not come, or did nothing
    is_overruled: bool
    is_to_read: bool  # a written answer awaits its mark, or the work is doubtful


class Row(NamedTuple):
    number: int
    student: Student
    cells: list[Cell]
    attended: int
    total: float | None
    struggles: list[Words]  # the ideas that went worst first


def class_column(room: Room) -> Column:
    asked = scores.questions_asked(room)
    results: dict[int, Result] = {}
    for seat in (seat for seat in room.students if seat.record.student):
        shares, written = scores.shares(seat, asked), _written(room.kinds, seat.record.answers)
        tests = taken(seat.record.answers)
        if other := results.get(seat.record.student):  # two students were merged
            better = {part: max(each, shares.get(part, 0)) for part, each in other.shares.items()}
            shares, written = shares | better, {**other.written, **written}
            tests |= other.tests
        results[seat.record.student] = Result(shares, written, tests=tests)
    title, when = room.record.plan_title, room.record.opened
    was_held = bool(results and (asked or room.record.direction.stop != ENTRANCE))
    return Column(room.code, title, when, True, [*asked], _topics(room.kinds), results, was_held)


def task_column(course: Course, number: int, works: Mapping[int, Sequence[Work]]) -> Column:
    task, results = course.record.tasks[number], {}
    kinds, parts = task.assignment.kinds, task.assignment.graded
    for student, own in works.items():
        work = best(own)
        answers, is_marked = work.homework.answers, work.shares is not None
        shares = {part: each for part, each in (work.shares or {}).items() if part in parts}
        is_doubtful = len(own) > 1 or work.is_a_classmates
        results[student] = Result(
            shares, _written(kinds, answers), is_doubtful, is_marked, taken(answers)
        )
    title = task.assignment.heading
    return Column(
        str(number), title, task.opened, False, parts, _topics(kinds), results, bool(results)
    )


def as_of_now(course: Course, column: Column) -> Column:
    """A task with a due date counts only once that has passed."""
    task = None if column.is_class else course.record.tasks[int(column.key)]
    return (
        replace(column, counts=task.is_closed(course.rooms.clock()))
        if task and task.due
        else column
    )


def best(works: Sequence[Work]) -> Work:
    return max(works, key=lambda work: (sum((work.shares or {}).values()), work.homework.revision))


def rows(students: Mapping[int, Student], columns: Sequence[Column]) -> list[Row]:
    # A written answer counts in a column once the teacher has marked anybody's.
    marked = {
        tuple(key.split("/")) for each in students.values() for key in each.marks if "/" in key
    }
    writings = [[part for key, part in marked if key == column.key] for column in columns]
    topics = {part: topic for column in columns for part, topic in column.topics.items()}
    found = []
    for number, student in students.items():
        results = [column.results.get(number) for column in columns]
        cells = [_cell(student, *each) for each in zip(columns, results, writings, strict=True)]
        counted = [cell.share for cell in cells if cell.counts and cell.share is not None]
        attended = sum(each.is_class and each.counts and number in each.results for each in columns)
        total = fmean(counted) if counted else None
        found.append(Row(number, student, cells, attended, total, _struggles(topics, results)))
    return found


def test_report(students: Mapping[int, Student], columns: Sequence[Column]) -> change.Report | None:
    """A student's first try at each form, in whichever class or task they took it."""
    tests: dict[int, dict[str, Rights]] = {number: {} for number in students}
    for column in reversed(columns):
        for number in column.results.keys() & tests.keys():
            tests[number] |= column.results[number].tests
    return change.report((students[number].name, forms) for number, forms in tests.items())


def classes_held(columns: Iterable[Column]) -> int:
    return sum(column.is_class and column.counts for column in columns)


def on_scale(share: float, scale: float) -> tuple[float, int]:
    """The grade, and the decimals that it is written with, on screen and in files."""
    return share * scale, 1 if scale >= 10 else 2


def _cell(student: Student, column: Column, result: Result | None, writings: list[str]) -> Cell:
    if column.key in student.marks:
        return Cell(student.marks[column.key], True, result is None, True, False)
    if result is None:
        is_marked = column.counts and (column.parts or writings)
        return Cell(0.0 if is_marked else None, column.counts, True, False, False)
    earned = sum(result.shares.values())
    parts, is_to_read = len(column.parts), result.is_doubtful
    for part in {*result.written, *writings}:
        key, text = f"{column.key}/{part}", result.written.get(part)
        given = 0 if text is None else student.marks.get(key)
        is_to_read |= given is None or student.read.get(key, text) != text
        earned, parts = earned + (given or 0), parts + (given is not None)
    return Cell(
        earned / parts if parts and result.is_marked else None,
        column.counts,
        False,
        False,
        is_to_read,
    )


def _struggles(topics: Mapping[str, Words], results: Sequence[Result | None]) -> list[Words]:
    """An idea that went badly once and well another day is not one."""
    best_so_far: dict[str, float] = {}
    for result in filter(None, results):
        for part, share in result.shares.items():
            if share >= best_so_far.get(part, 0):
                best_so_far[part] = share
    weak = (part for part, share in best_so_far.items() if share < NEEDS_HELP and part in topics)
    return [topics[part] for part in sorted(weak, key=best_so_far.__getitem__)]


def _written(kinds: Mapping[str, SceneType], answers: Mapping[str, Answer]) -> dict[str, int]:
    return {
        part: zlib.crc32(repr(sorted(answer.tries.items())).encode())
        for part, answer in answers.items()
        if answer.tries and part in kinds and not kinds[part].questions
    }


def _topics(kinds: Mapping[str, SceneType]) -> dict[str, Words]:
    """A teacher's own exercise has only its title."""
    return {part: kind.topic if part in BUILT_IN else kind.title for part, kind in kinds.items()}
