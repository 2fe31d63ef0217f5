"""The rows under the header, whichever kind of file they come from."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from app.common.errors import RefusalError
from app.own_data.reading import texts
from app.own_data.reading.limits import MOST_CELLS_IN_A_ROW, MOST_COLUMNS, MOST_ROWS
from ensembles.arrays import Floats, Ints

Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells
Cells = list[str] | Floats  # floats where the parser met only plain numbers and blanks

SPARE_ROWS = 20  # for units, totals and notes, which do not count towards the limit


@dataclass(frozen=True)
class Body:
    columns: list[Cells]
    numbers: Ints  # of the rows in the file
    lengths: Ints  # how many cells each row had before it was padded
    point: str = ""  # the decimal mark of the columns of floats

    def row(self, position: int) -> list[str]:
        cells = (column[position] for column in self.columns)
        return [c if isinstance(c, str) else "" if np.isnan(c) else str(c) for c in cells]

    def without(self, positions: list[int]) -> "Body":
        if not positions:
            return self
        kept = np.delete(np.arange(len(self.numbers)), positions)
        order = kept.tolist()
        columns = [
            [c[at] for at in order] if isinstance(c, list) else c[kept] for c in self.columns
        ]
        return Body(columns, self.numbers[kept], self.lengths[kept], self.point)


class FilledRows(ABC):
    """Numbers a file's rows as they are asked for, and skips the blank ones."""

    def __init__(self, rows: Iterable[list[str]]) -> None:
        self._rows = iter(rows)
        self.seen = 0

    def __iter__(self) -> Iterator[Row]:
        for cells in self._rows:
            self.seen += 1
            if not "".join(cells).strip():
                continue
            if len(cells) > MOST_CELLS_IN_A_ROW:
                if any(islice(cells, MOST_CELLS_IN_A_ROW, None)):
                    raise RefusalError(texts.too_many_columns(MOST_COLUMNS))
                cells = cells[:MOST_CELLS_IN_A_ROW]
            yield self.seen, cells

    def top(self, most: int) -> list[Row]:
        return list(islice(self, most))

    @abstractmethod
    def body(self, top: list[Row], width: int) -> Body:
        """`top` are the body's rows that were already taken, and the rest follow."""

    def fitting(self, top: list[Row], width: int) -> Iterator[Row]:
        """The body's rows, refused if they are too many or wider than the table."""
        for count, (number, cells) in enumerate(chain(top, self)):
            if count >= MOST_ROWS + SPARE_ROWS:
                raise RefusalError(texts.too_many_rows(MOST_ROWS))
            if len(cells) > width and "".join(cells[width:]).strip():
                raise RefusalError(texts.too_many_cells(number, cells, width))
            yield number, cells
