"""A user's table as it was understood."""

import math
from dataclasses import dataclass, field

import numpy as np

from corta_el_plano.language import Words, shared
from corta_el_plano.language.numbers import exact
from corta_el_plano.live.jobs.jobs import Dataset
from corta_el_plano.live.link.reading import Encoding, Kind, Reading
from corta_el_plano.own_data.reading.cells import as_cell, as_label
from corta_el_plano.own_data.table import MOST_CATEGORIES, MOST_CLASSES
from ensembles.arrays import Floats, Ints

_ROWS_EACH = 20  # what each of many categories needs, on average, to teach a tree anything


@dataclass(frozen=True, eq=False)
class SheetColumn:
    """`values` are numbers or, in a text column, positions in `labels`. NaN is a missing value."""

    name: str
    values: Floats
    labels: tuple[str, ...] | None
    filled: int
    distinct: int
    # What the preview offers to correct.
    gap_words: tuple[str, ...] = ()  # those that are gaps, or could be
    alike: tuple[tuple[str, str], ...] = ()  # a rare spelling and the usual one
    doubts: str = ""  # marks that may be decimal or set thousands apart, as in 1.234
    kinds: tuple[Kind, ...] = ()  # that it could have, besides numbers and texts
    # How its numbers are written, which another file of the same rows may follow.
    points: str = ""  # the marks that are decimal
    unit: str = ""

    @classmethod
    def of(cls, name: str, values: Floats, labels: tuple[str, ...] | None = None) -> "SheetColumn":
        present = values[~np.isnan(values)]
        return cls(name, values, labels, len(present), len(np.unique(present)))

    @property
    def is_numeric(self) -> bool:
        return self.labels is None

    @property
    def is_free_text(self) -> bool:
        """Its texts repeat too little to be categories."""
        return not self.is_numeric and self.distinct > max(
            MOST_CATEGORIES, self.filled / _ROWS_EACH
        )

    @property
    def can_be_class(self) -> bool:
        if self.distinct <= MOST_CLASSES:
            return self.distinct >= 2
        return not self.is_numeric and not self.is_free_text

    def text(self, value: float) -> str:
        """One of `values`, as the user reads it."""
        if math.isnan(value):
            return ""
        return exact(value) if self.labels is None else self.labels[int(value)]

    def class_name(self, value: float) -> str:
        """One of `values`, the same in every language: visitors share the data that it names."""
        if self.labels is None:
            return as_label(as_cell(value)).replace("-", "−")
        return self.labels[int(value)]

    def class_label(self, value: float) -> Words:
        """Its `class_name`, with each reader's decimal mark."""
        return shared("figure", value=value) if value % 1 else self.class_name(value)


@dataclass(frozen=True, eq=False)
class Sheet(Dataset):
    columns: tuple[SheetColumn, ...]
    remarks: tuple[Words, ...]
    reading: Reading = field(default_factory=Reading)  # every choice that was made
    places: Ints | None = None  # of its rows under the header, from 0, counting those left out
    top: tuple[tuple[int, str], ...] = ()  # the file's first rows, each with its number
    sheets: tuple[str, ...] = ()  # a workbook's
    declared_class: int | None = None
    encoding: Encoding | None = None  # unless it is Unicode
    first_row: int = 1  # the file's number for the row at place 0

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    def places_of(self, rows: Ints) -> Ints:
        return rows if self.places is None else self.places[rows]

    def head(self, n: int) -> list[list[str]]:
        cells = (map(column.text, column.values[:n].tolist()) for column in self.columns)
        return [list(row) for row in zip(*cells, strict=True)]
