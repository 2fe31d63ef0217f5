"""Which row is the header, and which rows and columns are the table."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from app.model.errors import RefusalError
from app.model.reading.cells import as_label, is_missing, parse_number, tidy
from app.model.reading.limits import MOST_CELLS_IN_A_ROW, MOST_COLUMNS, MOST_ROWS
from app.texts import reading as texts

Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells

_TOP_ROWS = 100
_MOST_FOOTER_ROWS = 20
_SUMMARY = re.compile(r"(total(es)?|suma|promedio|average|sum)( general)?:?", re.IGNORECASE)


@dataclass(frozen=True)
class Grid:
    names: list[str]
    columns: list[list[str]]
    numbers: list[int]  # of the rows in the file


def lay_out(source: Iterable[list[str]], remarks: list[str]) -> Grid:
    rows = _filled_rows(source, remarks)
    top = list(islice(rows, _TOP_ROWS))
    if not top:
        raise RefusalError(texts.EMPTY)
    tidied = [[tidy(cell) for cell in cells] for _, cells in top]
    start, has_header = _find_start(tidied)
    if start:
        remarks.append(texts.title_rows(start, as_label(" ".join(top[0][1]))))
    if has_header:
        header = top[start][1]
    else:
        header = [""] * Counter(map(len, tidied[start:])).most_common(1)[0][0]
        remarks.append(texts.no_header(top[start][0]))

    body = chain(top[start + has_header :], rows)
    cells, numbers = _gather(body, header, remarks)
    _drop_footer(cells, numbers, len(header), remarks)
    if not numbers:
        raise RefusalError(texts.NO_ROWS)
    if len(numbers) > MOST_ROWS:
        raise RefusalError(texts.too_many_rows(MOST_ROWS))

    columns = [cells[position :: len(header)] for position in range(len(header))]
    kept = [at for at, column in enumerate(columns) if any(map(tidy, chain([header[at]], column)))]
    if len(kept) > MOST_COLUMNS:
        raise RefusalError(texts.too_many_columns(MOST_COLUMNS))
    if len(kept) < 2:
        raise RefusalError(texts.ONE_COLUMN)
    if len(kept) < len(columns):
        remarks.append(texts.blank_columns(len(columns) - len(kept)))
    names = _names([header[at] for at in kept], remarks if has_header else [])
    return Grid(names, [columns[at] for at in kept], numbers)


def _filled_rows(source: Iterable[list[str]], remarks: list[str]) -> Iterator[Row]:
    blank = 0
    for number, cells in enumerate(source, 1):
        if not cells or not (cells[0].strip() or "".join(cells).strip()):
            blank += 1
            continue
        if len(cells) > MOST_CELLS_IN_A_ROW:
            if any(islice(cells, MOST_CELLS_IN_A_ROW, None)):
                raise RefusalError(texts.too_many_columns(MOST_COLUMNS))
            cells = cells[:MOST_CELLS_IN_A_ROW]
        yield number, cells
    if blank:
        remarks.append(texts.blank_rows(blank))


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
            under = [other[position] for other in below if any(other[position : position + 1])]
            if 2 * sum(parse_number(text) is not None for text in under) > len(under):
                return False
            recurs |= cell in under
    counts_up = len(numbers) > 1 and all(b - a == 1 for a, b in pairwise(numbers))
    names_years_or_positions = counts_up and (numbers[0] == 0 or 1900 <= numbers[0] <= 2100)
    return recurs or not names_years_or_positions


def _gather(
    body: Iterable[Row], header: list[str], remarks: list[str]
) -> tuple[list[str], list[int]]:
    """The cells in one list, row after row: a list a row would keep the garbage collector busy."""
    width = len(header)
    cells: list[str] = []
    numbers: list[int] = []
    repeated: list[int] = []
    notes: list[int] = []
    short: list[int] = []
    for number, row in body:
        if len(row) != width:
            if len(row) > width and "".join(row[width:]).strip():
                raise RefusalError(texts.too_many_cells(number, row, width))
            if _is_comment(row) or (len(row) == 1 and not parse_number(tidy(row[0]))):
                notes.append(number)
                continue
            if len(row) < width:
                short.append(number)
            row = (row + [""] * width)[:width]
        if row == header:
            repeated.append(number)
            continue
        cells += row
        numbers.append(number)
        if len(numbers) > MOST_ROWS + _MOST_FOOTER_ROWS:
            raise RefusalError(texts.too_many_rows(MOST_ROWS))
    said = ((texts.repeated_headers, repeated), (texts.note_rows, notes), (texts.short_rows, short))
    remarks.extend(say(found) for say, found in said if found)
    return cells, numbers


def _drop_footer(cells: list[str], numbers: list[int], width: int, remarks: list[str]) -> None:
    """Totals and notes under the table."""
    dropped: list[int] = []
    while len(numbers) > 1 and len(dropped) < _MOST_FOOTER_ROWS:
        last = [tidy(cell) for cell in cells[-width:]]
        position = next((at for at, cell in enumerate(last) if cell), 0)
        first, above = last[position], cells[position:-width:width]
        is_note = width > 2 and not any(last[position + 1 :]) and not parse_number(first)
        if not (is_note or _SUMMARY.fullmatch(first)) or cells[position - width] in above:
            break
        dropped.insert(0, numbers.pop())
        del cells[-width:]
    if dropped:
        remarks.append(texts.footer_rows(dropped))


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
