"""CSV files that a spreadsheet opens as they are."""

import csv
import io
from collections.abc import Iterable, Sequence

from corta_el_plano.language import Words

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def spreadsheet(rows: Iterable[Sequence[Words]]) -> str:
    """CSV as a Spanish spreadsheet expects it, with a byte order mark and semicolons."""
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(rows)
    return "\ufeff" + file.getvalue()


def as_plain_text(words: Words) -> str:
    """A cell that no spreadsheet will run as a formula."""
    text = str(words)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
