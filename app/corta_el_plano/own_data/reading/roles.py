"""What a column is for, going by its name and its values."""

import re
import unicodedata

import numpy as np

from corta_el_plano.own_data.reading.cells import NUMBERED_COLUMN
from corta_el_plano.own_data.reading.quantities import DATES
from corta_el_plano.own_data.reading.sheet import Sheet

# From the surest to the least sure: on the Titanic, «clase» is the ticket's.
_CLASS_NAMES = (
    re.compile(r"target|objetivo|label|etiqueta|survived|sobrevivio|superviviente|desenlace"),
    re.compile(r"clase|class|especie|species|resultado|outcome|diagnostico|diagnosis|default"),
    re.compile(r"categoria|category|tipo|type|grupo|group"),
)
_ID_NAME = re.compile(
    r"(.* )?(id|uuid|dni|nif)( .*)?|(codigo|identificador)( .*)?|index|indice|no|n|fila|unnamed 0|"
)
# When a form was answered, as Google's and Microsoft's name it.
_STAMP_NAME = re.compile(
    r"marca (temporal|de tiempo)|hora de (inicio|finalizacion)"  # not shown
    r"|timestamp|(start|completion) time"
)
_SMALLEST_CODE = 10_000


def class_names(name: str) -> list[bool]:
    """Whether it is each kind of name that a class has, the surest first."""
    return [names.fullmatch(_words(name)) is not None for names in _CLASS_NAMES]


def is_used(sheet: Sheet, position: int) -> bool:
    """Whether a class is predicted from it."""
    if (used := sheet.reading.column(position).used) is not None:
        return used
    return not (is_id(sheet, position) or sheet.columns[position].is_free_text)


def is_id(sheet: Sheet, position: int) -> bool:
    """Hardly ever repeated, and named like one, or a first column of codes or counts."""
    column, reading = sheet.columns[position], sheet.reading
    if column.distinct < 0.9 * sheet.rows:
        return False
    if reading.column(position).kind in DATES:
        return _STAMP_NAME.fullmatch(_words(column.name)) is not None
    if (column.values % 1 > 0).any():
        return False
    if _ID_NAME.fullmatch(_words(column.name)) or (position == 0 and reading.row_names):
        return True
    is_new = not reading.is_first_release
    if position == 0 and is_new and reading.header and column.name == NUMBERED_COLUMN.format(1):
        return True  # as R's write.csv and pandas leave their row names
    if position or not column.is_numeric or len(sheet.columns) <= 3:
        return False
    if is_new and reading.header is False and column.values.min() >= _SMALLEST_CODE:
        return True
    is_numbering = is_new and _words(column.name).startswith(("no ", "num"))
    is_a_run = bool((np.diff(column.values) == 1).all())
    return is_a_run and (column.values[0] in (0, 1) or is_numbering)


def _words(name: str) -> str:
    """«PassengerId» and «Código» as «passenger id» and «codigo»."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    bare = re.sub(r"[\u0300-\u036f.]", "", unicodedata.normalize("NFKD", spaced))
    return " ".join(re.findall(r"[^\W_]+", bare.lower()))
