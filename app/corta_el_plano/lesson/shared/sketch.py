"""A small plane with no axes, as SVG, so that several fit on one screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet
from ensembles import Tree
from ensembles.arrays import Bools, Floats

say = Catalog(__name__)

WIDTH = 200
PLANE = say("plane")


@dataclass
class Sketch:
    """What sketch.html draws, from back to front."""

    points: PointSet
    title: Words
    figures: Sequence[tuple[Words, Words]] = ()  # (label, value); the last one matters most
    description: Words = PLANE  # for those who cannot see it
    lit: bool = False  # the one that the words talk about
    washes: list[tuple[str, str]] = field(default_factory=list)  # (colour, path)
    frontiers: list[tuple[float, str]] = field(default_factory=list)  # (opacity, path)
    dots: list[tuple[str, str]] = field(default_factory=list)  # (look, path of a class)
    rings: list[tuple[float, float, float]] = field(default_factory=list)  # (x, y, opacity)
    pins: list[tuple[float, float, int | None, Words]] = field(default_factory=list)

    @property
    def height(self) -> int:
        across, up = np.diff(self.points.bounds).ravel().tolist()
        height: int = round(WIDTH * up / across)
        return height

    def _placed(self, X: Floats) -> list[list[float]]:
        (left, right), (_, top) = self.points.bounds.tolist()
        places: list[list[float]] = (
            ((X.reshape(-1, 2) - (left, top)) * (WIDTH, -WIDTH) / (right - left)).round(1).tolist()
        )
        return places

    def add_regions(self, tree: Tree, strength: float = 0.5) -> None:
        regions = Partition(self.points, tree).regions.values()
        corners = self._placed(np.array([region.box for region in regions]).transpose(0, 2, 1))
        for region, (x0, y0), (x1, y1) in zip(regions, corners[::2], corners[1::2], strict=True):
            colour = palette.CLASSES[region.majority].shade(strength)
            self.washes.append((colour, f"M{x0} {y0}H{x1}V{y1}H{x0}Z"))

    def add_frontier(self, segments: Floats, opacity: float = 1) -> None:
        ends = self._placed(segments)
        pairs = zip(ends[::2], ends[1::2], strict=True)
        path = "".join(f"M{x0} {y0}L{x1} {y1}" for (x0, y0), (x1, y1) in pairs)
        self.frontiers.append((opacity, path))

    def add_points(self, rows: Bools | slice = slice(None), new: bool = False) -> None:
        """The training points, or the new ones, which are hollow."""
        points = self.points
        X, y = (points.X_new, points.y_new) if new else (points.X, points.y)
        X, y = X[rows], y[rows]
        for code in (0, 1):
            # A line of no length shows only its cap: a circle, or a square.
            path = "".join(f"M{across} {down}h0" for across, down in self._placed(X[y == code]))
            self.dots += [(f"class-{code} {look}", path) for look in ("dot", "hole")[: 1 + new]]

    def add_errors(self, X: Floats, shares: Floats) -> None:
        """Rings the points that some model gets wrong: the larger that share, the darker."""
        shown = shares > 0
        opacities = shares[shown].round(2).tolist()
        self.rings += [
            (x, y, o) for (x, y), o in zip(self._placed(X[shown]), opacities, strict=True)
        ]

    def add_pin(self, place: Floats, code: int | None = None, name: Words = "") -> None:
        """A point to ask about. Without a class, it is a black dot in a ring."""
        [(x, y)] = self._placed(place)
        self.pins.append((x, y, code, name))


def tested(points: PointSet, tree: Tree, title: Words, new: bool) -> Sketch:
    """A tree on its training points or on the new ones, with its errors ringed."""
    X, y = (points.X_new, points.y_new) if new else (points.X, points.y)
    sketch = Sketch(points, title)
    sketch.add_regions(tree)
    sketch.add_points(new=new)
    sketch.add_errors(X, np.not_equal(tree.predict(X), y).astype(float))
    return sketch
