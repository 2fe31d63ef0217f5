"""All that is stored of a course. These fields are a stored format.

Only the course holds the list. A seat in one of its rooms has just the student's number in it.
"""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from corta_el_plano.teaching.classroom.aliases.names import ALIASES
from corta_el_plano.teaching.homework.assignment import Assignment
from corta_el_plano.teaching.homework.work import Homework

Share = Annotated[float, Meta(ge=0, le=1)]
Scale = Annotated[float, Meta(ge=1, le=1000)]
Due = Annotated[datetime, Meta(tz=True)]  # in the teacher's time zone


class Student(Struct, frozen=True, omit_defaults=True):
    name: str
    alias: Annotated[int, Meta(ge=0, lt=ALIASES)]
    # Either code opens their place. They are not hashed, so that they can be shown again.
    slip: str  # only the teacher gives it out
    own_code: str = ""  # shown to whoever claimed the place. Without it, nobody has
    id: str = ""  # the school's
    devices: tuple[str, ...] = ()  # hashed
    # The teacher's own: of a column, or of a written answer as `column/part`. None excuses.
    marks: dict[str, Share | None] = {}
    read: dict[str, int] = {}  # the checksum of each written answer, as it was when marked


class Task(Struct, frozen=True, omit_defaults=True):
    assignment: Assignment
    opened: float  # Unix time
    due: Due | None = None

    def is_closed(self, now: float) -> bool:
        return self.due is not None and self.due.timestamp() < now


class Work(Struct, frozen=True, omit_defaults=True):
    """A student's, in one task. Exercises come from a name, so each name has its own."""

    homework: Homework  # done on the server, it is named by the alias
    file: str = ""  # the name of the hand-in that brought it
    # What each part that was tried has earned, so that the gradebook need not replay them all.
    shares: dict[str, Share] | None = None  # None until it has been marked
    recent_moves: tuple[str, ...] = ()  # a move whose reply was lost comes again
    is_a_classmates: bool = False  # by the name in its file


class CourseRecord(Struct, frozen=True, omit_defaults=True):
    secrets: tuple[str, ...]  # hashed
    name: str
    students: dict[int, Student] = {}  # in the list's own order
    tasks: dict[int, Task] = {}
    numbered: int = 0  # the last number given to a student or a task. None is given twice
    id_title: str = ""  # the header of the list's column of ids
    scale: Scale = 10
    needs_code: bool = False  # an id does not claim a place
