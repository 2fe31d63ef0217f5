"""From a file's bytes to a sheet."""

import dataclasses
import re

import numpy as np
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.reading import ColumnReading, Reading, over
from corta_el_plano.own_data.reading.cells import as_written
from corta_el_plano.own_data.reading.declared import read_orange
from corta_el_plano.own_data.reading.delimited import read_text, unwrap
from corta_el_plano.own_data.reading.labels import read_labels
from corta_el_plano.own_data.reading.layout import Grid, lay_out
from corta_el_plano.own_data.reading.limits import MOST_BYTES
from corta_el_plano.own_data.reading.marks import AmbiguousNumbersError, Marks, Usage
from corta_el_plano.own_data.reading.numeric import Numbers, read_numbers
from corta_el_plano.own_data.reading.quantities import likeliest_kind, possible_kinds
from corta_el_plano.own_data.reading.quoting import short
from corta_el_plano.own_data.reading.roles import is_used
from corta_el_plano.own_data.reading.rows import SEAM, Rows
from corta_el_plano.own_data.reading.sheet import Sheet, SheetColumn
from corta_el_plano.own_data.reading.workbook import read_workbook

say = Catalog(__name__)

_TOP_SHOWN, _LONGEST_SHOWN = 6, 80
_MARK_NAMES = {".": "point", ",": "comma", "'": "apostrophe"}
_OTHER_FORMATS = {
    "xls": rb"\xd0\xcf\x11\xe0",
    "pdf": rb"%PDF",
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    "compressed": rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf",
    "markup": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)",
    "json": rb'\s*(\[\s*)?\{\s*"',
    "rtf": rb"\{\\rtf",
}


def read_rows(content: bytes, reading: Reading, keeps_zeros: bool = False) -> Rows:
    """Every row as it is written, before any is taken for a title, a header or data."""
    if len(content) > MOST_BYTES:
        raise RefusalError(say("too-large", megabytes=MOST_BYTES >> 20))
    for kind, signature in _OTHER_FORMATS.items():
        if re.match(signature, content[:200]):
            raise RefusalError(say("other-format", format=kind))

    rows = Rows(reading, keeps_zeros)
    is_workbook = content.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    (read_workbook if is_workbook else read_text)(content, rows)
    unwrap(rows)
    return rows


def read_sheet(content: bytes, marks: Marks | None = None, reading: Reading | None = None) -> Sheet:
    """Guesses what `reading` leaves open. The sheet's own `reading` leaves nothing open.

    Raises RefusalError, or AmbiguousNumbersError with a question that `marks` answers.
    """
    return sheet_of(read_rows(content, reading or Reading()), marks)


def sheet_of(rows: Rows, marks: Marks | None = None) -> Sheet:
    top = tuple(
        (number, as_written(text[:_LONGEST_SHOWN].replace(SEAM, " · ")))
        for number, text in rows.filled[:_TOP_SHOWN]
    )
    read_orange(rows)
    grid = lay_out(rows)
    columns, choices = zip(*_read_columns(grid, rows, marks), strict=True)
    place_of = {position: at for at, position in enumerate(grid.positions)}
    sheet = Sheet(
        columns,
        tuple(rows.remarks),
        replace(rows.reading, columns=choices),
        places=np.array(grid.numbers) - grid.first,
        top=top,
        sheets=rows.sheets,
        declared_class=None if rows.declared_class is None else place_of.get(rows.declared_class),
        encoding=rows.encoding,
        first_row=grid.first,
    )
    choices = tuple(replace(each, used=is_used(sheet, at)) for at, each in enumerate(choices))
    settled = replace(rows.reading, columns=choices, rules_version=2)
    return dataclasses.replace(sheet, reading=settled)


