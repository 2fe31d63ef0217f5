"""A plane on a grid, to cut with a ruler."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from corta_el_plano.language.numbers import significant
from corta_el_plano.plane.moves import Axis, Cut, automatic, best_first_cut
from corta_el_plano.plane.points import PointSet
from ensembles import gini
from ensembles.arrays import Floats
from ensembles.evaluation.partitions import stratified_sample

MOST_POINTS = 44  # more cannot be counted by hand
_FEWEST_A_SIDE = 3


@dataclass(frozen=True)
class Grid:
    """Places are in hundredths of its side."""

    points: PointSet

    @classmethod
    def countable(cls, points: PointSet) -> "Grid":
        rows = stratified_sample(points.y, MOST_POINTS)
        return cls(replace(points, X=points.X[rows], y=points.y[rows]))

    def place(self, axis: int, values: Floats) -> Floats:
        low, high = self.points.bounds[axis]
        places: Floats = np.round(100 * (values - low) / (high - low), 2)
        return places

    def lines(self, axis: int) -> Floats:
        """From 10 to 25, at round values."""
        low, high = self.points.bounds[axis]
        unit = 10 ** np.floor(np.log10((high - low) / 25))
        step = next(unit * each for each in (1, 2.5, 5, 10) if (high - low) / (unit * each) <= 25)
        return np.arange(np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9) + 1) * float(step)

    def ticks(self, axis: int) -> list[tuple[float, str]]:
        """Each line's place. Every other one has a label."""
        lines = self.lines(axis)
        is_even = np.round(lines / (lines[1] - lines[0])) % 2 == 0
        labels = (significant(at) * bool(even) for at, even in zip(lines, is_even, strict=True))
        return list(zip(self.place(axis, lines).tolist(), labels, strict=True))

    @property
    def dots(self) -> list[tuple[float, float, int]]:
        x, y = (self.place(axis, self.points.X[:, axis]).tolist() for axis in (0, 1))
        return list(zip(x, y, self.points.y.tolist(), strict=True))

    @cached_property
    def clear_cuts(self) -> list[Cut]:
        """Along the lines that leave the least doubt about which side a point is on."""
        axes: tuple[Axis, Axis] = (0, 1)
        cuts = [Cut(0, axis, float(f"{at:.12g}")) for axis in axes for at in self.lines(axis)]

        def clearance(cut: Cut) -> tuple[bool, float]:
            gaps = (self.points.X[:, cut.axis] - cut.threshold) / np.ptp(
                self.points.bounds[cut.axis]
            )
            return min((gaps > 0).sum(), (gaps <= 0).sum()) >= _FEWEST_A_SIDE, abs(gaps).min()

        return sorted(cuts, key=clearance, reverse=True)

    def key(self, cut: Cut) -> dict[str, object]:
        points = self.points
        is_yes = points.X[:, cut.axis] <= cut.threshold
        sides = [points.y[is_yes], points.y[~is_yes]]
        ginis = [gini(side) if len(side) else 0 for side in sides]
        after = np.average(ginis, weights=list(map(len, sides)))
        best = best_first_cut(points, "gini")
        return {
            "counts": [np.bincount(each, minlength=len(points.class_names)) for each in sides],
            "ginis": ginis,
            "before": gini(points.y),
            "gain": max(0, gini(points.y) - after),
            "best": best and (points.condition(best[0].axis, best[0].threshold), best[1]),
            "cuts": len(automatic(points, "gini").regions) - 1,
        }
