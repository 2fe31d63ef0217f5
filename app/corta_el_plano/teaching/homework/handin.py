"""The file that a student hands in: a receipt for people, then the work for the marker."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from msgspec import Struct

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.packing import NewerError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.teaching.homework.assignment import Assignment, from_token, packing
from corta_el_plano.teaching.homework.marks import Mark
from corta_el_plano.teaching.homework.work import Homework

say = Catalog(__name__)


LARGEST_FILE = 2_000_000
BEGIN, END = "=====CORTA-EL-PLANO=====", "=====FIN====="
_LINE = 64


class HandIn(Struct, frozen=True):
    assignment: Assignment
    work: Homework


def write(handin: HandIn, marks: Mapping[str, Mark]) -> str:
    """`marks` are for the receipt, and may lack a part whose replay is not ready."""
    assignment = handin.assignment
    head = say("receipt-head", title=assignment.heading, student=handin.work.name)
    lines: list[Words] = [*str(head).splitlines(), ""]
    for part in assignment.parts:
        title = assignment.titles[part]
        said = (
            say("receipt-part", part=title, mark=marks[part].for_student)
            if part in marks
            else title
        )
        lines.append(f"- {said}")
    for question, answer in (pair for each in marks.values() for pair in each.written):
        lines += ["", question, *answer.splitlines()]
    return _as_file([*lines, "", say("receipt-foot")], packing.pack(handin))


def task_file(assignment: Assignment) -> tuple[str, str]:
    """Its name and its text. A teacher keeps or passes it on, and a student opens a large one."""
    head = str(say("task-head", title=assignment.heading)).splitlines()
    name = plain_name(say("task-file-name", title=assignment.heading))
    return f"{name}.txt", _as_file(head, assignment.packed)


def task_in(content: bytes, file: str = "") -> Assignment:
    """From such a file, or from its packed text alone. Raises RefusalError."""
    packed = _ascii(content).rpartition(BEGIN)[2].partition("=")[0]
    try:
        return from_token(packed)
    except NewerError as error:
        raise RefusalError(say("file-newer", file=file)) from error
    except ValueError as error:
        raise RefusalError(say("not-a-task", file=file)) from error


def _ascii(content: bytes) -> str:
    """The block is ASCII, so this finds it however an editor has encoded or wrapped the file."""
    return re.sub(rb"[^!-~]", b"", content).decode()


def _as_file(head: Sequence[Words], packed: str) -> str:
    block = (packed[start : start + _LINE] for start in range(0, len(packed), _LINE))
    lines = [*head, BEGIN, *block, END, ""]
    # With a byte order mark, every editor reads the accents right.
    return "\ufeff" + "\r\n".join(map(str, lines))


def file_name(handin: HandIn) -> str:
    name = say("file-name", student=handin.work.name, title=handin.assignment.heading)
    return plain_name(name) + ".txt"


def plain_name(words: Words) -> str:
    """For a file, in characters that every system takes."""
    letters = unicodedata.normalize("NFKD", str(words)).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower()))[:80]


def not_a_handin(file: str) -> RefusalError:
    return RefusalError(say("not-a-hand-in", file=file))


def empty(file: str) -> RefusalError:
    return RefusalError(say("file-empty", file=file))


def of_another_task(file: str, its: Assignment, wanted: Assignment | None) -> Text:
    if wanted and its.heading == wanted.heading:
        return say("other-task-same-title", file=file)
    return say("other-task", file=file, title=its.heading)


def read(content: bytes, file: str = "") -> HandIn:
    """Raises a RefusalError that names the file. The receipt is never read."""
    text = _ascii(content)
    _, begun, rest = text.rpartition(BEGIN)  # the last: a written answer may quote one
    if not begun:
        raise not_a_handin(file) if text else empty(file)
    try:
        handin = packing.unpack(rest.partition("=")[0], HandIn)
        handin.assignment.verify()
    except NewerError as error:
        raise RefusalError(say("file-newer", file=file)) from error
    except ValueError as error:
        raise RefusalError(say("file-damaged", file=file)) from error
    if handin.work.task != handin.assignment.id or not handin.work.student:
        raise RefusalError(say("file-damaged", file=file))
    return handin
