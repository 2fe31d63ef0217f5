"""The rows of an .xlsx workbook, as text."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice

import numpy as np

from app.common.errors import RefusalError
from app.own_data.reading import texts
from app.own_data.reading.body import Body, Cells, FilledRows, Row
from app.own_data.reading.cells import EXACT_POINT
from app.own_data.reading.limits import MOST_UNPACKED_BYTES

_LAST_ROW = 1_048_576  # Excel's own
_MOST_CELLS = 60_000_000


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
        _verify_archive(content)
        yield from _first_table(content, remarks)
    except RefusalError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, the XML or any of its values
        raise RefusalError(texts.DAMAGED_WORKBOOK) from error


def _verify_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = archive.namelist()
        if "content.xml" in names:
            raise RefusalError(texts.other_format("una hoja de LibreOffice (.ods)"))
        if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
            raise RefusalError(texts.other_format("un archivo comprimido o de otro programa"))
        # zipfile unpacks no more of a part than the size that it declares.
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise RefusalError(texts.workbook_too_large(MOST_UNPACKED_BYTES))


def _first_table(content: bytes, remarks: list[str]) -> Iterator[list[str]]:
    """Streams the first visible sheet with two rows of two cells: a cover has none."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles, which are not used
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs declare wrong ones

    def holds_table(position: int) -> bool:
        top = islice(sheets[position].iter_rows(values_only=True), 200)
        return sum(len(row) - row.count(None) >= 2 for row in top) >= 2

    chosen = sheets[next(filter(holds_table, range(len(sheets))), 0)]
    if len(book.worksheets) > 1:
        remarks.append(texts.one_sheet(chosen.title, len(book.worksheets)))
    walked = 0
    for row in islice(chosen.iter_rows(values_only=True), _LAST_ROW):
        walked += len(row)
        if walked > _MOST_CELLS:  # a lone cell far to the right costs a whole row of empty ones
            raise RefusalError(texts.TOO_MANY_EMPTY_CELLS)
        yield [] if row.count(None) == len(row) else [_text(value) for value in row]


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
