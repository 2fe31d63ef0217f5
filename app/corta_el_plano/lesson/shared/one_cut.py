"""One cut across the activity's whole plane: what it achieves, and how it looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from msgspec import Meta

from corta_el_plano.common import palette, phrases
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine.scene import ClassMoves
from corta_el_plano.lesson.shared.cuts import POINTS, regions_of
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis, Cut, best_first_cut, build
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.picture import Picture
from ensembles.impurity import gain

say = Catalog(__name__)

DIRECTIONS = ("vertical", "horizontal")  # of a cut along each axis
# In tenths. Points stand on odd ones, so these pass between them and leave some on both sides.
LOWEST, HIGHEST = 4, 96
Tenths = Annotated[int, Meta(ge=LOWEST, le=HIGHEST, multiple_of=2)]


@dataclass(frozen=True)
class OneCut:
    """A message writes it as «x ≤ 3,6», when it is shown."""

    axis: Axis
    tenths: int

    @property
    def cut(self) -> Cut:
        return Cut(0, self.axis, self.tenths / 10)

    @property
    def partition(self) -> Partition:
        return build(POINTS, (self.cut,))

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """The points of each class: up to the cut, and beyond it."""
        return [region.counts for region in self.partition.regions.values()]

    @property
    def gain(self) -> float:
        first, second = np.array(self.sides)
        return float(gain(first, second, "gini"))

    @property
    def errors(self) -> int:
        return int(self.partition.misclassified.sum())

    @property
    def direction(self) -> str:
        return DIRECTIONS[self.axis]

    @property
    def position(self) -> str:
        return POINTS.position(self.axis, self.cut.threshold)

    def __str__(self) -> str:
        return POINTS.condition(self.axis, self.cut.threshold).replace(" ", "\u00a0")

    def picture(self, tinted: bool = True, ring_errors: bool = False) -> Picture:
        picture = regions_of(self.partition, ring_errors)
        if not tinted:
            picture.boxes = None
        first, second = (phrases.tally(each, POINTS.class_names) for each in self.sides)
        picture.description = say("cut-and-sides", cut=self, first=first, second=second)
        picture.lines.append(marks.across(POINTS, [self.cut], palette.ACTION, 4))
        return picture


def best_cut() -> OneCut:
    best = best_first_cut(POINTS, "gini")
    assert best
    return OneCut(best[0].axis, round(10 * best[0].threshold))


def bare_plane() -> Picture:
    picture = Picture(POINTS, say("uncut-plane", points=len(POINTS.y)))
    picture.add_points()
    return picture


def class_cuts(cuts: Sequence[OneCut], remark: Words) -> ClassMoves:
    """Everyone's cut on one plane: the more who chose it, the thicker."""
    picture = bare_plane()
    picture.description = say("class-cuts")
    for cut in dict.fromkeys(cuts):
        width = 1.5 + 8 * cuts.count(cut) / max(len(cuts), 8)
        picture.lines.append(marks.across(POINTS, [cut.cut], palette.ACTION, width))
    return ClassMoves(picture, POINTS.axes, remark if cuts else "")
