"""One course. Every change goes to the store, and to the pages that show it."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from cachetools import LRUCache, TTLCache
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, shared
from corta_el_plano.teaching.classroom.model.room import MOST_STUDENTS, Listener, Room
from corta_el_plano.teaching.classroom.model.rooms import Rooms, Summary
from corta_el_plano.teaching.classroom.model.seat import Seat, SeatRecord
from corta_el_plano.teaching.course.model.records import CourseRecord, Due, Student, Task, Work
from corta_el_plano.teaching.homework.assignment import Assignment

say = Catalog(__name__)

MOST_ACTIVITIES = 100
_WAITING_SECONDS = 1800
_WORKS = msgspec.json.Decoder(list[Work])


class Course:
    def __init__(self, code: str, record: CourseRecord, rooms: Rooms) -> None:
        self.code, self.record, self.rooms, self._store = code, record, rooms, rooms.store
        self.listeners: set[Listener] = set()
        self.is_deleted = False
        # Neither is stored. By device: what it typed to be let in. By visit: its device.
        self.waiting: TTLCache[str, str] = TTLCache(MOST_STUDENTS, _WAITING_SECONDS, rooms.clock)
        self.online: dict[object, str] = {}
        self._by_device: dict[str, int] | None = None
        self._works: LRUCache[tuple[int, int], list[Work]] = LRUCache(MOST_STUDENTS)

    @property
    def students(self) -> dict[int, Student]:
        return self.record.students

    def student(self, number: int) -> Student:
        """Another of the teacher's tabs may have erased them."""
        if number not in self.students:
            raise RefusalError(shared("bad-request"))
        return self.students[number]

    def student_on(self, device: str) -> int:
        """0 for a device that is nobody's."""
        if self._by_device is None:
            self._by_device = {each: n for n, who in self.students.items() for each in who.devices}
        return self._by_device.get(device, 0)

    def change(self, **changes: Any) -> None:
        self.record, self._by_device = replace(self.record, **changes), None
        if not self.is_deleted:
            self._store.put("courses", self.code, msgspec.json.encode(self.record))
        self.tell()

    def change_student(self, number: int, **changes: Any) -> None:
        self.change(students=self.students | {number: replace(self.student(number), **changes)})

    def tell(self) -> None:
        for listener in list(self.listeners):
            listener()
        self.rooms.tell_boards(self.code)

    # Classes.

    @property
    def classes(self) -> list[Summary]:
        own = (each for each in self.rooms.summaries() if each.record.course == self.code)
        return sorted(own, key=lambda each: (each.record.opened, each.record.title))

    def class_rooms(self) -> Iterator[Room]:
        """Each is loaded in turn."""
        return filter(None, (self.rooms.find(each.code) for each in self.classes))

    def attach(self, room: Room) -> None:
        """Whoever leads the course then leads the room."""
        secrets = tuple(dict.fromkeys((*room.record.secrets, *self.record.secrets)))
        room.change(course=self.code, secrets=secrets)

    def seat_in(self, room: Room, student: int, seed: int) -> Seat:
        """Two students who were merged may have had one each."""
        own = [seat for seat in room.seats.values() if seat.record.student == student]
        if own:
            return max(own, key=lambda seat: (not seat.record.removed, len(seat.record.answers)))
        record = SeatRecord(f"{student}/{seed}", seed, student=student)  # no ticket's hash is this
        return room.add_seat(self.students[student].alias, record)

    def make_sure_of_room(self, activities: int = 1) -> None:
        if len(self.classes) + len(self.record.tasks) + activities > MOST_ACTIVITIES:
            raise RefusalError(say("too-many-activities", limit=MOST_ACTIVITIES))

    # Tasks.

    def task_of(self, assignment: Assignment) -> int | None:
        tasks = self.record.tasks.items()
        return next((number for number, task in tasks if task.assignment == assignment), None)

    def add_task(self, assignment: Assignment, due: Due | None = None) -> None:
        if self.task_of(assignment) is None:
            self.make_sure_of_room()
            number, task = self.record.numbered + 1, Task(assignment, self.rooms.clock(), due)
            self.change(tasks=self.record.tasks | {number: task}, numbered=number)

    def delete_task(self, number: int) -> None:
        self._store.delete_works(self.code, "task", number)
        self.change(tasks={n: task for n, task in self.record.tasks.items() if n != number})
        self._store.scrub(self.code)

    def works(self, task: int, student: int) -> list[Work]:
        if (task, student) not in self._works:
            stored = self._store.work(self.code, task, student)
            self._works[task, student] = _WORKS.decode(stored or b"[]")
        return self._works[task, student]

    def all_works(self, task: int) -> dict[int, list[Work]]:
        """By student."""
        stored = self._store.works(self.code, task).items()
        return {number: _WORKS.decode(each) for number, each in stored if number in self.students}

    def put_works(self, task: int, student: int, works: Sequence[Work]) -> None:
        if not self.is_deleted and task in self.record.tasks and student in self.students:
            self._works[task, student] = list(works)
            self._store.put_work(self.code, task, student, msgspec.json.encode(works))
