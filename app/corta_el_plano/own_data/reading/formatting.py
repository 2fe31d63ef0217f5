"""A worksheet's hidden rows and columns and its merged cells, which openpyxl does not stream."""

import re
from collections.abc import Iterator

from corta_el_plano.language import Catalog, Text
from corta_el_plano.live.link.reading import Reading
from corta_el_plano.own_data.reading.cells import parse_number
from corta_el_plano.own_data.reading.limits import MOST_CELLS_IN_A_ROW
from corta_el_plano.own_data.reading.quoting import some

say = Catalog(__name__)

_HIDDEN = re.compile(rb'<(?:\w+:)?(row|col)\b([^<>]*\shidden="(?:1|true)"[^<>]*)>')
_NUMBER = re.compile(rb'\s(r|min|max)="([0-9]{1,7})"')
_NUMERIC_CELL = re.compile(rb'<c(?: (?!t="[^n])[^ <>]+)*><v>[^<]')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})"')


class SheetFormatting:
    def __init__(self, xml: bytes, reading: Reading) -> None:
        from openpyxl.utils import column_index_from_string

        self._rows: set[int] = set()
        self._columns: set[int] = set()  # from 0
        for tag, attributes in () if reading.hidden else _HIDDEN.findall(xml):
            said = {name: int(value) for name, value in _NUMBER.findall(attributes)}
            if tag == b"row":
                self._rows.add(said.get(b"r", 0))
            else:
                last = min(said.get(b"max", 0), MOST_CELLS_IN_A_ROW)
                self._columns.update(range(said.get(b"min", 1) - 1, last))
        # At least so many rows will show. Counting them is much quicker than reading them.
        found = (
            0 if self._columns else sum(map(bool, map(_NUMERIC_CELL.search, xml.split(b"</row>"))))
        )
        self.rows_of_numbers = found - len(self._rows)
        # By first row and then first column: a range's last row, and the column after it.
        self._ranges: dict[int, dict[int, tuple[int, int]]] = {}
        for left, top, right, bottom in _MERGED.findall(xml) if reading.merged else ():
            first, end = (column_index_from_string(each.decode()) for each in (left, right))
            reach = int(bottom), min(end, MOST_CELLS_IN_A_ROW)
            self._ranges.setdefault(int(top), {})[first - 1] = reach
        self._carried: dict[int, tuple[int, str]] = {}  # by column: down to which row, and what
        self._groups: dict[int, str] = {}  # by column: the heading that it shares with others
        self._full_rows = self._filled = 0
        self.rows_left_out: list[int] = []
        self._columns_left_out: set[int] = set()

    def shown(self, number: int, cells: list[str]) -> list[str] | None:
        """The rows come in order. None for a hidden one."""
        is_full = sum(map(bool, cells)) >= 2
        for first, (bottom, end) in self._ranges.get(number, {}).items():
            if first < len(cells) and cells[first]:
                # Spread across, a title or a note would pass for a header or for data.
                across = end if is_full and self._full_rows >= 2 else first + 1
                self._carried |= dict.fromkeys(range(first, across), (bottom, cells[first]))
        self._name_by_group(number, cells, is_full)
        self._full_rows += is_full
        if number in self._rows:
            self.rows_left_out.append(number)
            return None
        self._carried = {at: each for at, each in self._carried.items() if each[0] >= number}
        for at, (_, value) in self._carried.items():
            cells += [""] * (at + 1 - len(cells))
            if not cells[at]:
                cells[at] = value
                self._filled += 1
        if not self._columns:
            return cells
        self._columns_left_out.update(at for at in self._columns if any(cells[at : at + 1]))
        return [cell for at, cell in enumerate(cells) if at not in self._columns]

    def _name_by_group(self, number: int, cells: list[str], is_full: bool) -> None:
        """In a header of two tiers, «largo» or «1» may mean nothing without the heading above."""
        groups, self._groups = self._groups, {}
        names = {at: cells[at] for at in groups if any(cells[at : at + 1])}
        if len(set(names.values())) < len(names) or any(map(parse_number, names.values())):
            for at, name in names.items():
                cells[at] = f"{groups[at]} {name}"
        ranges = self._ranges.get(number, {})
        has_two_tiers = any(bottom == number + 1 for bottom, _ in ranges.values())
        if is_full and not self._full_rows and has_two_tiers:
            for first, (bottom, end) in ranges.items():
                if bottom == number and any(cells[first : first + 1]):
                    self._groups |= dict.fromkeys(range(first, end), cells[first])

    def remarks(self) -> Iterator[Text]:
        if rows := self.rows_left_out:
            yield say("hidden-rows", count=len(rows), rows=some(rows))
        if self._columns_left_out:
            yield say("hidden-columns", count=len(self._columns_left_out))
        if self._filled:
            yield say("merged-cells", count=self._filled)
