"""Turns points, regions and votes into the columns that a plane draws."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from corta_el_plano.charts.columns import Columns, segments
from corta_el_plano.common import palette
from corta_el_plano.language import Words
from corta_el_plano.plane.moves import Cut
from corta_el_plano.plane.partition import Partition, Region
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats, Ints
from ensembles.regions import frontier
from ensembles.ties import is_tied, winners

EDGES = ("left", "right", "bottom", "top")
LABEL_PLACE = ("x_offset", "y_offset", "text_alpha")
_SHADES = 40
_RIMMED = 9  # on a phone, a smaller triangle would be all white rim
SHADE_PALETTE = [
    style.shade(level / (_SHADES - 1)) for style in palette.CLASSES for level in range(_SHADES)
]
# As objects, so that a list of them makes no new strings.
_COLOURS = np.array([style.colour for style in palette.CLASSES], object)
_MARKERS = np.array([style.marker for style in palette.CLASSES], object)
_WHITE = np.array("#ffffff", object)


def edges(regions: Iterable[Region]) -> Columns:
    sides = np.array([region.box for region in regions]).reshape(-1, 4).T.copy()
    return dict(zip(EDGES, sides, strict=True))


def tinted(partition: Partition) -> Columns:
    regions = partition.regions.values()
    washes = [style.wash for style in palette.CLASSES]
    return edges(regions) | {"fill_color": [washes[region.majority] for region in regions]}


def shaded(shares: Floats) -> NDArray[np.uint8]:
    """Positions in SHADE_PALETTE: the winner's colour, deeper with its share; paper on a tie."""
    top = np.maximum.reduce(list(np.moveaxis(shares, -1, 0)))
    even = 1 / max(shares.shape[-1], 2)
    levels = np.rint((top - even) / (1 - even) * (_SHADES - 1))
    levels[is_tied(shares)] = 0
    codes: NDArray[np.uint8] = (winners(shares) * _SHADES + levels).astype(np.uint8)
    return codes


def outline(region: Region, colour: str = palette.INK, width: float = 3.5) -> Columns:
    (left, right), (bottom, top) = region.box
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    return segments(np.array([corners[at] + corners[at - 1] for at in range(4)]), colour, width)


def across(points: PointSet, cuts: Sequence[Cut], colour: str, width: float) -> Columns:
    """Cuts of the whole plane."""
    ends = np.tile(points.bounds.T, (len(cuts), 1, 1))  # (cut, end, axis)
    for line, cut in zip(ends, cuts, strict=True):
        line[:, cut.axis] = cut.threshold
    return segments(ends, colour, width)


def vote_frontier(points: PointSet, shares: Floats) -> Columns:
    return segments(frontier(winners(shares), points.bounds))


def dot_size(points: PointSet) -> float:
    """In pixels on a laptop; the browser scales it to the plane's size."""
    return float(min(max(38 * max(len(points.y), 1) ** -0.25, 4), 15))


def dots(
    X: Floats,
    y: Ints,
    size: float | Floats,
    hollow: bool | NDArray[np.bool_] = False,
    faint: bool | NDArray[np.bool_] = False,
) -> Columns:
    each = np.ones(len(y), np.float32)
    alpha = each * np.where(faint, 0.55, 1).astype(np.float32)
    return {
        "x": X[:, 0].copy(),
        "y": X[:, 1].copy(),
        "size": (each * size).astype(np.float32),
        "marker": _MARKERS[y].tolist(),
        "fill_color": np.where(hollow, _WHITE, _COLOURS[y]).tolist(),
        "line_color": np.where(hollow | (each * size < _RIMMED), _COLOURS[y], _WHITE).tolist(),
        "fill_alpha": alpha,
        "line_alpha": alpha,
    }


def rings(X: Floats, around: float) -> Columns:
    size = np.full(len(X), 1.45 * around + 4, np.float32)
    # Thousands of solid rings would black the points out.
    alpha = np.full(len(X), min(max(100 / max(len(X), 1), 0.1), 1), np.float32)
    return {"x": X[:, 0].copy(), "y": X[:, 1].copy(), "size": size, "line_alpha": alpha}


def labels(X: Floats, texts: Iterable[Words]) -> Columns:
    """Unseen until charts/labels.js, which knows the plane's size, finds each a place."""
    unplaced = {column: np.zeros(len(X), np.float32) for column in LABEL_PLACE}
    return {"x": X[:, 0].copy(), "y": X[:, 1].copy(), "text": [*map(str, texts)]} | unplaced
