"""CSV files that a spreadsheet opens as they are."""

import csv
import io
from collections.abc import Iterable, Sequence

from corta_el_plano.language import Words, numbers

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def separator_for(point: str) -> str:
    """What parts the cells where this is the decimal mark."""
    return ";" if point == "," else ","


def spreadsheet(rows: Iterable[Sequence[Words]]) -> str:
    """CSV as a spreadsheet of the visitor's region expects it, with a byte order mark."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator_for(numbers.marks().point)).writerows(rows)
    return "\ufeff" + file.getvalue()


def as_plain_text(words: Words) -> str:
    """A cell that no spreadsheet will run as a formula."""
    text = str(words)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
