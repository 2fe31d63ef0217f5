"""What one cell says: nothing, a number or a text."""

import re
import unicodedata
from typing import NamedTuple

# Stands for the point in a workbook's own numbers, which say nothing of how its texts use marks.
EXACT_POINT = "\u066b"
MARKS = ".,'"

# Names that the reader gives to data. Stored choices and the order of a table's classes depend on
# them, so they are the same in every language, as a user's own cells are.
TRUE, FALSE = "VERDADERO", "FALSO"
ROW_NAME, NUMBERED_COLUMN = "nombre de fila", "columna {}"  # not shown

_MISSING = re.compile(
    r"|[-–—?.*_…]+|n[./]?[ad]\.?|s[./]d\.?|nan|<na>|null|nulo|none|missing|\\n|ns/nc|sin datos?"
    r"|\(?(vac[ií]o|en blanco)\)?|#n/[ad]"
    r"|#[¡¿]?(div/0|value|valor|ref|num|name|nombre|null|nulo)[!?]"  # not shown
)
# Gaps among numbers, but among texts they may well name a category.
_CATEGORY = re.compile(r"none|nulo|vac[ií]o|en blanco|ns/nc|nd|missing")  # not shown
UNIT = r"[%€$£]|EUR|USD|euros?|[kcm]?m|[km]?g|m?[sl]|[°º] ?C"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<before>[€$£]|EUR|USD) ?(?P<late>-?))?"
    rf"(?P<digits>[.,]?[0-9](?:[0-9.,' {EXACT_POINT}]{{0,60}}[0-9])?[.,]?)"
    rf"(?P<power>[eE][-+]?[0-9]{{1,3}})? ?(?P<after>{UNIT})?"
)
_UNGROUPED = re.compile(rf"([0-9]*)(?:([{MARKS}{EXACT_POINT}])([0-9]*))?")
_GROUPED = re.compile(
    rf"([1-9][0-9]{{0,2}}([{MARKS} ])(?:[0-9]{{2,3}}\2)*[0-9]{{3}})(?:(?!\2)([{MARKS}])([0-9]*))?"
)
_DAYS = re.compile(r"\b([0-9]{1,5}) days?, ([0-9]{1,2}):")
_TYPOGRAPHY = str.maketrans("−–’´０１２３４５６７８９．，－", "--''0123456789.,-")
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


class Number(NamedTuple):
    value: float  # with a doubtful mark taken as decimal
    point: str = ""
    group: str = ""
    doubtful: str = ""  # the mark in 1.234, which may be either
    unit: str = ""


def tidy(cell: str) -> str:
    """On one line, without stray spaces or invisible characters, and with accents composed."""
    words = " ".join(cell.split())
    if not words.isprintable():
        words = " ".join(_INVISIBLE.sub("", words).split())
    return unicodedata.normalize("NFC", words)


def as_cell(value: float) -> str:
    """A number as a cell that can be read in only one way."""
    return repr(value).removesuffix(".0").replace(".", EXACT_POINT)


def as_label(cell: str) -> str:
    return tidy(cell).replace(EXACT_POINT, ",")


def as_written(cell: str) -> str:
    """A label, with a workbook's «1 day, 4:30:00» as the 28:30:00 that it shows."""
    return _DAYS.sub(lambda found: f"{24 * int(found[1]) + int(found[2])}:", as_label(cell))


def is_missing(text: str) -> bool:
    return text != "Na" and _MISSING.fullmatch(text.casefold()) is not None  # Na is sodium


def may_be_category(text: str) -> bool:
    return _CATEGORY.fullmatch(text.casefold()) is not None


def parse_number(text: str) -> Number | None:
    """`text` is tidy."""
    if not text.isascii():
        text = text.translate(_TYPOGRAPHY)
    if text.startswith("(") and text.endswith(")"):  # an accountant's negative
        text = f"-{text[1:-1]}"
    elif text.endswith("-"):
        text = f"-{text[:-1]}"
    parts = _NUMBER.fullmatch(text)
    if parts is None:
        return None
    sign, before, late_sign, digits, power, after = parts.groups("")
    group = doubtful = ""
    if plain := _UNGROUPED.fullmatch(digits):
        whole, point, fraction = plain.groups("")
        could_be_thousands = len(fraction) == 3 and 1 <= len(whole) <= 3 and whole[0] != "0"
        if point == EXACT_POINT:
            point = ""
        elif could_be_thousands and not power:
            point, doubtful = "", point
    elif grouped := _GROUPED.fullmatch(digits):
        whole, group, point, fraction = grouped.groups("")
        whole = whole.replace(group, "")
    else:
        return None
    value = float(f"{late_sign or sign}{whole}.{fraction}{power}")
    return Number(value, point, group, doubtful, before or after)
