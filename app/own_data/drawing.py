"""Points drawn by hand, on a grid of tenths so that they take little room in a link."""

import zlib
from typing import Annotated, Literal

import msgspec
import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from app.common.errors import RefusalError
from app.own_data import texts
from app.own_data.table import FEWEST_TO_HOLD_OUT, Table
from app.plane.points import PointSet
from ensembles.evaluation.partitions import hold_out

MOST_DRAWN = 500
KEY_PREFIX = "dibujo-"
GRID = 100
_PER_UNIT = 10
_REACH = 6  # grid steps within which a finger takes a point

Step = Annotated[int, Meta(ge=0, le=GRID)]
Label = Annotated[int, Meta(ge=0, lt=len(texts.DRAWN_CLASSES))]
Spot = tuple[int, int]


class Pen(Struct, frozen=True, omit_defaults=True):
    tool: Literal["add", "move", "erase"] = "add"
    label: Label = 0
    # Where the pen last touched; sliders move it for those who have no pointer.
    x: Step = GRID // 2
    y: Step = GRID // 2


class Drawing(Struct, frozen=True, omit_defaults=True):
    dots: Annotated[tuple[tuple[Step, Step, Label], ...], Meta(max_length=MOST_DRAWN)] = ()
    hold_out: bool = False

    @property
    def key(self) -> str:
        """Changes with the drawing, since cuts belong to the points they were made on."""
        return f"{KEY_PREFIX}{zlib.crc32(msgspec.json.encode([self.dots, self.hold_out])):x}"

    @property
    def labels(self) -> list[int]:
        return sorted({label for _, _, label in self.dots})

    def dot_near(self, spot: Spot) -> int:
        distances = [np.hypot(x - spot[0], y - spot[1]) for x, y, _ in self.dots]
        if min(distances, default=np.inf) > _REACH:
            raise RefusalError(texts.NOTHING_THERE)
        return int(np.argmin(distances))

    def adding(self, spot: Spot, label: int) -> "Drawing":
        if (*spot, label) in self.dots:
            raise RefusalError(texts.ALREADY_THERE)
        if len(self.dots) == MOST_DRAWN:
            raise RefusalError(texts.drawing_full(MOST_DRAWN))
        return replace(self, dots=(*self.dots, (*spot, label)))

    def erasing(self, index: int) -> "Drawing":
        return replace(self, dots=self.dots[:index] + self.dots[index + 1 :])

    def moving(self, index: int, spot: Spot) -> "Drawing":
        return self.erasing(index).adding(spot, self.dots[index][2])

    def canvas(self) -> PointSet:
        """Every dot under the class it was drawn with, for the editor."""
        dots = np.array(self.dots, np.intp).reshape(-1, 3)
        X, y = dots[:, :2] / _PER_UNIT, dots[:, 2]
        bounds = np.array([[0, GRID / _PER_UNIT]] * 2)
        return PointSet(self.key, ("x", "y"), texts.DRAWN_CLASSES, bounds, X, y, X[:0], y[:0])

    def points(self) -> PointSet:
        """The classes in use close ranks: a model knows no class without points."""
        if len(self.labels) < 2:
            raise RefusalError(texts.TOO_FEW_DRAWN)
        drawn = self.canvas()
        X, y = drawn.X, np.searchsorted(self.labels, drawn.y)
        new = np.zeros(len(y), bool)
        if self.hold_out and len(y) >= FEWEST_TO_HOLD_OUT:
            new[hold_out(y, seed=0)[1]] = True
        classes = drawn.classes[: len(self.labels)]
        return PointSet(
            self.key, drawn.axes, classes, drawn.bounds, X[~new], y[~new], X[new], y[new]
        )

    def table(self) -> Table:
        points = replace(self, hold_out=False).points()
        labels = [points.classes[code] for code in points.y]
        columns = dict(zip(points.axes, points.X.T, strict=True))
        return Table.of(self.key, columns, texts.DRAWN_CLASS_COLUMN, labels)


def spot_at(x: float, y: float) -> Spot:
    across, up = np.clip(np.nan_to_num([x, y]), 0, GRID / _PER_UNIT) * _PER_UNIT
    return round(across), round(up)


def place_of(spot: Spot) -> tuple[float, float]:
    return spot[0] / _PER_UNIT, spot[1] / _PER_UNIT
