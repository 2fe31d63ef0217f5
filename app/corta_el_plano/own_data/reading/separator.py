"""Which character separates a text's cells.

The measure is the data consistency of van den Burg, Nazábal and Sutton (2019), with the kinds of
cell that their CleverCSV 0.8 knows: the right separator gives rows of one shape, and cells that
look like data. The first release's links store no separator, so the result must never change.
"""

import json
import re
import unicodedata
from collections import Counter
from itertools import islice

from corta_el_plano.live.link.reading import Separator

_SEPARATORS: tuple[Separator, ...] = ("\t", ";", ",", "|")  # the first wins a tie
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 30, 20_000
_ONE_CELL, _NO_KNOWN_CELL = 1e-3, 1e-10  # in place of 0, so that the other score still counts

_QUOTED = r'"(?P<inside>(?:[^"]|"")*)(?:(?P<closed>")|\Z)'
# Periods, brackets, question and exclamation marks, and commas, in many scripts.
_PUNCTUATION = (
    ".()?¿!¡\u037e\u055c\u055e\u061f\u06d4\u07f9\u109f\u1367\u1944\u1945\u203c\u2047-\u2049\u27ee"
    "\u27ef\u2cfa\u2cfb\u2e2e\u3002\ua60f\ua6f7\uaa77\ufe15\ufe16\ufe52\ufe56\ufe57\uff01\uff08"
    "\uff09\uff0e\uff1f\uff61\U00011143\U0001e95e\U0001e95f"
)
_COMMAS = ",\u060c\u1363\u1802\u1808\ufe50\uff0c"
_WORDS = re.compile(rf"[-\w {_PUNCTUATION}]*")
_QUOTED_WORDS = re.compile(rf"[-\w {_PUNCTUATION}{_COMMAS}]*")

_POWER = r"[eE][-+]?\d+"
_NUMBER = (
    r"(?=[-+.,\d])[-+]?(?:"
    rf"(?:0|[1-9]\d*)(?:\.\d*)?(?:{_POWER})?|(?:\.\d+(?:{_POWER})?)?"
    rf"|(?:0|[1-9]\d*)?,\d(?:\d*|\d+{_POWER})"
    r"|[1-9]\d{0,2}(?:(?:,\d{3})+\.|(?:\.\d{3})+,)\d*)"
)
_DAY, _MONTH, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", "(?:0?[1-9]|1[0-2])", r"(?:[12]\d)?\d\d"
_DD, _MM = r"(?:0[1-9]|[12]\d|3[01])", "(?:0[1-9]|1[0-2])"
_DATE = "|".join(
    [
        *(
            mark.join(order)
            for mark in ("-", "/", r"\.")
            for order in ((_DAY, _MONTH, _YEAR), (_MONTH, _DAY, _YEAR), (_YEAR, _MONTH, _DAY))
        ),
        f"{_DD}{_MM}{_YEAR}|{_MM}{_DD}{_YEAR}|{_YEAR}{_MM}{_DD}",
        f"{_YEAR}(?:年{_MONTH}月{_DAY}日|년{_MONTH}월{_DAY}일)",
    ]
)
_HOUR, _SIXTY = "(?:[01][0-9]|2[0-3])", "[0-5][0-9]"
_CLOCK = f"[0-9]:{_SIXTY}|{_HOUR}:{_SIXTY}(?::{_SIXTY})?"
_TIME = f"{_CLOCK}|{_HOUR}:{_SIXTY}:{_SIXTY}[-+][01][0-9]:{_SIXTY}"
_GAP = r"[^\S ]*"
_OFFSET = f"{_GAP}(?:{_TIME}|{_HOUR}{_SIXTY}){_GAP}"
_WITH_ZONE = rf"(?:{_TIME}){_GAP}(?:\+{_OFFSET}(?:\+[^ T]*)?|-{_OFFSET}(?:-[^ T+]*)?)"
_HOST = r"(?:(?:[^\W_]|-)+\.)+[a-z]{2,}|(?:localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d{1,5})?"
_KINDS = [
    rf"{_NUMBER}(?:\s*%+)?",
    _DATE,
    _TIME,
    f"(?:{_DATE}){_GAP}(?: {_GAP}(?:{_TIME})|T{_GAP}(?:(?:{_TIME}){_GAP}Z?|{_WITH_ZONE}))",
    rf"(?:(?:https?|ftp)://(?!-))?(?:{_HOST})(?:/[-\w/()~?=&%#.:]*)?(?:\.[a-z]+)?",
    r"[-+._a-zA-Z0-9]+@[-a-zA-Z0-9]+\.[-.a-zA-Z0-9]+",
    r"[~.]?(?:/[-._a-zA-Z0-9]+)+/?",  # a path
    r"[nN]/[aA]|bytearray\(b(?s:.*)\)",
]


def find_separator(text: str) -> Separator:
    lines = filter(str.strip, text.lstrip("\n")[:_SAMPLE_CHARACTERS].splitlines())
    sample = "\n".join(islice(lines, _SAMPLE_LINES)) or " "
    return max(_SEPARATORS, key=lambda mark: _regularity(sample, mark) * _known(sample, mark))


def _regularity(sample: str, separator: str) -> float:
    """High for many rows of many cells, in few different shapes."""
    masked = re.sub(_QUOTED, lambda quoted: "x" if quoted["closed"] else quoted[0], sample)
    shapes = Counter(
        tuple(re.sub('[^"]+', "x", cell) or "x" for cell in line.split(separator))
        for line in masked.split("\n")
    )
    total = 0.0
    for shape, rows in shapes.items():  # not `sum`, whose rounding differs between Pythons
        total += rows * (max(_ONE_CELL, len(shape) - 1) / len(shape))
    return total / len(shapes)


def _known(sample: str, separator: str) -> float:
    """The share of the cells that look like data."""
    cell = rf'(?P<cell>(?:{_QUOTED}|[^"\n{separator}])*)(?:[\n{separator}]|(?P<last>\Z))'
    known = []
    for found in re.finditer(cell, sample):
        known.append(_is_known(*_unquoted(found["cell"])))
        if found["last"] is not None:
            break
    return max(_NO_KNOWN_CELL, sum(known) / len(known))


def _unquoted(cell: str) -> tuple[str, bool]:
    """The cell's text, and whether it was between quotes. The sample may end inside them."""
    unclosed = cell.count('"') % 2 == 1
    cell = re.sub(
        _QUOTED, lambda q: '"' + q["inside"].replace('""', '"') + (q["closed"] or ""), cell
    )
    quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    if quoted:
        cell = cell[1:-1]
    return (cell[1:], True) if unclosed and cell.startswith('"') else (cell, quoted)


def _is_known(cell: str, quoted: bool) -> bool:
    cell = cell.strip()
    if (_QUOTED_WORDS if quoted else _WORDS).fullmatch(cell):
        return True
    if unicodedata.category(cell[0]) == "Sc":  # a currency sign
        return re.fullmatch(rf"\s?[^\S\n]*{_NUMBER}", cell[1:]) is not None
    return any(re.fullmatch(kind, cell) for kind in _KINDS) or _is_json_object(cell)


def _is_json_object(cell: str) -> bool:
    try:
        return cell.startswith("{") and json.loads(cell) is not None
    except (ValueError, RecursionError):
        return False
