"""Hand-ins become a student's work in one of the course's tasks."""

from collections.abc import Mapping

from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.teaching.course.model import names
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.records import Work
from corta_el_plano.teaching.homework.marks import Mark
from corta_el_plano.teaching.homework.work import Homework, joined

say = Catalog(__name__)

_MOST_WORKS = 4  # of one student in one task


def shares_of(marks: Mapping[str, Mark]) -> dict[str, float]:
    return {part: mark.share for part, mark in marks.items() if mark.tried or mark.share}


def take(course: Course, task: int, student: int, file: str, homework: Homework) -> None:
    """A later file under the same name is joined to the earlier one."""
    works = list(course.works(task, student))
    for at, work in enumerate(works):
        if work.file and work.homework.student == homework.student:
            if (both := joined([work.homework, homework])) != work.homework:
                works[at] = replace(work, homework=both, file=file, shares=None)
                course.put_works(task, student, works)
            return
    if len(works) >= _MOST_WORKS:
        raise RefusalError(say("too-many-hand-ins", file=file, limit=_MOST_WORKS))
    is_a_classmates = names.surely(course.students, homework.name) not in (0, student)
    new = Work(homework, file or "?", is_a_classmates=is_a_classmates)
    course.put_works(task, student, [*works, new])


def owner_of(course: Course, homework: Homework, taken: Mapping[str, int]) -> int:
    """0 if it is doubtful. `taken` has the owner of each name that the task's files have had."""
    return names.surely(course.students, homework.name) or taken.get(homework.student, 0)


def owners_so_far(course: Course, task: int) -> dict[str, int]:
    works = course.all_works(task).items()
    return {work.homework.student: student for student, own in works for work in own if work.file}