def _read_columns(
    grid: Grid, rows: Rows, marks: Marks | None
) -> list[tuple[SheetColumn, ColumnReading]]:
    asked = [_asked(rows, at, position) for at, position in enumerate(grid.positions)]
    given, kinds, numeric = [], [], []
    for name, text, choice in zip(grid.names, grid.columns, asked, strict=True):
        cells = text.split(SEAM)
        kinds.append(possible_kinds(text, cells))
        if kinds[-1] and choice.kind is None and rows.may_use_new_guesses:
            choice = replace(choice, kind=likeliest_kind(cells, kinds[-1]))
        given.append((name, text, choice))
        numeric.append(read_numbers(short(name), cells, grid.numbers, choice, rows))
    for position, numbers in zip(grid.positions, numeric, strict=True):  # see first_release.py
        if numbers and position in grid.converted and not (numbers.values % 1 > 0).any():
            numbers.usage = Usage()
    settler = _MarkSettler(numeric, marks, rows.reading)
    columns = []
    for (name, text, choice), numbers in zip(given, numeric, strict=True):
        if numbers is None:
            columns.append(read_labels(name, text.split(SEAM), choice, rows))
            continue
        thousands = settler.settle(short(name), text, grid.numbers, numbers, choice.thousands)
        rows.remarks += numbers.remarks
        gaps = choice.gaps or ()
        column = dataclasses.replace(
            SheetColumn.of(name, numbers.values),
            gap_words=gaps,
            doubts="".join(numbers.doubts),
            points="".join(sorted({*numbers.usage.points, *numbers.doubts} - {*thousands})),
            unit=numbers.unit,
        )
        columns.append((column, ColumnReading(numbers.kind, gaps, False, thousands, choice.used)))
    return [
        (dataclasses.replace(column, kinds=possible), choice)
        for (column, choice), possible in zip(columns, kinds, strict=True)
    ]


def _asked(rows: Rows, at: int, position: int) -> ColumnReading:
    """What the user chose for a column, or failing that what the file declares."""
    declared = rows.declared[position] if position < len(rows.declared) else ColumnReading()
    return over(declared, rows.reading.column(at))


class _MarkSettler:
    """Settles each 1.234: the column decides; failing that the file; failing that the user."""

    def __init__(self, numeric: list[Numbers | None], answer: Marks | None, asked: Reading) -> None:
        found = [numbers for numbers in numeric if numbers]
        doubtful = {mark for numbers in found for mark in numbers.doubts}
        points = {mark for numbers in found for mark in numbers.usage.points}
        self._in_file = Usage(points, {mark for numbers in found for mark in numbers.usage.groups})
        by_program = asked.separator in (",", " ") or asked.form != "plain"
        is_plain = by_program and doubtful == {"."} and not self._in_file.meanings(".")
        self._answer: Marks | None = answer or ("decimal" if is_plain else None)
        self._answered = Usage()  # so that an answer about the point settles the comma too

    def settle(
        self, name: str, text: str, rows: list[int], numbers: Numbers, asked: str | None
    ) -> str:
        """The marks that turn out to set thousands apart."""
        thousands = ""
        for mark, positions in numbers.doubts.items():
            example, row = short(text.split(SEAM)[positions[0]]), rows[positions[0]]
            own = numbers.usage.meanings(mark)
            meanings = own or self._in_file.meanings(mark)
            if asked is not None:
                meanings = {"thousands"} if mark in asked else {"decimal"}
            elif len(meanings) != 1:
                meanings = self._answered.meanings(mark)
            if len(meanings) == 1:
                [meaning] = meanings
            elif self._answer:
                meaning = self._answer
                answered = self._answered
                (answered.points if meaning == "decimal" else answered.groups).add(mark)
            else:
                question = say(
                    "which-mark", column=name, example=example, row=row, mark=_MARK_NAMES[mark]
                )
                raise AmbiguousNumbersError(question)
            if meaning == "thousands":
                numbers.take_as_thousands(mark)
                thousands += mark
            if meaning == "thousands" or own != {"decimal"}:
                value, more = float(numbers.values[positions[0]]), len(positions) - 1
                numbers.remarks.append(
                    say("mark-read", column=name, example=example, value=value, more=more)
                )
        return thousands
