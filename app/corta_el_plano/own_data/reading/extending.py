"""A user's file again, with every cell as it was and some columns more."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

import numpy as np

from corta_el_plano.common.spreadsheet import as_plain_text, separator_for
from corta_el_plano.language import numbers
from corta_el_plano.live.link.reading import Reading
from corta_el_plano.own_data.reading.cells import EXACT_POINT, parse_number
from corta_el_plano.own_data.reading.reader import read_rows
from corta_el_plano.own_data.reading.rows import unpacked
from corta_el_plano.own_data.reading.sheet import Sheet
from corta_el_plano.own_data.reading.workbook import copy_with

Added = Sequence[str | float]
_FIGURES = re.compile(r"[-+0-9 ().,]*")  # such as a telephone: nothing that could run


def extended(content: bytes, sheet: Sheet, names: Added, rows: Sequence[Added]) -> bytes | str:
    """`rows` go beside the sheet's own. A workbook gives a workbook, and a text a CSV."""
    reading = sheet.reading
    places = range(sheet.rows) if sheet.places is None else sheet.places.tolist()
    added = {sheet.first_row + place: row for place, row in zip(places, rows, strict=True)}
    added[reading.start or 0 if reading.header else 0] = names  # row 0 is a new one, on top
    if content.startswith(b"PK"):
        return copy_with(content, reading.sheet or 0, added)
    return _as_csv(content, reading, _point_of(sheet), added)


def _point_of(sheet: Sheet) -> str:
    """The file's decimal mark: by its numbers, or else its separator, or else its owner's."""
    if len(seen := {mark for column in sheet.columns for mark in column.points} & {".", ","}) == 1:
        return seen.pop()
    return {";": ",", ",": "."}.get(sheet.reading.separator or "", numbers.marks().point)


def _as_csv(content: bytes, reading: Reading, point: str, added: Mapping[int, Added]) -> str:
    own = dict(unpacked(read_rows(content, reading).filled))
    if reading.row_names and reading.start in own:
        own[reading.start].insert(0, "")
    width = max(map(len, own.values()))
    separator = reading.separator if reading.separator in (";", ",") else separator_for(point)

    def written(cell: str | float) -> str:
        if not isinstance(cell, str):
            return np.format_float_positional(cell, trim="-").replace(".", point)
        is_harmless = _FIGURES.fullmatch(cell) or parse_number(cell)
        return cell.replace(EXACT_POINT, point) if is_harmless else as_plain_text(cell)

    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    if 0 in added:
        writer.writerow(map(written, [*[""] * width, *added[0]]))
    for number in range(min(own), max(own) + 1):
        cells = own.get(number, [])
        padding = [""] * (width - len(cells))
        writer.writerow(map(written, [*cells, *padding, *added.get(number, ())]))
    return "\ufeff" + file.getvalue()
