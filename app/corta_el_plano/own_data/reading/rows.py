"""A file's rows, whichever kind of file they come from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.link.reading import ColumnReading, Encoding, Reading
from corta_el_plano.own_data.reading.limits import MOST_CELLS_IN_A_ROW, MOST_COLUMNS, MOST_ROWS

say = Catalog(__name__)

# A row's number, as a spreadsheet shows it, and its cells joined by SEAM. A string for every cell
# would take five times the memory, and twice the time.
Row = tuple[int, str]
SEAM = "\0"  # no cell has it

TOP_ROWS = 100  # those that guesses look at
SPARE_ROWS = 20  # for units, totals and notes, which do not count towards the limit

TOO_MANY_ROWS = say("too-many-rows", most=MOST_ROWS)
TOO_MANY_COLUMNS = say("too-many-columns", most=MOST_COLUMNS)


@dataclass
class Rows:
    """What is known of a file so far. Each step of the reader adds its choices and remarks."""

    reading: Reading
    keeps_zeros: bool = False  # whether a workbook's 731, shown as 00731, is read as it is shown
    filled: list[Row] = field(default_factory=list)
    blank: int = 0
    remarks: list[Words] = field(default_factory=list)
    sheets: tuple[str, ...] = ()  # a workbook's
    declared: list[ColumnReading] = field(default_factory=list)  # by the file itself
    declared_class: int | None = None
    hidden: list[int] = field(default_factory=list)  # the numbers of a workbook's rows left out
    may_split_numbers: bool = False  # its first comma may be a decimal one that lacks quotes
    encoding: Encoding | None = None  # unless it is Unicode
    may_use_new_guesses: bool = field(init=False)  # those that a stored reading does not record

    def __post_init__(self) -> None:
        self.may_use_new_guesses = not (self.reading.is_first_release or self.reading.is_settled)

    def choose(self, **choices: Any) -> None:
        self.reading = replace(self.reading, **choices)

    def take(self, rows: Iterable[list[str] | None]) -> None:
        """None stands for a row that is skipped, but counts in the numbering."""
        for number, cells in enumerate(rows, 1):
            if cells is None:
                continue
            if not (cells and cells[0].strip()) and not "".join(cells).strip():
                self.blank += 1
                continue
            if len(cells) > MOST_CELLS_IN_A_ROW:
                if any(islice(cells, MOST_CELLS_IN_A_ROW, None)):
                    raise RefusalError(TOO_MANY_COLUMNS)
                cells = cells[:MOST_CELLS_IN_A_ROW]
            if number > MOST_ROWS and len(self.filled) > TOP_ROWS + MOST_ROWS + SPARE_ROWS:
                raise RefusalError(TOO_MANY_ROWS)
            self.filled.append((number, SEAM.join(cells)))


def unpacked(rows: Iterable[Row]) -> list[tuple[int, list[str]]]:
    return [(number, text.split(SEAM)) for number, text in rows]


def fitted(text: str, width: int) -> str:
    return SEAM.join((text.split(SEAM) + [""] * width)[:width])
