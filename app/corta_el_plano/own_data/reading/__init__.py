"""Reads a user's table, and turns it into points or a table to learn from. See docs/files.md."""

from corta_el_plano.live.link.reading import FIRST_RELEASE, ColumnReading, Reading
from corta_el_plano.own_data.reading.choice import Choice, default_choice, to_points, to_table
from corta_el_plano.own_data.reading.limits import MOST_BYTES, MOST_COLUMNS, MOST_ROWS
from corta_el_plano.own_data.reading.marks import AmbiguousNumbersError, Marks
from corta_el_plano.own_data.reading.reader import read_sheet
from corta_el_plano.own_data.reading.sheet import Sheet, SheetColumn

__all__ = [
    "FIRST_RELEASE",
    "MOST_BYTES",
    "MOST_COLUMNS",
    "MOST_ROWS",
    "AmbiguousNumbersError",
    "Choice",
    "ColumnReading",
    "Marks",
    "Reading",
    "Sheet",
    "SheetColumn",
    "default_choice",
    "read_sheet",
    "to_points",
    "to_table",
]
