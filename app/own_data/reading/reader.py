"""From a file's bytes to a sheet."""

import re

from app.common.errors import RefusalError
from app.own_data.reading import texts
from app.own_data.reading.delimited import DelimitedRows, decode
from app.own_data.reading.labels import read_labels
from app.own_data.reading.layout import Grid, lay_out
from app.own_data.reading.limits import MOST_BYTES
from app.own_data.reading.marks import AmbiguousNumbersError, Marks, Usage
from app.own_data.reading.numeric import Numbers, converted, read_numbers
from app.own_data.reading.separator import find_separator
from app.own_data.reading.sheet import Sheet, SheetColumn
from app.own_data.reading.workbook import WorkbookRows

_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "un libro antiguo de Excel (.xls) o uno con contraseña",
    rb"%PDF": "un PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "una imagen",
    rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf": "un archivo comprimido",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)": "una página web o un XML",
    rb'\s*(\[\s*)?\{\s*"': "un JSON",
    rb"\{\\rtf": "un documento de texto con formato",
}


def read_sheet(content: bytes, marks: Marks | None = None) -> Sheet:
    """Raises RefusalError, or AmbiguousNumbersError with a question that `marks` answers."""
    if len(content) > MOST_BYTES:
        raise RefusalError(texts.too_large(MOST_BYTES))
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, content[:200]):
            raise RefusalError(texts.other_format(kind))

    remarks: list[str] = []
    separator = None
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        grid = lay_out(WorkbookRows(content, remarks), remarks)
    else:
        text = decode(content)
        separator = find_separator(text)
        grid = lay_out(DelimitedRows(text, separator), remarks)

    numeric = [
        read_numbers(name, cells, grid.numbers, remarks)
        if isinstance(cells, list)
        else converted(name, cells, grid.point)
        for name, cells in zip(grid.names, grid.columns, strict=True)
    ]
    _settle_marks(grid, numeric, marks, comma_separated=separator == ",")
    columns = []
    for name, cells, numbers in zip(grid.names, grid.columns, numeric, strict=True):
        if numbers:
            remarks += numbers.remarks
            columns.append(SheetColumn.of(name, numbers.values))
        elif isinstance(cells, list):
            columns.append(read_labels(name, cells, remarks))
    return Sheet(tuple(columns), tuple(remarks))


def _settle_marks(
    grid: Grid, numeric: list[Numbers | None], answer: Marks | None, comma_separated: bool
) -> None:
    """The column decides; failing that the file; failing that the user."""
    in_file = Usage.of_all(numbers.usage for numbers in numeric if numbers)
    doubtful = {mark for numbers in numeric if numbers for mark in numbers.doubts}
    plain_csv = comma_separated and doubtful == {"."} and not in_file.meanings(".")
    answered = Usage()  # so that an answer about the point gives the comma the other meaning
    for name, cells, numbers in zip(grid.names, grid.columns, numeric, strict=True):
        if numbers is None:
            continue
        for mark, positions in numbers.doubts.items():
            example = str(cells[positions[0]])
            own = numbers.usage.meanings(mark)
            meanings = own or in_file.meanings(mark)
            if len(meanings) != 1:
                meanings = answered.meanings(mark)
            if len(meanings) == 1:
                [meaning] = meanings
            elif answer or plain_csv:
                meaning = answer or "decimal"
                answered.learn(mark, meaning)
            else:
                row = grid.numbers[positions[0]]
                raise AmbiguousNumbersError(texts.which_mark(name, example, row, mark))
            if meaning == "thousands":
                numbers.take_as_thousands(mark)
            if meaning == "thousands" or own != {"decimal"}:
                value = float(numbers.values[positions[0]])
                numbers.remarks.append(texts.mark_read(name, len(positions), example, value))
