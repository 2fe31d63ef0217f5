"""Changes to the list: adding, renaming, merging and erasing students."""

import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.teaching.classroom.aliases.names import ALIASES, alias
from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.classroom.model.room import MOST_STUDENTS
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.names import id_key, likeliest, with_id
from corta_el_plano.teaching.course.model.records import Student
from corta_el_plano.teaching.homework.work import name_key, tidy

say = Catalog(__name__)

CODE_LENGTH = 9


class Person(NamedTuple):
    name: str
    id: str = ""

    @classmethod
    def typed(cls, name: str, id: str) -> "Person":
        if not name_key(name):
            raise RefusalError(say("write-a-name"))
        return cls(tidy(name), tidy(id))


def new_code() -> str:
    return keys.new_code(CODE_LENGTH)


def news_in(course: Course, people: Sequence[Person]) -> tuple[list[Person], dict[int, str]]:
    """A school's list comes again: its newcomers, and ids for students who had none.
    Namesakes without ids go by their count."""
    _refuse_repeated_ids(people)
    keys_of = {number: name_key(each.name) for number, each in course.students.items()}
    unmatched, new = dict(course.students), []
    ids: dict[int, str] = {}
    for person in people:
        if number := with_id(course.students, person.id):
            if not likeliest({number: course.students[number]}, person.name):
                _refuse_repeated_ids([course.students[number], person])
            unmatched.pop(number, None)
            continue
        # Someone whose id is new can only be a student who has none.
        key, open_to = name_key(person.name), unmatched.items()
        same = (n for n, each in open_to if not (each.id and person.id) and keys_of[n] == key)
        if number := next(same, 0):
            del unmatched[number]
            ids |= {number: person.id} if person.id else {}
        else:
            new.append(person)
    return new, ids


def add(course: Course, people: Sequence[Person]) -> list[int]:
    """Returns their numbers."""
    if len(course.students) + len(people) > MOST_STUDENTS:
        raise RefusalError(say("too-many-students", limit=MOST_STUDENTS))
    _refuse_repeated_ids([*course.students.values(), *people])
    free = set(range(ALIASES)) - {each.alias for each in course.students.values()}
    aliases, last = secrets.SystemRandom().sample(sorted(free), len(people)), course.record.numbered
    new = {
        last + place: Student(person.name, number, new_code(), id=person.id)
        for place, (person, number) in enumerate(zip(people, aliases, strict=True), 1)
    }
    course.change(students=course.students | new, numbered=last + len(new))
    return list(new)


def rename(course: Course, number: int, person: Person) -> None:
    _refuse_repeated_ids([person, *(each for n, each in course.students.items() if n != number)])
    course.change_student(number, **person._asdict())


def merge(course: Course, gone: int, kept: int) -> None:
    """One person has two rows. The one that stays gets the work, marks and devices of both."""
    other, own = course.student(gone), course.student(kept)
    if gone == kept:
        return
    for room in course.class_rooms():
        for seat in (seat for seat in room.seats.values() if seat.record.student == gone):
            room.write(seat, student=kept)
    for task in course.record.tasks:
        if works := course.works(task, gone):
            course.put_works(task, kept, [*course.works(task, kept), *works])
    course.change_student(
        kept,
        id=own.id or other.id,
        own_code=own.own_code or other.own_code,
        devices=own.devices + other.devices,
        marks=other.marks | own.marks,
        read=other.read | own.read,
    )
    erase(course, gone)


def undo_claim(course: Course, number: int) -> None:
    """Someone else took this place. They keep their work, under no name, and it is free again."""
    taken = course.student(number)
    if not taken.own_code:
        return
    [fresh] = add(course, [Person(taken.name)])
    students = {}
    for each, student in course.students.items():
        if each == number:
            students[fresh] = replace(course.students[fresh], id=taken.id, slip=taken.slip)
        elif each != fresh:
            students[each] = student
    unknown = str(say("unidentified", alias=alias(taken.alias)))
    course.change(
        students=students | {number: replace(taken, name=unknown, id="", slip=new_code())}
    )


def shut_out(course: Course, number: int) -> None:
    """A phone is lost, or a code is known. The place keeps its work, and stays claimed."""
    own_code = course.student(number).own_code and new_code()
    course.change_student(number, devices=(), slip=new_code(), own_code=own_code)


def erase(course: Course, number: int) -> None:
    for room in course.class_rooms():
        for seat in [seat for seat in room.seats.values() if seat.record.student == number]:
            room.delete_seat(seat)
    course.rooms.store.delete_works(course.code, "student", number)
    course.change(students={n: each for n, each in course.students.items() if n != number})
    course.rooms.store.scrub(course.code)


def _refuse_repeated_ids(people: Iterable[Person | Student]) -> None:
    seen: dict[str, str] = {}
    for each in (each for each in people if id_key(each.id)):
        if (key := id_key(each.id)) in seen:
            raise RefusalError(say("same-id", id=each.id, one=seen[key], other=each.name))
        seen[key] = each.name
