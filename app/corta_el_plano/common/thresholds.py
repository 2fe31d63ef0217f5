"""Thresholds short enough to show whole, so that the one shown is the one used."""

import math
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ensembles.arrays import Floats
from ensembles.tree import Tree

_MOST_EXTRA_PLACES = 9
_REMEMBERED = 20_000


class Ruler:
    """One axis: the values that its points take, and the decimals that its scale calls for."""

    def __init__(self, values: Floats, places: int) -> None:
        self.places = places
        self._sorted = np.unique(values[~np.isnan(values)])
        self._values: list[float] = self._sorted.tolist()
        self._known: dict[float, float] = {}

    def plain(self, threshold: float) -> float:
        """A short decimal beside `threshold` that leaves every point on the same side.

        A midpoint of 7.199999999999999 is 7.2, and 3.25 stays 3.25. One of 0.2183746… is 0.22,
        or 0.218 if a point lies in between.
        """
        threshold = float(threshold)
        if len(self._known) > _REMEMBERED:
            self._known.clear()
        if threshold not in self._known:
            shorter = self._shorter(threshold)
            self._known[threshold] = shorter if shorter == threshold else self.plain(shorter)
        return self._known[threshold]

    def all_plain(self, thresholds: Floats) -> Floats:
        """`plain` of each. The usual cases are settled together, which is much quicker."""
        ranks, found = (
            self._sorted.searchsorted(thresholds, "right"),
            np.full(len(thresholds), np.nan),
        )
        if self.places < 10 and np.abs(thresholds).max(initial=0) < 10.0 ** (9 - self.places):
            scaled = thresholds * 10.0 ** (self.places + 2)
            off = np.abs(scaled - np.rint(scaled))
            is_short, is_long = off <= 1e-14 * np.abs(scaled), (off > 0.02) & (off < 0.48)
            for extra in (2, 1, 0) if is_long.any() else (2,):
                rounded = np.round(thresholds, self.places + extra) + 0.0
                is_faithful = self._sorted.searchsorted(rounded, "right") == ranks
                np.copyto(found, rounded, where=is_faithful & (is_long | (is_short & (extra == 2))))
        rest = np.isnan(found)
        found[rest] = [self.plain(each) for each in thresholds[rest].tolist()]
        return found

    def _shorter(self, threshold: float) -> float:
        rank = bisect_right(self._values, threshold)
        close = round(threshold, self.places + 2)
        if math.isclose(close, threshold, rel_tol=1e-13, abs_tol=10.0 ** -(self.places + 12)):
            # If a point stands right on it and belongs above, stop just short of that point.
            below = (round(close - 10.0**-places, places) for places in self._finer(2))
            candidates = [close] if bisect_right(self._values, close) == rank else list(below)
        else:
            candidates = [round(threshold, places) for places in self._finer(0)]
        faithful = (each for each in candidates if bisect_right(self._values, each) == rank)
        return next(faithful, threshold) + 0.0  # adding 0 turns −0 into 0

    def reading(self, value: float, thresholds: Floats) -> float:
        """A point's value, with the decimals that keep it on its side of these thresholds."""
        rounded = (round(float(value), places) for places in self._finer(2))
        sides = value <= thresholds
        return next((each for each in rounded if ((each <= thresholds) == sides).all()), value)

    def _finer(self, extra: int) -> range:
        return range(self.places + extra, self.places + _MOST_EXTRA_PLACES)


def places_for(step: float) -> int:
    """The decimals that tell apart values this far from each other."""
    return max(0, math.ceil(-math.log10(step) - 1e-9))


def with_plain_thresholds(tree: Tree, ruler_of: Callable[[int], Ruler]) -> Tree:
    """The same tree for every point that its rulers know."""
    cuts = zip(tree.feature.tolist(), tree.threshold.tolist(), strict=True)
    plain = [at if feature < 0 else ruler_of(feature).plain(at) for feature, at in cuts]
    return replace(tree, threshold=np.array(plain))
