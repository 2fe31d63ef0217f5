"""Where the table begins, whether that row names the columns, and what else lies above the data."""

import re
from collections import Counter
from itertools import pairwise

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.own_data.reading.cells import (
    ROW_NAME,
    UNIT,
    as_label,
    is_missing,
    parse_number,
    tidy,
)
from corta_el_plano.own_data.reading.quoting import short
from corta_el_plano.own_data.reading.roles import class_names
from corta_el_plano.own_data.reading.rows import TOP_ROWS, Rows, unpacked

say = Catalog(__name__)

Top = list[list[str]]  # tidy rows

_NEAR = 20  # rows
_MOST_EXTRA_ROWS = 3
_UNIT = re.compile(rf"[(\[].*|{UNIT}|\S{{1,3}}|años|min|\S+/\S+")  # not shown


def find_header(rows: Rows) -> tuple[list[str], int]:
    """A cell for each column, empty if it has no name, and how many rows precede the data."""
    asked = rows.reading
    is_new = not asked.is_first_release
    start, has_header, skip = 0, asked.header, asked.skip
    if asked.form == "arff":
        has_header, skip = True, 0
    elif asked.start is not None:
        start = sum(number < asked.start for number, _ in rows.filled)
        if start == len(rows.filled):
            raise RefusalError(say("no-such-row", row=asked.start))
    filled = unpacked(rows.filled[: start + 2 * TOP_ROWS])
    top = [[tidy(cell) for cell in cells] for _, cells in filled[start : start + TOP_ROWS]]
    if asked.start is None and asked.form != "arff":
        start, likely = _find_start(top)
        if is_new:
            start, likely = _hash_header(top, start, likely)
            start, likely = _past_full_titles(top, start, likely, rows)
        top = top[start:]
    else:
        likely = not _is_data(top[0], top[1 : _NEAR + 1])

    row_names = asked.row_names
    if row_names is None:
        row_names = has_header is not False and asked.form == "plain" and _has_row_names(top, rows)
    if row_names:
        top[0] = ["", *top[0]]
    if has_header is None:
        has_header = row_names or (_is_header(top[0], top[1:], likely) if is_new else likely)
    if skip is None:
        skip = _count_extra_rows(top[1:], is_new) if has_header else 0
    rows.choose(start=filled[start][0], header=has_header, skip=skip, row_names=row_names)

    if start:
        rows.remarks.append(say("title-rows", count=start, text=_quote(filled[0][1])))
    if not has_header:
        rows.remarks.append(say("no-header", row=filled[start][0]))
        header = [""] * Counter(map(len, top)).most_common(1)[0][0]
    elif row_names:
        rows.remarks.append(say("row-names"))
        header = [ROW_NAME, *filled[start][1]]
    else:
        header = filled[start][1]
    start += has_header
    for number, cells in filled[start : start + min(skip, _NEAR)]:
        rows.remarks.append(say("under-header", row=number, text=_quote(cells)))
    return header, start + skip


def _quote(cells: list[str]) -> str:
    return short(as_label(" ".join(cells)))


def is_comment(row: list[str]) -> bool:
    return row[0].startswith("# ")


# The first release's uploads depend on the next five functions, so their results must not change.


def _find_start(top: Top) -> tuple[int, bool]:
    """The first row as full as most, and whether it looks like a header."""
    filled = [0 if is_comment(row) else sum(map(bool, row)) for row in top]
    usual = Counter(size for size in filled if size >= 2)
    if not usual:
        raise RefusalError(say("one-column"))
    full = max(usual, key=lambda size: (usual[size], size))
    start = next(at for at, size in enumerate(filled) if size >= full)
    row, below = top[start], top[start + 1 : start + _NEAR + 1]
    if not _is_data(row, below):
        return start, True
    if start and filled[start - 1] >= 2 and not any(map(parse_number, top[start - 1])):
        return start - 1, True  # a header with names missing
    while start and filled[start - 1] >= 2 and _is_data(top[start - 1], below):
        start -= 1  # data with cells missing
    if start and filled[start - 1] >= 2:
        return start - 1, True
    return start, False


def _is_data(row: list[str], below: Top) -> bool:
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


def _tops_numbers(position: int, below: Top) -> bool:
    under = _under(position, below)
    return 2 * sum(parse_number(text) is not None for text in under) > len(under)


def _gives_units(row: list[str], below: Top) -> bool:
    """It has no number, and texts only on top of columns of numbers."""
    said = [position for position, cell in enumerate(row) if not is_missing(cell)]
    if len(below) < 2 or any(map(parse_number, row)):
        return False
    return all(_tops_numbers(at, below) or row[at][0] in "([" for at in said)


def _under(position: int, below: Top) -> list[str]:
    return [row[position] for row in below if any(row[position : position + 1])]


