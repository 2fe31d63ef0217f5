"""The rows of an .xlsx workbook, as text."""

import datetime
import io
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from app.common.errors import RefusalError
from app.own_data.reading import texts
from app.own_data.reading.archive import Archive
from app.own_data.reading.body import Body, Cells, FilledRows, Row
from app.own_data.reading.cells import EXACT_POINT
from app.own_data.reading.limits import MOST_CELLS_IN_A_ROW, MOST_UNPACKED_BYTES

_LAST_ROW = 1_048_576  # Excel's own
# In the archive's allowance. A lone cell far to the right costs a whole row of empty ones.
_CELLS_SKIPPED_FOR_ONE, _CELLS_WORDED_FOR_ONE = 256, 32
_EARNED_BY_A_VALUE = 8


class WorkbookRows(FilledRows):
    def __init__(self, content: bytes, remarks: list[str]) -> None:
        super().__init__(_rows(content, remarks))

    def top(self, most: int) -> list[Row]:
        """As wide as the widest, since a workbook stores nothing for an unnamed last column."""
        rows = super().top(most)
        width = max((len(cells) for _, cells in rows), default=0)
        return [(number, cells + [""] * (width - len(cells))) for number, cells in rows]

    def body(self, top: list[Row], width: int) -> Body:
        cells: list[str] = []
        numbers = []
        for number, row in self.fitting(top, width):
            numbers.append(number)
            cells += (row + [""] * width)[:width]
        columns: list[Cells] = [cells[position::width] for position in range(width)]
        return Body(columns, np.array(numbers), np.full(len(numbers), width))


def _rows(content: bytes, remarks: list[str]) -> Iterator[list[str]]:
    try:
        archive = Archive(content)
        _verify(archive)
        yield from _first_table(archive, _load(content, archive), remarks)
    except RefusalError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, the XML or any of its values
        raise RefusalError(texts.DAMAGED_WORKBOOK) from error


def _verify(archive: Archive) -> None:
    names = archive.namelist()
    if "content.xml" in names:
        raise RefusalError(texts.other_format("una hoja de LibreOffice (.ods)"))
    if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
        raise RefusalError(texts.other_format("un archivo comprimido o de otro programa"))
    # zipfile unpacks no more of a part than the size that it declares.
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise RefusalError(texts.workbook_too_large(MOST_UNPACKED_BYTES))


def _load(content: bytes, archive: Archive) -> list[Any]:
    """The workbook's sheets."""
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    with warnings.catch_warnings(action="ignore"):  # about styles, which are not used
        reader.read()
    archive.shows_sheets = True
    return reader.wb.worksheets


def _first_table(archive: Archive, sheets: list[Any], remarks: list[str]) -> Iterator[list[str]]:
    """Streams the first visible sheet with two rows of two cells: a cover has none."""

    def rows_of(sheet: Any, most: int) -> Iterator[tuple[tuple[object, ...], int]]:
        sheet.reset_dimensions()  # some programs declare wrong ones
        for row in islice(sheet.iter_rows(values_only=True), most):
            archive.spend(len(row) // _CELLS_SKIPPED_FOR_ONE)
            yield row, len(row) - row.count(None)

    def holds_table(sheet: Any) -> bool:
        return sum(filled >= 2 for _, filled in rows_of(sheet, 200)) >= 2

    visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    chosen = next(filter(holds_table, visible), visible[0])
    if len(sheets) > 1:
        remarks.append(texts.one_sheet(chosen.title, len(sheets)))
    for row, filled in rows_of(chosen, _LAST_ROW):
        if not filled:
            yield []
            continue
        near = row[:MOST_CELLS_IN_A_ROW]
        cells = [
            _text(value) for value in (near if len(near) - near.count(None) == filled else row)
        ]
        archive.spend(len(cells) // _CELLS_WORDED_FOR_ONE)
        if "".join(cells).strip():
            archive.allowance += _EARNED_BY_A_VALUE * filled
        yield cells


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return texts.TRUE if value else texts.FALSE
        case float():
            return repr(value).removesuffix(".0").replace(".", EXACT_POINT)
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
        case _:
            return str(value)
