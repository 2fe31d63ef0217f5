"""Who gets a student's place: the first to give its id, whoever has its code, or whoever the
teacher lets in. Everyone else waits, and learns nothing of why."""

from collections import Counter
from typing import NamedTuple

from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.course.model import names, people
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.courses import MISS_SECONDS, Courses

MOST_MISSES = 20  # unknown ids within MISS_SECONDS. Past them, every id waits for the teacher
_MOST_DEVICES = 8


class Request(NamedTuple):
    device: str
    typed: str
    student: int  # 0 if it names nobody for sure
    is_contested: bool  # that student is here on another device, or another asks for the place


def tag(device: str) -> str:
    """Both the phone and the teacher's screen show it, to tell two requests apart."""
    return f"{int(device, 16) % 1000:03d}"


def knock(courses: Courses, course: Course, device: str, typed: str) -> None:
    code, now = keys.typed_code(typed), course.rooms.clock()
    for number, student in course.students.items():
        if code and code in (student.slip, student.own_code):
            return let_in(course, device, number)
    misses = [when for when in courses.misses.get(course.code, ()) if when > now - MISS_SECONDS]
    if not (number := names.with_id(course.students, typed)):
        courses.misses[course.code] = [*misses, now][-MOST_MISSES:]
    elif not (
        course.students[number].own_code or course.record.needs_code or len(misses) == MOST_MISSES
    ):
        return let_in(course, device, number)
    leave(course, device)  # a shared phone must not stay in its last student's place
    course.waiting[device] = typed
    course.tell()


def let_in(course: Course, device: str, number: int) -> None:
    course.student(number)
    leave(course, device)
    student = course.student(number)
    devices = (*student.devices, device)[-_MOST_DEVICES:]
    course.change_student(number, devices=devices, own_code=student.own_code or people.new_code())


def leave(course: Course, device: str) -> None:
    """The place stays claimed, or the next to hold the phone could take it."""
    course.waiting.pop(device, None)
    if number := course.student_on(device):
        others = tuple(each for each in course.students[number].devices if each != device)
        course.change_student(number, devices=others)
    course.tell()


def requests(course: Course) -> list[Request]:
    asked = {
        device: names.surely(course.students, typed) for device, typed in course.waiting.items()
    }
    claims = Counter([*asked.values(), *set(map(course.student_on, course.online.values()))])
    return [
        Request(device, course.waiting.get(device, ""), number, bool(number) and claims[number] > 1)
        for device, number in asked.items()
    ]
