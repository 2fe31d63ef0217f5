"""A whole course as one file: gzipped JSON, which docs/course.md describes."""

import gzip
import io
import zlib

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.teaching.classroom.model import keys, stored_points
from corta_el_plano.teaching.classroom.model.plan import STOPS
from corta_el_plano.teaching.classroom.model.room import MOST_STUDENTS, RoomRecord
from corta_el_plano.teaching.classroom.model.rooms import MOST_ROOMS, Seats
from corta_el_plano.teaching.course.model.course import MOST_ACTIVITIES, Course
from corta_el_plano.teaching.course.model.courses import CODE_LENGTH, Courses
from corta_el_plano.teaching.course.model.records import CourseRecord, Work
from corta_el_plano.teaching.exercises.scenes import kinds_among

say = Catalog(__name__)

VERSION = 1
LARGEST_FILE = 14_000_000  # with base64's third more, it fits in one of Bokeh's messages
_LARGEST_UNPACKED = 300_000_000


class _Version(Struct):
    course_backup: int


class _Class(Struct):
    record: RoomRecord
    points: Raw
    seats: Seats


class _Backup(_Version):
    code: str
    course: CourseRecord
    classes: dict[str, _Class]  # by code
    works: dict[int, dict[int, list[Work]]]  # by task and student


def write(course: Course) -> bytes:
    """Without the teacher's secrets: whoever restores it gets their own."""
    classes = {
        room.code: _Class(
            replace(room.record, secrets=()),
            Raw(stored_points.encoded(room.points)),
            [(seat.number, seat.record) for seat in room.seats.values()],
        )
        for room in course.class_rooms()
    }
    if len(classes) < len(course.classes):
        raise RefusalError(say("class-unreadable"))
    works = {task: course.all_works(task) for task in course.record.tasks}
    whole = _Backup(VERSION, course.code, replace(course.record, secrets=()), classes, works)
    return gzip.compress(msgspec.json.encode(whole), 6)


def restore(courses: Courses, content: bytes, file: str) -> tuple[str, Course]:
    """The teacher's secret, and the course. If it is here already, this is another beside it."""
    whole, rooms = _read(content, file), courses.rooms
    if sum(each.is_used for each in rooms.summaries()) + len(whole.classes) > MOST_ROOMS:
        raise RefusalError(say("no-room-to-restore"))
    secret, course = courses.create(whole.course, keys.typed_code(whole.code, CODE_LENGTH))
    if course.code != whole.code:
        course.change(name=str(say("restored-copy", name=whole.course.name)))
    codes = {}
    for code, each in whole.classes.items():
        record = replace(each.record, course=course.code, secrets=course.record.secrets)
        wanted = keys.typed_code(code, keys.CODE_LENGTH)
        codes[code] = rooms.restore(wanted, record, bytes(each.points), each.seats)

    def renamed(key: str) -> str:
        column, slash, part = key.partition("/")
        return codes.get(column, column) + slash + part

    students = {
        number: replace(each, marks={renamed(key): mark for key, mark in each.marks.items()})
        for number, each in course.students.items()
    }
    course.change(students=students)
    for task, by_student in whole.works.items():
        for student, works in by_student.items():
            course.put_works(task, student, works)
    return secret, course


def _read(content: bytes, file: str) -> _Backup:
    if len(content) > LARGEST_FILE:
        raise RefusalError(say("backup-too-large", megabytes=LARGEST_FILE // 10**6))
    try:
        if content.startswith(b"\x1f\x8b"):  # a Mac unpacks what it downloads
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(_LARGEST_UNPACKED)
        if msgspec.json.decode(content, type=_Version).course_backup > VERSION:
            raise RefusalError(say("backup-newer", file=file))
        whole = msgspec.json.decode(content, type=_Backup)
        _verify(whole)
    except (
        OSError,
        EOFError,
        zlib.error,
        ValueError,
        msgspec.DecodeError,
        RecursionError,
    ) as error:
        raise RefusalError(say("not-a-backup", file=file)) from error
    return whole


def _verify(whole: _Backup) -> None:
    """Raises ValueError, before anything is restored."""
    for task in whole.course.tasks.values():
        task.assignment.verify()
    for each in whole.classes.values():
        stored_points.decoded(bytes(each.points))
        known = {*STOPS, *kinds_among(each.record.plan, each.record.exercises)}
        is_sound = not any(exercise.problem() for exercise in each.record.exercises)
        if not (known >= set(each.record.plan) and is_sound) or len(each.seats) > MOST_STUDENTS:
            raise ValueError("no such class")
    activities = len(whole.classes) + len(whole.course.tasks)
    if len(whole.course.students) > MOST_STUDENTS or activities > MOST_ACTIVITIES:
        raise ValueError("too large a course")