def _evidence(row: list[str], below: Top) -> tuple[int, int, int]:
    """How many of its texts recur below, are new among categories, and stand on numbers."""
    recurring = new = on_numbers = 0
    below = [other for other in below if other != row]  # a header may be repeated
    for position, cell in enumerate(row):
        if is_missing(cell) or parse_number(cell):
            continue
        under = [text.casefold() for text in _under(position, below)]
        if cell.casefold() in under:
            recurring += 1
        elif _tops_numbers(position, below[:_NEAR]):
            on_numbers += 1
        elif under and 2 * len(set(under)) <= len(under):
            new += 1
    return recurring, new, on_numbers


def _is_header(row: list[str], below: Top, likely: bool) -> bool:
    """A second opinion: a header may hold years, and data may hold no number."""
    recurring, new, on_numbers = _evidence(row, below)
    if likely:
        return bool(on_numbers) or recurring <= new or recurring < min(2, len(row) - 1)
    numbers = {at: n.value for at, cell in enumerate(row) if (n := parse_number(cell))}
    if recurring or not all(value.is_integer() for value in numbers.values()):
        return False
    if any(class_names(cell)[0] or class_names(cell)[1] for cell in row):
        return True
    under = [parse_number(text) for at in numbers for text in _under(at, below[:_NEAR])]
    years = sum(n is not None and 1900 <= n.value <= 2100 for n in under)
    are_years = all(1900 <= value <= 2100 for value in numbers.values())
    if are_years and len(set(numbers.values())) == len(numbers) and 2 * years < len(under):
        return True
    steps = {b - a for a, b in pairwise(numbers.values())}
    return bool(new) and len(numbers) > 2 and len(steps) == 1 and min(steps) > 0


def _is_not_data(row: list[str], below: Top) -> bool:
    """Nothing in it is like what lies beneath."""
    recurring, new, on_numbers = _evidence(row, below)
    if recurring or len(below) < 2 or any(map(parse_number, row)):
        return False
    said = [cell for cell in row if not is_missing(cell)]
    is_wordy = 2 * sum("?" in cell or cell.count(" ") >= 2 for cell in said) > len(said)
    needed = 2 if on_numbers or is_wordy or len(set(said)) == 1 or len(below) >= _NEAR else 3
    return new + on_numbers >= needed


def _hash_header(top: Top, start: int, likely: bool) -> tuple[int, bool]:
    """«# de hermanos» begins like a comment. It is the header if it fits a table that has none."""
    above, row = top[start - 1], top[start]
    fits = start and is_comment(above) and len(above) == len(row) and all(above)
    return (
        (start - 1, True)
        if fits and not _is_header(row, top[start + 1 :], likely)
        else (start, likely)
    )


def _past_full_titles(top: Top, start: int, likely: bool, rows: Rows) -> tuple[int, bool]:
    """A title may have a cell on every column. The header is then the last row before the data."""
    if start and len(top[start - 1]) > 1 and _has_row_names(top[start - 1 :], rows):
        is_named = likely and _is_not_data(top[start], top[start + 1 :])  # under a short title
        if not is_named and _evidence(top[start], top[start + 1 :])[0]:
            return start - 1, True
    for at in range(start + 1, min(len(top), start + 1 + _MOST_EXTRA_ROWS)):
        above, row = top[at - 1], top[at]
        if not _is_not_data(row, top[at + 1 :]) or (likely and _describes(row, above)):
            break
        start, likely = at, True
    return start, likely


def _describes(row: list[str], names: list[str]) -> bool:
    """Whether it gives the units or the questions of `names`, and is not the header itself."""
    said = [cell for cell in row if cell]
    if len(set(said)) < sum(map(bool, names)) or not any(" " in name for name in names):
        return True
    gives_units = 2 * sum(_UNIT.fullmatch(cell) is not None for cell in said) > len(said)
    has_figures = any(re.search(r"[0-9:]", name) for name in names)
    return not has_figures and (gives_units or all(len(cell) > 25 for cell in said))


def _count_extra_rows(body: Top, is_new: bool) -> int:
    """Those of units, types or questions."""
    count = 0
    while count < min(len(body), _MOST_EXTRA_ROWS if is_new else 1):
        row, below = body[count], body[count + 1 :]
        gives_units = not count and _gives_units(row, below[:_NEAR])
        if not (gives_units or (is_new and _is_not_data(row, below))):
            break
        count += 1
    return count


def _has_row_names(top: Top, rows: Rows) -> bool:
    """As R writes a table. A decimal comma with no quotes also makes rows a cell too long."""
    header, *body = top
    if len(body) < 2 or any(len(row) != len(header) + 1 for row in body):
        return False
    names = [row[0] for row in body]
    if len(set(names)) < len(names) or not any(row[-1] for row in body):
        return False
    if not all(name.isdecimal() for name in names):
        return not any(map(parse_number, names))
    # Otherwise these would be the whole parts of the first column, and the next their decimals.
    counts = names == [str(number) for number in range(1, len(names) + 1)]
    return counts or not rows.may_split_numbers or not all(row[1].isdecimal() for row in body)
