"""The file that a student hands in: a receipt for people, then the work for the marker."""

import re
import unicodedata
from collections.abc import Mapping

from msgspec import Struct

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.packing import NewerError
from corta_el_plano.teaching.homework import packing, texts
from corta_el_plano.teaching.homework.assignment import TITLES, Assignment
from corta_el_plano.teaching.homework.marks import Mark
from corta_el_plano.teaching.homework.work import Homework

LARGEST_FILE = 2_000_000
BEGIN, END = "=====CORTA-EL-PLANO=====", "=====FIN====="
_LINE = 64


class HandIn(Struct, frozen=True):
    assignment: Assignment
    work: Homework


def write(handin: HandIn, marks: Mapping[str, Mark]) -> str:
    """`marks` are for the receipt, and may lack a part whose replay is not ready."""
    lines = [*texts.receipt_heading(handin.assignment.heading, handin.work.name), ""]
    for part in handin.assignment.parts:
        lines.append(f"- {TITLES[part]}" + (f": {marks[part].words}" if part in marks else ""))
    for question, answer in (pair for each in marks.values() for pair in each.written):
        lines += ["", question, *answer.splitlines()]
    packed = packing.pack(handin)
    block = (packed[start : start + _LINE] for start in range(0, len(packed), _LINE))
    # With the mark, every editor reads the accents right.
    return "\ufeff" + "\r\n".join([*lines, "", texts.RECEIPT_FOOT, BEGIN, *block, END, ""])


def file_name(handin: HandIn) -> str:
    return plain_name("entrega", handin.work.name, handin.assignment.heading) + ".txt"


def plain_name(*words: str) -> str:
    """For a file, in characters that every system takes."""
    letters = unicodedata.normalize("NFKD", " ".join(words)).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower()))[:80]


def read(content: bytes) -> HandIn:
    """Raises RefusalError. The receipt is never read."""
    # The block is ASCII, so this finds it however an editor has encoded or wrapped the file.
    text = re.sub(rb"[^!-~]", b"", content).decode()
    _, begun, rest = text.rpartition(BEGIN)  # the last: a written answer may quote one
    if not begun:
        raise RefusalError(texts.NOT_A_HANDIN if text else texts.EMPTY_FILE)
    try:
        handin = packing.unpack(rest.partition("=")[0], HandIn)
        handin.assignment.verify()
    except NewerError as error:
        raise RefusalError(texts.NEWER_FILE) from error
    except ValueError as error:
        raise RefusalError(texts.DAMAGED_FILE) from error
    if handin.work.task != handin.assignment.id or not handin.work.student:
        raise RefusalError(texts.DAMAGED_FILE)
    return handin
