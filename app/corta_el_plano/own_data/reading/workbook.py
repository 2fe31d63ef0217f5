"""The rows of an .xlsx workbook, as text."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from operator import attrgetter
from statistics import median
from typing import Any

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.library_hooks import openpyxl_reader
from corta_el_plano.own_data.reading.archive import Archive
from corta_el_plano.own_data.reading.cells import EXACT_POINT, FALSE, TRUE, as_cell
from corta_el_plano.own_data.reading.formatting import SheetFormatting
from corta_el_plano.own_data.reading.limits import (
    MOST_CELLS_IN_A_ROW,
    MOST_ROWS,
    MOST_UNPACKED_BYTES,
)
from corta_el_plano.own_data.reading.quoting import short
from corta_el_plano.own_data.reading.rows import SEAM, SPARE_ROWS, TOO_MANY_ROWS, TOP_ROWS, Rows

say = Catalog(__name__)

_LAST_ROW = 1_048_576  # Excel's own
# So many cells cost one element of the archive's allowance (archive.py): a lone cell far to the
# right makes openpyxl give a whole row of empty ones.
_CELLS_SKIPPED_FOR_ONE, _CELLS_CONVERTED_FOR_ONE = 256, 32
_EARNED_BY_A_VALUE = 8
_LITERAL = re.compile(r'"[^"]*"|\\.')  # in a number format
_PLAIN_OR_PERCENT = re.compile(rf"(-?[0-9]+(?:{EXACT_POINT}[0-9]+)?)(%?)")


def read_workbook(content: bytes, rows: Rows) -> None:
    try:
        archive = Archive(content)
        _verify(archive)
        sheet = _choose_sheet(archive, _load(content, archive), rows)
        rows.take(_shown_rows(archive, sheet, rows))
    except RefusalError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, the XML or any of its values
        raise RefusalError(say("damaged-workbook")) from error
    # As wide as the widest, since a workbook stores nothing for a row's last empty cells.
    seams = max((text.count(SEAM) for _, text in rows.filled[:TOP_ROWS]), default=0)
    rows.filled = [(n, text + SEAM * (seams - text.count(SEAM))) for n, text in rows.filled]


def sheet_names(content: bytes) -> tuple[str, ...]:
    """The visible ones. A damaged workbook has none: reading it says why."""
    with suppress(Exception):
        _verify(archive := Archive(content))
        return tuple(sheet.title for sheet in _visible(_load(content, archive)))
    return ()


def copy_with(content: bytes, position: int, added: Mapping[int, Sequence[object]]) -> bytes:
    """One sheet's values and number formats, with `added` to the right of the rows that it numbers.

    The workbook has been read before, so it is known to be sound.
    """
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    archive = Archive(content)
    sheet = _visible(_load(content, archive))[position]
    own: dict[int, dict[int, Any]] = {}
    for number, (row, values, filled) in enumerate(_cells(archive, sheet, _LAST_ROW), 1):
        archive.allowance += _EARNED_BY_A_VALUE * filled
        own[number] = {at: row[at] for at, value in enumerate(values) if value is not None}
    width = 1 + max(at for cells in own.values() for at in cells)
    book = Workbook(write_only=True)
    copy = book.create_sheet(sheet.title)

    def written(value: Any, source: Any = None) -> Any:
        cell = WriteOnlyCell(copy, value)
        if cell.data_type == "f":  # a text that begins with «=»
            cell.data_type = "s"
        with suppress(IndexError):  # some programs name styles that they do not write
            cell.number_format = source.number_format if source else "General"
        return cell

    for number in range(0 if 0 in added else 1, max(n for n in own if own[n]) + 1):
        cells = {at: written(cell.value, cell) for at, cell in own.get(number, {}).items()}
        cells |= dict(enumerate(map(written, added.get(number, ())), width))
        copy.append([cells.get(at) for at in range(max(cells, default=-1) + 1)])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _visible(sheets: list[Any]) -> list[Any]:
    return [sheet for sheet in sheets if sheet.sheet_state == "visible"]


def _verify(archive: Archive) -> None:
    names = archive.namelist()
    if "content.xml" in names:
        raise RefusalError(say("other-format", format="ods"))
    if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
        raise RefusalError(say("other-format", format="zip"))
    # zipfile unpacks no more of a part than the size that it declares.
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise RefusalError(say("workbook-too-large", megabytes=MOST_UNPACKED_BYTES >> 20))


def _load(content: bytes, archive: Archive) -> list[Any]:
    """The workbook's sheets."""
    with warnings.catch_warnings(action="ignore"):  # about styles
        sheets = openpyxl_reader.worksheets(content, archive)
    archive.shows_sheets = True
    return sheets


