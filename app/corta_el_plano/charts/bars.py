"""Bars and strips of dots for a template. Places are percentages of a track."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from corta_el_plano.charts.chart import Limits, around
from corta_el_plano.language import Words


@dataclass(frozen=True)
class Bar:
    label: Words
    value: float
    detail: Words = ""
    marked: bool = False
    key: int = 0


@dataclass(frozen=True)
class Strip:
    mean: float
    spread: float
    middle: float
    band: tuple[float, float]  # one standard deviation either side
    dots: list[float]


def ranked(bars: Sequence[Bar]) -> list[Bar]:
    return sorted(bars, key=lambda bar: -round(bar.value, 12))


def strips(groups: Sequence[Sequence[float]]) -> tuple[list[Strip], Limits]:
    """One strip for each group of scores, and the ends of the scale that they share."""
    low, high = around(*groups)
    floor = 0 if min(map(min, groups)) >= 0 else -np.inf  # an R² can be negative
    low, high = max(floor, np.floor(low * 50) / 50), min(1, np.ceil(high * 50) / 50)

    def place(value: float) -> float:
        return round(float(np.clip(100 * (value - low) / (high - low), 0, 100)), 1)

    made = []
    for values in groups:
        mean, spread = float(np.mean(values)), float(np.std(values))
        band = place(mean - spread), place(mean + spread)
        made.append(Strip(mean, spread, place(mean), band, [place(value) for value in values]))
    return made, (low, high)
