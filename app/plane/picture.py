"""Turns points, regions and votes into the columns that a plane draws."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.common import palette
from app.plane.moves import Cut
from app.plane.partition import Partition, Region
from app.plane.points import PointSet
from ensembles.arrays import Floats, Ints
from ensembles.regions import frontier
from ensembles.ties import is_tied, winners

Columns = dict[str, Any]
EDGES = ("left", "right", "bottom", "top")
_SHADES = 40
_RIMMED = 7  # a smaller dot would be all white rim
_MOST_LABELLED = 400  # among more points than this, «×2» marks hide the plane
SHADE_PALETTE = [
    style.shade(level / (_SHADES - 1)) for style in palette.CLASSES for level in range(_SHADES)
]
_COLOURS = np.array([style.colour for style in palette.CLASSES])
_MARKERS = np.array([style.marker for style in palette.CLASSES])


@dataclass
class Scene:
    """From back to front. The lists are drawn one after another in a single layer."""

    points: PointSet
    description: str
    shading: NDArray[np.uint8] | None = None
    boxes: Columns | None = None
    hatched: Columns | None = None
    lines: list[Columns] = field(default_factory=list)
    dots: list[Columns] = field(default_factory=list)
    rings: list[Columns] = field(default_factory=list)
    labels: Columns | None = None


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


def segments(ends: Floats, colour: str = palette.INK, width: float = 2) -> Columns:
    """`ends` holds a row x0, y0, x1, y1 per segment."""
    return dict(
        zip(("x0", "y0", "x1", "y1"), ends.reshape(-1, 4).T.copy(), strict=True),
        line_color=[colour] * len(ends),
        line_width=np.full(len(ends), width, np.float32),
    )


def outline(region: Region, colour: str = palette.INK, width: float = 3.5) -> Columns:
    (left, right), (bottom, top) = region.box
    corners = np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
    return segments(np.hstack([corners, np.roll(corners, 1, axis=0)]), colour, width)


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
    return float(np.clip(38 * max(len(points.y), 1) ** -0.25, 4, 15))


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
        "fill_color": np.where(hollow, "#ffffff", _COLOURS[y]).tolist(),
        "line_color": np.where(hollow | (each * size < _RIMMED), _COLOURS[y], "#ffffff").tolist(),
        "fill_alpha": alpha,
        "line_alpha": alpha,
    }


def rings(X: Floats, around: float) -> Columns:
    size = np.full(len(X), 1.45 * around + 4, np.float32)
    # Thousands of solid rings would black the points out.
    alpha = np.full(len(X), np.clip(100 / max(len(X), 1), 0.1, 1), np.float32)
    return {"x": X[:, 0].copy(), "y": X[:, 1].copy(), "size": size, "line_alpha": alpha}


def add_points(
    scene: Scene,
    verdicts: Ints | None = None,
    faint: bool | NDArray[np.bool_] = False,
) -> None:
    """The training points, ringed where `verdicts` gets them wrong."""
    points, size = scene.points, dot_size(scene.points)
    scene.dots.append(dots(points.X, points.y, size, faint=faint))
    if verdicts is not None:
        scene.rings.append(rings(points.X[verdicts != points.y], size))


def add_new_points(scene: Scene, verdicts: Ints) -> None:
    """The validation points: smaller and hollow, under the training ones."""
    points, size = scene.points, 0.55 * dot_size(scene.points)
    scene.dots.insert(0, dots(points.X_new, points.y_new, size, hollow=True))
    scene.rings.append(rings(points.X_new[verdicts != points.y_new], size))


def add_vote(scene: Scene, shares: Floats) -> None:
    scene.shading = shaded(shares)
    scene.lines.append(vote_frontier(scene.points, shares))


def add_sample(
    scene: Scene, points: PointSet, repeats: NDArray[np.integer], verdicts: Ints | None = None
) -> None:
    """A bootstrap sample of `points`: the left-out ones hollow, the repeated ones larger."""
    sizes = dot_size(points) * np.clip(0.75 + 0.15 * repeats, 0, 1.4)
    scene.dots.append(dots(points.X, points.y, sizes, hollow=repeats == 0))
    if verdicts is not None:
        scene.rings.append(
            rings(points.X[(verdicts != points.y) & (repeats > 0)], dot_size(points))
        )
    if len(repeats) <= _MOST_LABELLED:
        x, y = points.X[repeats > 1].T.copy()
        scene.labels = {"x": x, "y": y, "text": [f"×{times}" for times in repeats[repeats > 1]]}


def add_chosen_point(scene: Scene, index: int) -> None:
    points, one = scene.points, slice(index, index + 1)
    size = 1.3 * dot_size(points) + 4
    scene.dots.append(dots(points.X[one], points.y[one], size))
    scene.rings += [rings(points.X[one], size + wider) for wider in (0, 1, 2)]


def joined(parts: Iterable[Columns]) -> Columns | None:
    first, *others = [*parts] or [{}]
    columns = dict(first)
    for part in others:
        for name, values in part.items():
            is_array = isinstance(values, np.ndarray)
            columns[name] = np.append(columns[name], values) if is_array else columns[name] + values
    return columns or None
