"""Points drawn by hand, as a point set or a table."""

import dataclasses

import numpy as np
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.link import GRID, Drawing
from corta_el_plano.own_data.table import FEWEST_TO_HOLD_OUT, Table
from corta_el_plano.plane.class_names import CLASS_IDS, CLASS_NAMES
from corta_el_plano.plane.points import PointSet
from ensembles.evaluation.partitions import hold_out

say = Catalog(__name__)

PER_UNIT = 10  # grid steps


def canvas(drawing: Drawing) -> PointSet:
    """Every dot under the class it was drawn with, for the editor."""
    dots = np.array(drawing.dots, np.intp).reshape(-1, 3)
    X, y = dots[:, :2] / PER_UNIT, dots[:, 2]
    bounds = np.array([[0, GRID / PER_UNIT]] * 2)
    return PointSet(drawing.key, ("x", "y"), CLASS_NAMES, bounds, X, y, X[:0], y[:0])


def as_points(drawing: Drawing) -> PointSet:
    """The classes in use close ranks: a model knows no class without points."""
    if len(drawing.labels) < 2:
        raise RefusalError(say("too-few-drawn"))
    drawn = canvas(drawing)
    X, y = drawn.X, np.searchsorted(drawing.labels, drawn.y)
    new = np.zeros(len(y), bool)
    if drawing.hold_out and len(y) >= FEWEST_TO_HOLD_OUT:
        new[hold_out(y, seed=0)[1]] = True
    classes = drawn.class_names[: len(drawing.labels)]
    return PointSet(
        drawing.key, drawn.axes, classes, drawn.bounds, X[~new], y[~new], X[new], y[new]
    )


def as_table(drawing: Drawing) -> Table:
    points = as_points(replace(drawing, hold_out=False))
    columns = dict(zip(points.axes, points.X.T, strict=True))
    # Links depend on the classes' alphabetical order, so the table has their ids.
    table = Table.of(drawing.key, columns, "class", [CLASS_IDS[code] for code in points.y])
    table = dataclasses.replace(table, class_order=CLASS_IDS[: len(points.class_names)])
    names = dict(zip(CLASS_IDS, CLASS_NAMES, strict=True))
    return table.translated({**names, "class": say("drawn-target")})