def _cells(archive: Archive, sheet: Any, most: int) -> Iterator[tuple[Any, list[object], int]]:
    """Each row's cells, their values and how many have one."""
    sheet.reset_dimensions()  # some programs declare wrong ones
    for row in islice(sheet.iter_rows(), most):
        archive.spend(len(row) // _CELLS_SKIPPED_FOR_ONE)
        values = list(map(attrgetter("value"), row))
        yield row, values, len(values) - values.count(None)


def _choose_sheet(archive: Archive, sheets: list[Any], rows: Rows) -> Any:
    """By default the first visible one with two rows of two cells: a cover has none."""

    def holds_table(sheet: Any) -> bool:
        return sum(filled >= 2 for _, _, filled in _cells(archive, sheet, 200)) >= 2

    visible = _visible(sheets)
    if rows.reading.sheet is None:
        chosen = next(filter(holds_table, visible), visible[0])
    elif rows.reading.sheet < len(visible):
        chosen = visible[rows.reading.sheet]
    else:
        raise RefusalError(say("no-such-sheet"))
    if len(sheets) > 1:
        rows.remarks.append(say("one-sheet", name=short(chosen.title), count=len(sheets)))
    rows.choose(sheet=visible.index(chosen))
    rows.sheets = tuple(sheet.title for sheet in visible)
    return chosen


def _shown_rows(archive: Archive, sheet: Any, rows: Rows) -> Iterator[list[str] | None]:
    formatting = SheetFormatting(
        archive.whole(openpyxl_reader.path_in_archive(sheet)), rows.reading
    )
    if formatting.rows_of_numbers > TOP_ROWS + MOST_ROWS + SPARE_ROWS + 1:
        raise RefusalError(TOO_MANY_ROWS)
    percents = 0
    for number, (row, values, filled) in enumerate(_cells(archive, sheet, _LAST_ROW), 1):
        if not filled:
            yield []
            continue
        near = values[:MOST_CELLS_IN_A_ROW]
        cells = list(map(_text, near if len(near) - near.count(None) == filled else values))
        archive.spend(len(cells) // _CELLS_CONVERTED_FOR_ONE)
        if "".join(cells).strip():
            archive.allowance += _EARNED_BY_A_VALUE * filled
        for at, value in enumerate(near if rows.reading.percent else ()):
            if type(value) in (int, float) and _shows_percent(row[at]):
                cells[at] = _as_percent(row[at].value)
                percents += 1
        for at, value in enumerate(near if rows.keeps_zeros else ()):
            if type(value) is int and set(shown_as := _format_of(row[at])) == {"0"}:
                cells[at] = cells[at].zfill(min(len(shown_as), 40))
        yield formatting.shown(number, cells)
    rows.remarks += formatting.remarks()
    rows.hidden = formatting.rows_left_out
    if percents:
        rows.remarks.append(say("percents", count=percents))
        _scale_fractions(rows)


def _scale_fractions(rows: Rows) -> None:
    """Where the format stops short of some cells, their 0,8 is on the scale of the others' 95 %."""
    percents: dict[int, list[float]] = {}
    bare: dict[int, list[float]] = {}
    for _, text in rows.filled:
        for at, cell in enumerate(text.split(SEAM)):
            if found := _PLAIN_OR_PERCENT.fullmatch(cell):
                value = float(found[1].replace(EXACT_POINT, "."))
                (percents if found[2] else bare).setdefault(at, []).append(value)
    columns = [
        at
        for at in percents.keys() & bare.keys()
        if max(bare[at]) <= 1 < median(percents[at]) and any(value % 1 for value in bare[at])
    ]
    if not columns:
        return
    for position, (number, text) in enumerate(rows.filled):
        cells = text.split(SEAM)
        for at in columns:
            if (found := _PLAIN_OR_PERCENT.fullmatch("".join(cells[at : at + 1]))) and not found[2]:
                cells[at] = _as_percent(float(found[1].replace(EXACT_POINT, ".")))
        rows.filled[position] = number, SEAM.join(cells)
    rows.remarks.append(say("fractions-as-percents", count=sum(len(bare[at]) for at in columns)))


def _as_percent(fraction: float) -> str:
    return _text(float(f"{100 * fraction:.15g}")) + "%"


def _shows_percent(cell: Any) -> bool:
    return "%" in (shown_as := _format_of(cell)) and "%" in _LITERAL.sub("", shown_as)


def _format_of(cell: Any) -> str:
    try:
        return str(cell.number_format)
    except IndexError:  # some programs name styles that they do not write
        return ""


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return TRUE if value else FALSE
        case float():
            return as_cell(value)
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
        case _:
            return str(value).replace(SEAM, "")
