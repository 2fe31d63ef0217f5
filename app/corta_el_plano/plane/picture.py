"""A picture of the plane: a plain value, which any page or test can make and read."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from corta_el_plano.charts.columns import Columns, framed, joined
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.plane import marks
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats, Ints

say = Catalog(__name__)

_MOST_LABELLED = 400  # among more points than this, «×2» marks hide the plane


def with_regions(points: int, regions: int) -> Text:
    """The description of a plane that shows one tree."""
    return say("plane-with-regions", points=points, regions=regions)


def with_vote(points: int, trees: int) -> Text:
    """The description of a plane that shows a forest."""
    return say("plane-with-vote", points=points, trees=trees)


@dataclass
class Picture:
    """From back to front. The lists are drawn one after another in a single layer."""

    points: PointSet
    description: Words
    shading: NDArray[np.uint8] | None = None
    boxes: Columns | None = None
    hatched: Columns | None = None
    lines: list[Columns] = field(default_factory=list)
    dots: list[Columns] = field(default_factory=list)
    rings: list[Columns] = field(default_factory=list)
    labels: Columns | None = None

    def add_points(
        self,
        verdicts: Ints | None = None,
        faint: bool | NDArray[np.bool_] = False,
    ) -> None:
        """The training points, ringed where `verdicts` gets them wrong."""
        points, size = self.points, marks.dot_size(self.points)
        self.dots.append(marks.dots(points.X, points.y, size, faint=faint))
        if verdicts is not None:
            self.rings.append(marks.rings(points.X[verdicts != points.y], size))

    def add_new_points(self, verdicts: Ints) -> None:
        """The validation points: smaller and hollow, under the training ones."""
        points, size = self.points, 0.55 * marks.dot_size(self.points)
        self.dots.insert(0, marks.dots(points.X_new, points.y_new, size, hollow=True))
        self.rings.append(marks.rings(points.X_new[verdicts != points.y_new], size))

    def add_vote(self, shares: Floats) -> None:
        self.shading = marks.shaded(shares)
        self.lines.append(marks.vote_frontier(self.points, shares))

    def add_sample(
        self, points: PointSet, repeats: NDArray[np.integer], verdicts: Ints | None = None
    ) -> None:
        """A bootstrap sample of `points`: the left-out ones hollow, the repeated ones larger."""
        sizes = marks.dot_size(points) * np.clip(0.75 + 0.15 * repeats, 0, 1.4)
        self.dots.append(marks.dots(points.X, points.y, sizes, hollow=repeats == 0))
        if verdicts is not None:
            self.rings.append(
                marks.rings(
                    points.X[(verdicts != points.y) & (repeats > 0)], marks.dot_size(points)
                )
            )
        if len(repeats) <= _MOST_LABELLED:
            # The most repeated go first, so they are the last to be left without room.
            repeated = np.argsort(-repeats.astype(int), kind="stable")[: np.sum(repeats > 1)]
            self.labels = marks.labels(points.X[repeated], [f"×{n}" for n in repeats[repeated]])

    def add_chosen_point(self, index: int) -> None:
        points, one = self.points, slice(index, index + 1)
        size = 1.3 * marks.dot_size(points) + 4
        self.dots.append(marks.dots(points.X[one], points.y[one], size))
        self.rings += [marks.rings(points.X[one], size + wider) for wider in (0, 1, 2)]

    def marks(self) -> dict[str, object]:
        (left, right), (bottom, top) = bounds = self.points.bounds.tolist()
        place = {"x": [left], "y": [bottom], "dw": [right - left], "dh": [top - bottom]}
        layers = {
            "shading": None if self.shading is None else {"image": [self.shading], **place},
            "boxes": self.boxes,
            "lines": joined(self.lines),
            "dots": joined(self.dots),
            "rings": joined(self.rings),
            "hatched": self.hatched,
            "labels": self.labels,
        }
        return framed("plane", bounds[0], bounds[1], layers)
