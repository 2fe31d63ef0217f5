"""Which row is the header, and which rows and columns are the table."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from app.common.errors import RefusalError
from app.own_data.reading import texts
from app.own_data.reading.body import SPARE_ROWS, Body, Cells, FilledRows
from app.own_data.reading.cells import as_label, is_missing, parse_number, tidy
from app.own_data.reading.limits import MOST_COLUMNS, MOST_ROWS

_TOP_ROWS = 100
_SUMMARY = re.compile(r"(total(es)?|suma|promedio|average|sum)( general)?:?", re.IGNORECASE)


@dataclass(frozen=True)
class Grid:
    names: list[str]
    columns: list[Cells]
    numbers: list[int]  # of the rows in the file
    point: str  # the decimal mark of the columns of floats


def lay_out(rows: FilledRows, remarks: list[str]) -> Grid:
    top = rows.top(_TOP_ROWS)
    if not top:
        raise RefusalError(texts.EMPTY)
    tidied = [[tidy(cell) for cell in cells] for _, cells in top]
    start, has_header = _find_start(tidied)
    if start:
        remarks.append(texts.title_rows(start, as_label(" ".join(top[0][1]))))
    if has_header:
        header = top[start][1]
        start += 1
        if start < len(top) and _gives_units(tidied[start], tidied[start + 1 : start + 21]):
            remarks.append(texts.units_row(top[start][0], as_label(" ".join(top[start][1]))))
            start += 1
    else:
        header = [""] * Counter(map(len, tidied[start:])).most_common(1)[0][0]
        remarks.append(texts.no_header(top[start][0]))
    if start == len(top):
        raise RefusalError(texts.NO_ROWS)
    if len(header) < 2:
        raise RefusalError(texts.ONE_COLUMN)

    body = rows.body(top[start:], len(header))
    body = _without_stray_rows(body, header, rows.seen - start - len(body.numbers), remarks)
    body = _without_footer(body, remarks)
    if short := body.numbers[body.lengths < len(header)].tolist():
        remarks.append(texts.short_rows(short))
    if not len(body.numbers):
        raise RefusalError(texts.NO_ROWS)
    if len(body.numbers) > MOST_ROWS:
        raise RefusalError(texts.too_many_rows(MOST_ROWS))

    kept = [
        position
        for position, cells in enumerate(body.columns)
        if tidy(header[position]) or not isinstance(cells, list) or any(map(tidy, set(cells)))
    ]
    if len(kept) > MOST_COLUMNS:
        raise RefusalError(texts.too_many_columns(MOST_COLUMNS))
    if len(kept) < 2:
        raise RefusalError(texts.ONE_COLUMN)
    if len(kept) < len(header):
        remarks.append(texts.blank_columns(len(header) - len(kept)))
    names = _names([header[at] for at in kept], remarks if has_header else [])
    return Grid(names, [body.columns[at] for at in kept], body.numbers.tolist(), body.point)


def _find_start(top: list[list[str]]) -> tuple[int, bool]:
    """Where the table begins, and whether that row is a header."""
    filled = [0 if _is_comment(row) else sum(map(bool, row)) for row in top]
    usual = Counter(size for size in filled if size >= 2)
    if not usual:
        raise RefusalError(texts.ONE_COLUMN)
    full = max(usual, key=lambda size: (usual[size], size))
    start = next(at for at, size in enumerate(filled) if size >= full)
    row, below = top[start], top[start + 1 : start + 21]
    if not _is_data(row, below):
        return start, True
    if start and filled[start - 1] >= 2 and not any(map(parse_number, top[start - 1])):
        return start - 1, True  # a header with names missing
    while start and filled[start - 1] >= 2 and _is_data(top[start - 1], below):
        start -= 1  # data with cells missing
    if start and filled[start - 1] >= 2:
        return start - 1, True
    return start, False


def _is_comment(row: list[str]) -> bool:
    return row[0].startswith("# ")


def _is_data(row: list[str], below: list[list[str]]) -> bool:
    """It has numbers, and no name on top of a column of numbers."""
    numbers = [number.value for number in map(parse_number, row) if number]
    if not numbers:
        return False
    recurs = False
    for position, cell in enumerate(row):
        if not is_missing(cell) and not parse_number(cell):
            if _tops_numbers(position, below):
                return False
            recurs |= any(other[position : position + 1] == [cell] for other in below)
    counts_up = len(numbers) > 1 and all(b - a == 1 for a, b in pairwise(numbers))
    names_years_or_positions = counts_up and (numbers[0] == 0 or 1900 <= numbers[0] <= 2100)
    return recurs or not names_years_or_positions


def _tops_numbers(position: int, below: list[list[str]]) -> bool:
    under = [row[position] for row in below if any(row[position : position + 1])]
    return 2 * sum(parse_number(text) is not None for text in under) > len(under)


def _gives_units(row: list[str], below: list[list[str]]) -> bool:
    """It has no number, and texts only on top of columns of numbers."""
    said = [position for position, cell in enumerate(row) if not is_missing(cell)]
    if len(below) < 2 or any(map(parse_number, row)):
        return False
    return all(_tops_numbers(at, below) or row[at][0] in "([" for at in said)


def _without_stray_rows(body: Body, header: list[str], blank: int, remarks: list[str]) -> Body:
    """Blank rows, notes and repeated headers. `blank` rows were skipped before."""
    numberless = np.ones(len(body.numbers), bool)
    for cells in body.columns:
        if not isinstance(cells, list):
            numberless &= np.isnan(cells)
    empty: list[int] = []
    notes: list[int] = []
    repeated: list[int] = []
    for position in np.flatnonzero(numberless).tolist():
        row, length = body.row(position), body.lengths[position]
        if not "".join(row).strip():
            empty.append(position)
        elif row == header:
            repeated.append(position)
        elif length < len(row) and (_is_comment(row) or _is_lone_text(row[:length])):
            notes.append(position)
    if blank or empty:
        remarks.append(texts.blank_rows(blank + len(empty)))
    for say, found in ((texts.repeated_headers, repeated), (texts.note_rows, notes)):
        if found:
            remarks.append(say(body.numbers[found].tolist()))
    return body.without(empty + notes + repeated)


def _is_lone_text(row: list[str]) -> bool:
    return len(row) == 1 and not parse_number(tidy(row[0]))


def _without_footer(body: Body, remarks: list[str]) -> Body:
    """Totals and notes under the table: they begin with a text that no row above has."""
    dropped: list[int] = []
    for position in range(len(body.numbers) - 1, 0, -1)[:SPARE_ROWS]:
        row = body.row(position)
        at = next(at for at, cell in enumerate(row) if cell.strip())
        first, cells = tidy(row[at]), body.columns[at]
        is_note = len(row) > 2 and not "".join(row[at + 1 :]).strip() and not parse_number(first)
        if not isinstance(cells, list) or not (is_note or _SUMMARY.fullmatch(first)):
            break
        if cells.index(row[at]) < position:
            break
        dropped.insert(0, position)
    if dropped:
        remarks.append(texts.footer_rows(body.numbers[dropped].tolist()))
    return body.without(dropped)


def _names(header: list[str], remarks: list[str]) -> list[str]:
    given = [as_label(cell) for cell in header]
    names: list[str] = []
    for position, name in enumerate(given, 1):
        stem = unique = name or texts.unnamed(position)
        copy = 1
        while unique in names or (unique != name and unique in given):
            copy += 1
            unique = f"{stem} ({copy})"
        if unique != name:
            remarks.append(texts.renamed(position, name, unique))
        names.append(unique)
    return names
