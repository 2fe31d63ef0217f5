"""A cut's two sides as blocks: as tall as their Gini and as wide as their share of the points."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from corta_el_plano.language.numbers import decimal
from ensembles.impurity import gain, impurity


@dataclass(frozen=True)
class Balance:
    sides: Sequence[Sequence[int]]  # the points of each class on each
    places: int = 3

    @property
    def sizes(self) -> list[int]:
        return [sum(side) for side in self.sides]

    @property
    def ginis(self) -> list[float]:
        ginis: list[float] = impurity(np.array(self.sides), "gini").tolist()
        return ginis

    @property
    def before(self) -> float:
        return float(impurity(np.sum(self.sides, axis=0), "gini"))

    @property
    def gain(self) -> float:
        first, second = np.array(self.sides)
        return float(gain(first, second, "gini"))

    @property
    def after(self) -> float:
        return self.before - self.gain

    def written(self, value: float) -> str:
        return decimal(value, self.places if value else 0)
