"""How a table's scores and its target's numbers are written: accuracy for classes, or else R²."""

import math
import re

from corta_el_plano.language.numbers import accuracy, decimal, percent, whole
from corta_el_plano.own_data.table import Table

# What begins with a digit is a range or a year, as in «Nota (0-10)».
_UNIT = re.compile(r"[(\[](?!\d)([^()\[\]]{1,12})[)\]]\s*\Z")


class Measure:
    """Both have three decimals of a share, so `common.ranking` finds the ties of either."""

    def __init__(self, table: Table) -> None:
        self.is_numeric = numeric = table.is_numeric
        self.name = "R²" if numeric else "acierto"
        self.title = "R²" if numeric else "Acierto"
        self.axis = "R²" if numeric else "acierto (%)"
        self.verb = "predecirá mejor" if numeric else "acertará más"
        unit = _UNIT.search(table.class_name)
        self._unit = f"\u00a0{unit[1]}" if unit else ""
        # Three digits of the target's spread.
        self._places = max(0, 2 - math.floor(math.log10(table.y.std() or 1)))

    def show(self, score: float) -> str:
        return decimal(score) if self.is_numeric else accuracy(score)

    def tick(self, score: float) -> str:
        return decimal(score, 2) if self.is_numeric else percent(score)

    def the(self, score: float) -> str:
        return self._after("un R² de", "el", score)

    def gets(self, score: float) -> str:
        return self._after("saca un R² de", "acierta el", score)

    def of(self, score: float) -> str:
        return self._after("de", "del", score)

    def to(self, score: float) -> str:
        return self._after("a", "al", score)

    def points(self, difference: float) -> str:
        return decimal(difference) if self.is_numeric else f"{decimal(100 * difference, 1)} puntos"

    def spread(self, deviation: float) -> str:
        return f"± {decimal(deviation) if self.is_numeric else decimal(100 * deviation, 1)}"

    def number(self, value: float) -> str:
        """A value of a numeric target, or an error in it."""
        return decimal(value, self._places) if self._places else whole(value)

    def amount(self, value: float) -> str:
        """The same, with the unit that ends the target's name, as in «Resistencia (MPa)»."""
        return self.number(value) + self._unit

    def _after(self, for_numbers: str, for_classes: str, score: float) -> str:
        return f"{for_numbers if self.is_numeric else for_classes} {self.show(score)}"
