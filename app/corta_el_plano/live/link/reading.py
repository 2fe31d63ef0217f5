"""How a file is read, as a link stores it. None leaves a choice to the reader, which gives them
all back with the sheet. docs/files.md lists them."""

import zlib
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

Form = Literal["plain", "arff", "orange"]
Separator = Literal["\t", ";", ",", "|", " "]
Quote = Literal['"', "'"]
Encoding = Literal["cp1252", "cp850", "mac-roman"]
Kind = Literal["number", "text", "hours", "date", "us_date", "score", "limit"]
# The fields of a Reading that a user can correct, in the order in which --check reports them.
RowOption = Literal[
    "sheet", "hidden", "merged", "percent", "encoding", "form", "separator", "quote", "unwrap",
    "start", "end", "header", "skip", "row_names", "trim",
]  # fmt: skip
Count = Annotated[int, Meta(ge=0, le=2**20)]


class ColumnReading(Struct, frozen=True, array_like=True):
    kind: Kind | None = None
    gaps: tuple[str, ...] | None = None  # the words that stand for a missing value
    merge: bool | None = None  # spellings that differ only in case or a final period
    thousands: Annotated[str, Meta(max_length=3)] | None = None  # which of 1.234 and 1,234 are
    used: bool | None = None  # whether «Tablas» predicts from it


class Reading(Struct, frozen=True, omit_defaults=True):
    sheet: Count | None = None  # a workbook's, from 0
    hidden: bool = False  # whether hidden rows and columns are read
    merged: bool = True  # whether a merged cell's value fills its range
    percent: bool = True  # whether 0.95 shown as 95 % is 95
    form: Form | None = None
    separator: Separator | None = None
    quote: Quote | None = None
    start: Count | None = None  # the table's first row, as the file numbers it
    header: bool | None = None
    skip: Count | None = None  # rows under the header that hold no data
    row_names: bool | None = None  # whether the header lacks a cell for the first column
    trim: bool = True  # whether notes, totals and repeated headers are left out
    # Whether rows are left out as the first release did: see own_data/reading/first_release.py.
    first_release_rows: bool = field(default=False, name="spare_numbers")
    columns: Annotated[tuple[ColumnReading, ...], Meta(max_length=100)] = ()
    # With 1, what is left open is guessed as the first release did.
    rules_version: Literal[1, 2] = field(default=2, name="guesses")
    encoding: Encoding | None = None  # of a text that is not Unicode
    unwrap: bool | None = None  # whether a row that is all in one cell is split
    end: Count | None = None  # the table's last row, as the file numbers it

    @property
    def is_first_release(self) -> bool:
        return self.rules_version == 1

    @property
    def is_settled(self) -> bool:
        """Whether it came back with a sheet, as a stored one did. A choice that it lacks is newer
        than it, and must not be guessed: that would change the cells under stored work."""
        choices = [each for column in self.columns for each in msgspec.structs.astuple(column)]
        return bool(choices) and None not in (self.start, *choices)

    def column(self, position: int) -> ColumnReading:
        return self.columns[position] if 0 <= position < len(self.columns) else ColumnReading()

    def stamp(self, *positions: int) -> str:
        """Differs between readings. With `positions`, the other columns make no difference."""
        only = tuple(replace(self.column(at), used=None) for at in positions)
        return f"{zlib.crc32(msgspec.json.encode(replace(self, columns=only or self.columns))):x}"


Choices = TypeVar("Choices", Reading, ColumnReading)


def over(base: Choices, chosen: Choices) -> Choices:
    """`chosen`, with what it leaves open taken from `base`."""
    fields = msgspec.structs.asdict(chosen).items()
    return replace(base, **{name: each for name, each in fields if each is not None})


FIRST_RELEASE = Reading(
    hidden=True,
    merged=False,
    percent=False,
    form="plain",
    quote='"',
    row_names=False,
    first_release_rows=True,
    rules_version=1,
)
