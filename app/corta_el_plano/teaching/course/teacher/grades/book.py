"""The gradebook's columns. They are read one at a time, so that a live class goes on."""

from collections.abc import Callable

from msgspec.structs import replace

from corta_el_plano.lesson.scene_controls import long_work
from corta_el_plano.live.jobs.jobs import Jobs
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Seat, mark_of
from corta_el_plano.teaching.classroom.model.store import Key
from corta_el_plano.teaching.course.model import grades
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.grades import Column
from corta_el_plano.teaching.course.model.handins import shares_of
from corta_el_plano.teaching.homework.teacher.marking import Batch
from corta_el_plano.teaching.homework.teacher.pile import Sheet

_PAUSE_SECONDS = 0.003  # a message takes a dozen turns of the loop to come in and go out


class Book:
    def __init__(self, course: Course, jobs: Jobs, on_read: Callable[[], None]) -> None:
        self._course, self._jobs, self._on_read = course, jobs, on_read
        self._columns: dict[str, Column] = {}
        self._stale: set[str] = set()
        self._is_reading = self._has_just_read = self._is_closed = False
        # By column, the work that has no marks yet: hand-ins, or answers that needed long work.
        self._unmarked: dict[str, tuple[Batch, list[int]] | None] = {}

    def stored(self, key: Key) -> bool:
        """Returns whether it changes a column."""
        is_work = key[:2] == (self._course.code, "works")
        changed = {str(key[2]) if is_work else key[0]} & self._columns.keys()
        self._stale |= changed
        return bool(changed)

    def refresh(self) -> None:
        """Read what has changed. It tells `on_read` once, at the end."""
        if self._has_just_read:  # this is the redraw that it asked for
            self._has_just_read = False
        elif not self._is_reading and self._next(self._keys()):
            self._is_reading = True
            self._course.rooms.loop.later(0, self._read_next)

    def columns(self) -> list[Column] | None:
        """In the order of the term. None until each has been read once."""
        keys = self._keys()
        if not self._columns.keys() >= set(keys):
            return None
        found = (grades.as_of_now(self._course, self._columns[key]) for key in keys)
        return sorted(found, key=lambda column: column.when)

    def read_all(self) -> None:
        while key := self._next(self._keys()):
            self._read(key)

    @property
    def is_marked(self) -> bool:
        return not self._unmarked

    def mark_overdue(self) -> None:
        for key, waiting in list(self._unmarked.items()):
            if waiting:
                self._mark_task(int(key), *waiting)
            elif room := self._course.rooms.find(key):
                self._mark_class(room)

    def ask_for_marks(self) -> None:
        """A render must ask for the long work that `mark_overdue` waits for."""
        for key, waiting in self._unmarked.items():
            room = None if waiting else self._course.rooms.find(key)
            scenes = {name for seat in room.students for name in _overdue(seat)} if room else ()
            self._jobs.results(
                waiting[0].tasks() if waiting else [t for n in scenes for t in long_work(n)]
            )

    def close(self) -> None:
        self._is_closed = True
        for key in list(self._unmarked):
            self._forget_unmarked(key)

    def _keys(self) -> list[str]:
        return [*(each.code for each in self._course.classes), *map(str, self._course.record.tasks)]

    def _next(self, keys: list[str]) -> str:
        return next((key for key in keys if key in self._stale or key not in self._columns), "")

    def _read_next(self, done: frozenset[str] = frozenset()) -> None:
        """Each once, since a live class's column is stale again at once."""
        if self._is_closed:
            return
        if key := self._next([key for key in self._keys() if key not in done]):
            self._read(key)
            self._course.rooms.loop.later(_PAUSE_SECONDS, lambda: self._read_next(done | {key}))
        else:
            self._is_reading, self._has_just_read = False, True
            self._on_read()

    def _read(self, key: str) -> None:
        self._stale.discard(key)
        self._forget_unmarked(key)
        if key.isdecimal():
            works = self._course.all_works(int(key))
            self._columns[key] = grades.task_column(self._course, int(key), works)
            overdue = [(n, w) for n, own in works.items() for w in own if w.shares is None]
            if overdue:
                sheets = [Sheet(work.file, work.homework) for _, work in overdue]
                assignment = self._course.record.tasks[int(key)].assignment
                self._unmarked[key] = Batch(assignment, sheets), [n for n, _ in overdue]
        elif room := self._course.rooms.for_grades(key):
            self._columns[key] = grades.class_column(room)
            if any(map(_overdue, room.students)):
                self._unmarked[key] = None
        else:  # the file has failed, and the page says so
            self._columns[key] = Column(key, key, 0, True, (), {}, {}, counts=False)

    def _mark_task(self, task: int, batch: Batch, students: list[int]) -> None:
        if results := self._jobs.results(batch.tasks()):
            for student, row in zip(students, batch.rows(results), strict=True):
                works = [
                    replace(work, shares=shares_of(row.marks))
                    if work.homework == row.work
                    else work
                    for work in self._course.works(task, student)
                ]
                self._course.put_works(task, student, works)
            self._forget_unmarked(str(task))

    def _mark_class(self, room: Room) -> None:
        for seat in room.students:
            for scene in _overdue(seat):
                if mark := mark_of(
                    room.kinds[scene], seat.record.answers[scene], self._jobs.result
                ):
                    room.write(seat, marks=seat.record.marks | {scene: mark})

    def _forget_unmarked(self, key: str) -> None:
        if waiting := self._unmarked.pop(key, None):
            self._jobs.pool.forget(waiting[0])


def _overdue(seat: Seat) -> set[str]:
    return seat.record.answers.keys() - seat.record.marks.keys()
