"""Columns of numbers."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from app.own_data.reading import texts
from app.own_data.reading.cells import EXACT_POINT, Number, is_missing, parse_number, tidy
from app.own_data.reading.limits import MOST_PLANE_CLASSES
from app.own_data.reading.marks import Usage
from ensembles.arrays import Floats

_MOST_STRAYS = 0.1  # the share of texts that a column of numbers may hold
_LARGEST_EXACT_INTEGER = 2**53
_NOTHING = Number(math.nan)
_INFINITE = re.compile(r"[-+]?(inf(init[yo])?|∞)", re.IGNORECASE)
# In cells between line breaks: a number whose point cannot be setting thousands apart.
_SURE_POINT = re.compile(r"\.(?![0-9]{3}\n)|\n-?(0[0-9]*|[0-9]{4,})?\.")
_BARE = re.compile(r"(?:\n(?:-?(?:0|[1-9][0-9]{0,11})(?:[.,][0-9]+)?)?)*")
_LEADING_ZERO = re.compile(r"\n0[0-9]+\n")


@dataclass
class Numbers:
    """A column whose doubtful marks are, so far, taken as decimal."""

    values: Floats
    usage: Usage
    doubts: dict[str, list[int]] = field(default_factory=dict)  # positions, by mark
    remarks: list[str] = field(default_factory=list)

    def take_as_thousands(self, mark: str) -> None:
        self.values[self.doubts[mark]] = np.rint(self.values[self.doubts[mark]] * 1000)


def plain_columns(top: list[list[str]], width: int) -> tuple[list[int], str]:
    """The columns that begin with bare numbers, and the decimal mark that those make certain.

    The parser may convert these itself, which saves making a string of every cell.
    """
    columns = [[row[at] for row in top if len(row) > at] for at in range(width)]
    joined = ["\n".join(["", *cells, ""]) for cells in columns]
    bare = {at: text for at, text in enumerate(joined) if text.strip() and _BARE.fullmatch(text)}
    points = {
        at: mark
        for at, text in bare.items()
        for mark, other in (".,", ",.")
        if other not in text and _SURE_POINT.search(text.replace(mark, "."))
    }
    if len(set(points.values())) > 1:
        return [], ""
    whole = [at for at, text in bare.items() if "." not in text and "," not in text]
    return [*points, *whole], next(iter(points.values()), "")


def converted(name: str, values: Floats, point: str) -> Numbers:
    """A column that the parser found to hold plain numbers to its end."""
    finite = np.isfinite(values)
    remarks = [] if finite.all() else [texts.missing(name, int((~finite).sum()), [])]
    values = np.where(finite, values + 0.0, np.nan)
    has_point = (values[finite] != np.rint(values[finite])).any()
    return Numbers(values, Usage({point} if point and has_point else set()), remarks=remarks)


def read_numbers(
    name: str, cells: list[str], rows: list[int], remarks: list[str]
) -> Numbers | None:
    """None for a column of texts. If that may surprise, `remarks` gets the reason."""
    joined = "\n".join(["", *cells, ""])
    numbers = _plain(name, joined, cells) or _with_units_or_marks(name, cells, rows, remarks)
    if numbers is None:
        return None
    if (np.abs(numbers.values) >= _LARGEST_EXACT_INTEGER).any() and _has_long_codes(cells):
        remarks.append(texts.long_codes(name))
        return None
    if padded := _LEADING_ZERO.search(joined):
        numbers.remarks.append(texts.leading_zeros(name, padded[0].strip()))
    numbers.values += 0.0  # −0 becomes 0
    return numbers


def _has_long_codes(cells: list[str]) -> bool:
    """Whole numbers that would lose digits as floats, and so might merge."""
    codes = (cell for cell in map(str.strip, cells) if cell.isdecimal() and len(cell) < 100)
    return any(int(code) != float(code) for code in codes)


def _plain(name: str, joined: str, cells: list[str]) -> Numbers | None:
    """Converts at once the usual column: digits, blanks and one mark that is surely decimal."""
    marks = set(joined.encode(errors="replace").translate(None, b"0123456789\n-eE+").decode())
    if len(marks) > 1 or not marks <= {".", ",", EXACT_POINT}:
        return None
    mark = "".join(marks)
    if mark not in ("", "."):
        joined = joined.replace(mark, ".")
    if mark in (".", ",") and not _SURE_POINT.search(joined):
        return None
    spelled = cells if mark in ("", ".") else joined[1:-1].split("\n")
    if "\n\n" in joined:
        spelled = [cell or "nan" for cell in spelled]
    try:
        values = np.fromiter(map(float, spelled), float)
    except ValueError:
        return None
    if len(values) != len(cells) or np.isinf(values).any() or np.isnan(values).all():
        return None
    remarks = [texts.missing(name, blank, [])] if (blank := int(np.isnan(values).sum())) else []
    return Numbers(values, Usage(marks - {EXACT_POINT}), remarks=remarks)


def _with_units_or_marks(
    name: str, cells: list[str], rows: list[int], remarks: list[str]
) -> Numbers | None:
    counts = Counter(cells)
    parsed: dict[str, Number] = {}
    missing: Counter[str] = Counter()
    strays: list[str] = []
    stray_cells = 0
    for cell, times in counts.items():
        text = tidy(cell)
        number = parse_number(text)
        if number and math.isfinite(number.value):
            parsed[cell] = number
        elif number or is_missing(text) or _INFINITE.fullmatch(text):
            missing[text] += times
        else:
            strays.append(cell)
            stray_cells += times
            if 2 * stray_cells > len(cells):
                return None
    number_cells = len(cells) - missing.total() - stray_cells
    if number_cells == 0 or stray_cells > number_cells:
        return None

    found = parsed.values()
    said = [texts.missing(name, missing.total(), list(filter(None, missing)))] if missing else []
    if strays:
        where = (name, stray_cells, strays[0], rows[cells.index(strays[0])])
        # Among a few whole numbers, as in 1, 2, 3, «otro», a text is one more category.
        coded = len(parsed) <= MOST_PLANE_CLASSES and all(n.value.is_integer() for n in found)
        if coded or stray_cells > max(1, _MOST_STRAYS * (number_cells + stray_cells)):
            remarks.append(texts.read_as_text(*where))
            return None
        said.append(texts.strays(*where))
    units = sorted({number.unit for number in found} - {""})
    if len(units) > 1:
        remarks.append(texts.mixed_units(name, units))
        return None
    if units:
        with_unit = sum(counts[cell] for cell, number in parsed.items() if number.unit)
        said.append(texts.unit_dropped(name, units[0], with_unit))

    usage = Usage({n.point for n in found} - {""}, {n.group for n in found} - {""})
    if len(usage.points) > 1:
        said.append(texts.mixed_points(name))
    column = [parsed.get(cell, _NOTHING) for cell in cells]
    doubts: dict[str, list[int]] = {}
    for position, number in enumerate(column):
        if number.doubtful:
            doubts.setdefault(number.doubtful, []).append(position)
    return Numbers(np.array([number.value for number in column]), usage, doubts, said)
