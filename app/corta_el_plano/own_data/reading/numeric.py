"""Columns of numbers."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.live.link.reading import ColumnReading, Kind
from corta_el_plano.own_data.reading.cells import (
    EXACT_POINT,
    Number,
    as_label,
    as_written,
    is_missing,
    parse_number,
    tidy,
)
from corta_el_plano.own_data.reading.limits import MOST_PLANE_CLASSES, MOST_STRAYS
from corta_el_plano.own_data.reading.marks import Usage
from corta_el_plano.own_data.reading.quantities import SPELLINGS, spelled
from corta_el_plano.own_data.reading.quoting import missing_remark, quoted, short, some
from corta_el_plano.own_data.reading.rows import Rows
from ensembles.arrays import Floats

say = Catalog(__name__)

_LARGEST_EXACT_INTEGER = 2**53
_NOTHING = Number(math.nan)
_INFINITE = re.compile(r"[-+]?(inf(init[yo])?|∞)", re.IGNORECASE)
# In cells between line breaks: a number whose point cannot be setting thousands apart.
SURE_POINT = re.compile(r"\.(?![0-9]{3}\n)|\n-?(0[0-9]*|[0-9]{4,})?\.")
_LEADING_ZERO = re.compile(r"\n0[0-9]+\n")
_CODE = re.compile(r"\n(0[0-9]{2,}|\+[0-9]{9,})(?=\n)")  # a postcode, a telephone
_LIST = re.compile(r"[0-9]{1,2}(, ?[0-9]{1,2})*")


@dataclass
class Numbers:
    """A column whose doubtful marks are, so far, taken as decimal."""

    values: Floats
    usage: Usage
    doubts: dict[str, list[int]] = field(default_factory=dict)  # positions, by mark
    remarks: list[Words] = field(default_factory=list)
    kind: Kind = "number"
    unit: str = ""

    def take_as_thousands(self, mark: str) -> None:
        self.values[self.doubts[mark]] = np.rint(self.values[self.doubts[mark]] * 1000)


def read_numbers(
    name: str, cells: list[str], rows: list[int], asked: ColumnReading, file: Rows
) -> Numbers | None:
    """None for a column of texts. If that may surprise, the file's remarks get the reason."""
    remarks = file.remarks
    if asked.kind == "text":
        return None
    if asked.gaps:
        gaps = {cell for cell in set(cells) if as_label(cell) in asked.gaps}
        cells = ["" if cell in gaps else cell for cell in cells]
    forced = asked.kind is not None
    said: list[Words] = []
    if asked.kind in SPELLINGS and (plain := spelled(cells, asked.kind)):
        example, value = next(iter(plain.items()))
        amount = sum(cell in plain for cell in cells)
        said = [_quantity_remark(name, asked.kind, as_written(example), value, amount)]
        cells = [plain.get(cell, cell) for cell in cells]
    joined = "\n".join(["", *cells, ""])
    if (
        not forced
        and file.may_use_new_guesses
        and (code := _code(joined, cells) or _options(cells, joined))
    ):
        remarks.append(say("codes", column=name, example=short(code)))
        return None
    numbers = _plain(name, joined, cells) or _cell_by_cell(name, cells, rows, forced, remarks)
    if numbers is None:
        return None
    is_huge = (np.abs(numbers.values) >= _LARGEST_EXACT_INTEGER).any()
    if is_huge and not forced and _has_long_codes(cells):
        remarks.append(say("long-codes", column=name))
        return None
    if padded := _LEADING_ZERO.search(joined):
        numbers.remarks.append(say("leading-zeros", column=name, example=short(padded[0])))
    numbers.values += 0.0  # −0 becomes 0
    numbers.kind, numbers.remarks = asked.kind or "number", said + numbers.remarks
    return numbers


def _quantity_remark(name: str, kind: str, example: str, plain: str, count: int) -> Text:
    if kind == "date" and example[:4].isdecimal():
        kind = "year_first_date"
    # The reader works out hours and dates. A score or a limit is a part of the user's own text.
    value = float(plain.replace(EXACT_POINT, ".")) if EXACT_POINT in plain else plain
    return say(
        "read-as-quantity", column=name, kind=kind, example=short(example), value=value, count=count
    )


def _code(joined: str, cells: list[str]) -> str:
    """One such as 08001, if most cells are as long."""
    if not (found := _CODE.search(joined)):
        return ""
    alike = sum(len(cell) == len(found[1]) and cell[1:].isdecimal() for cell in cells)
    return found[1] if 2 * alike > len(cells) - cells.count("") else ""


def _options(cells: list[str], joined: str) -> str:
    """One such as «1,2,3», if all the cells are a form's ticked boxes, which come in order."""
    if not (found := re.search(r"\n([0-9]{1,2}(, ?[0-9]{1,2}){2,})\n", joined)):
        return ""
    lists = (map(int, cell.split(",")) for cell in set(cells) if _LIST.fullmatch(cell))
    return found[1] if all(a < b for each in lists for a, b in pairwise(each)) else ""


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
    if mark in (".", ",") and not SURE_POINT.search(joined):
        return None
    if "\n\n" in joined:  # twice, since blanks may be neighbours
        joined = joined.replace("\n\n", "\nnan\n").replace("\n\n", "\nnan\n")
    try:
        values = np.loadtxt([joined[1:-1].replace("\n", ";")], delimiter=";", ndmin=1)
    except ValueError:
        return None
    if len(values) != len(cells) or np.isinf(values).any() or np.isnan(values).all():
        return None
    blank = int(np.isnan(values).sum())
    remarks: list[Words] = [missing_remark(name, blank)] if blank else []
    return Numbers(values, Usage(marks - {EXACT_POINT}), remarks=remarks)


def _cell_by_cell(
    name: str, cells: list[str], rows: list[int], forced: bool, remarks: list[Words]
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
            if 2 * stray_cells > len(cells) and not forced:
                return None
    number_cells = len(cells) - missing.total() - stray_cells
    if not forced and (number_cells == 0 or stray_cells > number_cells):
        return None

    found = parsed.values()
    said: list[Words] = [missing_remark(name, missing.total(), missing)] if missing else []
    if strays:
        example, row = short(strays[0]), rows[cells.index(strays[0])]
        # Among a few whole numbers, as in 1, 2, 3, «otro», a text is one more category.
        coded = len(parsed) <= MOST_PLANE_CLASSES and all(n.value.is_integer() for n in found)
        many = stray_cells > max(1, MOST_STRAYS * (number_cells + stray_cells))
        if not forced and (coded or many):
            remarks.append(
                say("read-as-text", column=name, count=stray_cells, example=example, row=row)
            )
            return None
        said.append(say("strays", column=name, count=stray_cells, example=example, row=row))
    units = sorted({number.unit for number in found} - {""})
    if len(units) > 1 and not forced:
        remarks.append(say("mixed-units", column=name, units=some(quoted(units))))
        return None
    for unit in units:
        with_unit = sum(counts[cell] for cell, number in parsed.items() if number.unit == unit)
        said.append(say("unit-dropped", column=name, unit=unit, count=with_unit))

    usage = Usage({n.point for n in found} - {""}, {n.group for n in found} - {""})
    if len(usage.points) > 1:
        said.append(say("mixed-points", column=name))
    column = [parsed.get(cell, _NOTHING) for cell in cells]
    doubts: dict[str, list[int]] = {}
    for position, number in enumerate(column):
        if number.doubtful:
            doubts.setdefault(number.doubtful, []).append(position)
    return Numbers(
        np.array([number.value for number in column]), usage, doubts, said, unit="".join(units)
    )
