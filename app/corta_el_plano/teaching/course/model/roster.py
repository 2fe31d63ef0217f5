"""Finds the names and the ids in a school's list. The reader does the rest."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from corta_el_plano.live.link.reading import ColumnReading, Reading
from corta_el_plano.own_data.reading import MOST_COLUMNS, Sheet, SheetColumn
from corta_el_plano.own_data.reading.reader import read_rows, sheet_of
from corta_el_plano.own_data.reading.rows import SEAM, TOP_ROWS, Rows
from corta_el_plano.teaching.course.model.people import Person
from corta_el_plano.teaching.homework.work import name_key, tidy

# Headers, as `name_key` writes them.
_NAME = re.compile(r"apellid|nombre|name|alumn|estudiant|student|[pm]aterno")  # not shown
_OTHERS_NAME = re.compile(
    r"usuario|user|tutor|padre|madre|apoderad|acudiente|docente|profesor|teacher"  # not shown
    r"|parent|curso|course|grupo|group|asignatura|materia|programa|carrera|centro"  # not shown
)
_IDS = (  # the likeliest first
    r"numerodeid|idnumber|idescolar|matricula|legajo|carne|codigo|expediente"  # not shown
    r"|registro|^nia$",  # not shown
    r"^id|id$",
    r"^(dni|rut|run|nie|nif|ci|cc|curp)|cedula|documento|cuenta|control",  # not shown
    r"usuario|user|correo|mail",  # not shown
)
_NO_ID = re.compile(r"fecha|nacim|date|birth|edad|tel|celular|movil|phone|nota|grade")  # not shown
_ID_FIRST = re.compile(r"^(\S*\d{3}\S*) +(?=\D)")
# What a list typed by hand has around a name, as in «1. Sosa, Ana 00731», and what replaces it.
_TYPED = (
    (re.compile(r"^ *\d{1,3}(?:[.)]|\.?-) *(?=[^\W\d])"), ""),
    (re.compile(r"(?<=[^\W\d]) +(\w?\d{3}[\w.-]*) *$"), SEAM + r"\1"),
)
_AS_WRITTEN = (ColumnReading("text", gaps=(), merge=False),) * MOST_COLUMNS
_ADDED = "#"  # names the column of rows' numbers that a list of only names is given


def read_list(content: bytes, reading: Reading) -> Sheet:
    """Every cell stays text, so ids keep their zeros. Raises RefusalError."""
    rows = read_rows(
        content, msgspec.structs.replace(reading, columns=_AS_WRITTEN), keeps_zeros=True
    )
    if rows.reading.separator == " ":  # which would part a name's words
        rows.filled = [(number, text.replace(SEAM, " ")) for number, text in rows.filled]
    for pattern, instead in _TYPED:
        found = [bool(pattern.search(text)) for _, text in rows.filled]
        if found and found[0] and 2 * sum(found) > len(found):  # a header would not match
            rows.filled = [(number, pattern.sub(instead, text)) for number, text in rows.filled]
    top = [
        [cell for cell in text.split(SEAM) if cell.strip()] for _, text in rows.filled[:TOP_ROWS]
    ]
    usual = Counter(map(len, top)).most_common(1)[0][0] if top else 0
    if rows.reading.start is None and top:
        _find_start(rows, top, usual)
    if usual > 1 or (rows.reading.header and len(top[_start_of(rows)]) > 1):
        return sheet_of(rows)
    # The reader wants two columns. In such a list, a comma is part of a name.
    lines = {
        number: ", ".join(filter(None, map(str.strip, text.split(SEAM))))
        for number, text in rows.filled
    }
    if 2 * sum(map(bool, map(_ID_FIRST.match, lines.values()))) > len(lines):  # «00731 Ana Sosa»
        rows.filled = [
            (number, _ID_FIRST.sub(rf"\1{SEAM}", line) if _ID_FIRST.match(line) else SEAM + line)
            for number, line in lines.items()
        ]
        return sheet_of(rows)
    rows.filled = [(number, line + SEAM + _ADDED) for number, line in lines.items()]
    sheet = sheet_of(rows)
    return replace(sheet, columns=sheet.columns[:1])


def _start_of(rows: Rows) -> int:
    before = sum(number < (rows.reading.start or 0) for number, _ in rows.filled)
    return min(before, TOP_ROWS - 1, len(rows.filled) - 1)


def _find_start(rows: Rows, top: list[list[str]], usual: int) -> None:
    """A list is all texts, so the reader cannot tell its header. Its words can."""
    full = [at for at, cells in enumerate(top) if len(cells) >= usual]
    headers = (
        at for at in full if any(_is_name(cell) and not _has_figures(cell) for cell in top[at])
    )
    at = next(headers, None)
    if at is not None and usual == 1 and len(top[at]) == 1:  # a title may say «alumnos» too
        at += any(map(_is_name, top[at + 1] if at + 1 < len(top) else ()))
    if at is None:
        at = full[0]
        has_header = not any(map(_has_figures, top[at])) and any(map(_has_figures, top[-1]))
    else:
        has_header = True
    if rows.reading.header is None:
        rows.choose(header=has_header)
    rows.choose(start=rows.filled[at][0], skip=rows.reading.skip or 0, row_names=False)
    if not rows.reading.header:
        rows.choose(trim=False)  # a short row is then a student, and not a note


def _is_name(header: str) -> bool:
    key = name_key(header)
    return len(key) < 40 and bool(_NAME.search(key)) and not _OTHERS_NAME.search(key)


def _has_figures(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _holds_words(column: SheetColumn) -> bool:
    return 2 * sum(map(_has_figures, column.labels or ())) < column.distinct


def name_columns(sheet: Sheet) -> tuple[int, ...]:
    worded = [(at, each) for at, each in enumerate(sheet.columns) if _holds_words(each)]
    named = tuple(at for at, each in worded if _is_name(each.name))
    varied = tuple(at for at, each in worded if 2 * each.distinct > sheet.rows)
    # Some lists have the whole name, and then its parts.
    first = [set(re.findall(r"\w+", cell)) for cell in next(iter(sheet.head(1)), ())]
    whole = (at for at in named if all(first[other] <= first[at] for other in named))
    return tuple(whole)[:1] or named or varied[:3] or tuple(at for at, _ in worded[:1])


def id_column(sheet: Sheet, names: Sequence[int]) -> int | None:
    """A column that only numbers the rows is none: anyone could guess it."""
    counting = {str(number) for number in range(sheet.rows + 2)}
    unique = [
        (at, each)
        for at, each in enumerate(sheet.columns)
        if at not in names and 2 * each.distinct > sheet.rows
        if not counting >= {label.lstrip("0").rstrip(".") for label in each.labels or ()}
    ]
    named = (at for ids in _IDS for at, each in unique if re.search(ids, name_key(each.name)))
    unnamed = (
        at
        for at, each in unique
        if each.distinct == each.filled and not _holds_words(each)
        if not _NO_ID.search(name_key(each.name))
    )
    return next(named, next(unnamed, None))


def people_in(sheet: Sheet, names: Sequence[int], id: int | None) -> list[Person]:
    rows = sheet.head(sheet.rows)
    found = (
        Person(tidy(" ".join(row[at] for at in names)), "" if id is None else tidy(row[id]))
        for row in rows
    )
    # Canvas puts a row of the highest marks above the students.
    return [person for person in found if name_key(person.name) not in ("", "pointspossible")]
