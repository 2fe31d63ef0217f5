"""How the page writes a table's scores, amounts, rows and names."""

import math
import re
from collections.abc import Sequence

from corta_el_plano.language import Catalog, Text, Words, shared
from corta_el_plano.language.numbers import accuracy, decimal, percent, whole
from corta_el_plano.own_data.table import Column, Table

say = Catalog(__name__)

# What a message calls one row of a shipped table.
_NOUNS = {
    "titanic": "person",
    "vidrio": "shard",
    "vino": "bottle",
    "hormigon": "specimen",
    "animales": "animal",
}
# What begins with a digit is a range or a year, as in "Grade (0-10)".
_UNIT = re.compile(r"[(\[](?!\d)([^()\[\]]{1,12})[)\]]\s*\Z")


class Wording:
    """A score is an accuracy, or for a numeric target an R². Both are written to a thousandth,
    so `common.ranking` finds the ties of either."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.numeric = table.is_numeric
        self.noun = _NOUNS.get(table.key, "row")
        unit = _UNIT.search(table.class_name)
        self._unit = f"\u00a0{unit[1]}" if unit else ""
        # Three digits of the target's spread.
        self._places = max(0, 2 - math.floor(math.log10(table.y.std() or 1)))

    def rows(self, count: int) -> Text:
        return say("rows", noun=self.noun, count=count)

    def score(self, score: float) -> str:
        return decimal(score) if self.numeric else accuracy(score)

    def tick(self, score: float) -> str:
        return decimal(score, 2) if self.numeric else percent(score)

    def difference(self, between: float) -> Text:
        return say("difference", numeric=self.numeric, difference=between, points=100 * between)

    def spread(self, deviation: float) -> str:
        return f"± {decimal(deviation) if self.numeric else decimal(100 * deviation, 1)}"

    def number(self, value: float) -> str:
        """A value of a numeric target, or an error in it."""
        return decimal(value, self._places) if self._places else whole(value)

    def amount(self, value: float) -> str:
        """The same, with the unit that ends the target's name, as in "Strength (MPa)"."""
        return self.number(value) + self._unit

    def has_category(self, column: Column, code: int) -> Words:
        category = column.category_labels[code]
        if self.noun == "animal":  # its categories are whole statements
            return category
        if self.noun == "person":
            return say("passenger-has", column=column.name, category=category)
        return say("has-category", column=column.label, category=category)

    def columns(self, positions: Sequence[int], most: int = 4) -> list[Text]:
        return quoted([self._table.columns[at].label for at in positions], most)


def model_name(model: str) -> Text:
    return say("model", model=model)


def quoted(names: Sequence[Words], most: int = 4) -> list[Text]:
    """For a message to list. Past `most`, the rest are only counted."""
    shown = [shared("quoted", text=name) for name in names[:most]]
    return shown if len(names) <= most else [*shown, say("more", count=len(names) - most)]
