"""The table's first rows, as they are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from corta_el_plano.language import Catalog, Words, shared
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.scenes.importance import shuffling
from corta_el_plano.lesson.shared.tables import sex_name, ticket_name

say = Catalog(__name__)


class SheetColumn(NamedTuple):
    key: str
    name: Words
    cells: Sequence[Words]
    origins: Sequence[int] = ()  # once it is shuffled, the row that each cell came from
    round: int = 0  # how many times it has been shuffled


def columns_on_show(extra: str, lines: int, mistake: str | None) -> list[SheetColumn]:
    _, X, _, y = shuffling.rows(extra)
    columns = [
        SheetColumn(key, name, [_cell(key, value, mistake) for value in X[:lines, place]])
        for place, (key, name) in enumerate(shuffling.names(extra).items())
    ]
    fates = [shared("yes" if code else "no") for code in y[:lines]]
    return [*columns, SheetColumn("fate", say("fate"), fates)]


def _cell(key: str, value: float, mistake: str | None) -> Words:
    """Two mistakes are answered by changing the made-up column."""
    if key == "prensa":
        return shared("yes" if value and mistake != "antes" else "no")
    if (key, mistake) == ("rifa", "escala"):
        return decimal(value / 1000)
    if key == "sexo":
        return sex_name(value)
    return ticket_name(value) if key == "billete" else decimal(value, 0)
