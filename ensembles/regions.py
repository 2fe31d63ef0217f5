"""A tree seen as geometry: nodes are boxes, and a forest's vote is those boxes painted together."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Bools, Floats, Ints
from ensembles.base.checks import as_integer, as_numbers
from ensembles.forest.votes import ballots
from ensembles.tree import LEAF, Tree, stack

_LOW, _HIGH = 0, 1


def boxes(tree: Tree, bounds: ArrayLike) -> Floats:
    """The low and high ends of every node, (n_nodes, d, 2), within bounds shaped (d, 2)."""
    return _boxes(tree, np.array([0]), _as_bounds(bounds))


def vote_map(
    trees: Sequence[Tree], bounds: ArrayLike, resolution: int, voting: str = "hard"
) -> Floats:
    """The trees' summed votes at the centres of a grid's cells, indexed [y, x, class].

    No cell is ever sent down a tree. Each leaf marks its four corners with + and − its vote, and
    a running sum along each axis then spreads that vote over exactly the cells of its box.
    """
    grid = _paint(trees, bounds, resolution, partial(ballots, voting=voting))
    # Adding and subtracting fractions leaves errors near 1e-16. Rounding them away keeps a tied
    # cell tied, and `abs` turns −0.0 into 0.0.
    return np.abs(grid.round(10)) if voting == "soft" else grid


def value_map(trees: Sequence[Tree], bounds: ArrayLike, resolution: int) -> Floats:
    """Like `vote_map`, but it sums the leaves' own values, as boosting does: [y, x, output]."""
    return _paint(trees, bounds, resolution, np.asarray)


def frontier(winners: ArrayLike, bounds: ArrayLike) -> Floats:
    """The borders between unlike cells of a grid indexed [y, x], as rows of x0, y0, x1, y1."""
    bounds, grid = _as_bounds(bounds, n_axes=2), np.asarray(winners)
    if grid.ndim != 2:
        raise ValueError(f"winners must be a 2-D grid of classes, but its shape is {grid.shape}")
    x = np.linspace(bounds[0, _LOW], bounds[0, _HIGH], grid.shape[1] + 1)
    y = np.linspace(bounds[1, _LOW], bounds[1, _HIGH], grid.shape[0] + 1)

    column, start, end = _runs((grid[:, :-1] != grid[:, 1:]).T)
    vertical = np.column_stack([x[column + 1], y[start], x[column + 1], y[end]])
    row, start, end = _runs(grid[:-1] != grid[1:])
    horizontal = np.column_stack([x[start], y[row + 1], x[end], y[row + 1]])
    return np.concatenate([vertical, horizontal])


def _paint(
    trees: Sequence[Tree], bounds: ArrayLike, resolution: int, vote: Callable[[Floats], Floats]
) -> Floats:
    bounds = _as_bounds(bounds, n_axes=2)
    resolution = as_integer("resolution", resolution, 1)
    if len(trees) == 0:
        raise ValueError("a vote map needs at least one tree")
    nodes, roots = stack(trees)
    is_leaf = nodes.feature == LEAF
    leaf_boxes = _boxes(nodes, roots, bounds)[is_leaf]
    votes = vote(nodes.value[is_leaf])

    # A box covers the cells whose centre is above its low end and at most its high end.
    (x0, x1), (y0, y1) = (
        _centres(bounds[axis], resolution).searchsorted(leaf_boxes[:, axis].T, side="right")
        for axis in (0, 1)
    )
    side = resolution + 1
    corners = np.concatenate([y0 * side + x0, y1 * side + x1, y0 * side + x1, y1 * side + x0])
    marks = np.concatenate([votes, votes, -votes, -votes])
    grid = np.zeros((votes.shape[1], side, side))
    for layer, layer_marks in zip(grid, marks.T, strict=True):
        np.add.at(layer.reshape(-1), corners, layer_marks)
    np.cumsum(grid, axis=1, out=grid)
    np.cumsum(grid, axis=2, out=grid)
    return np.moveaxis(grid[:, :resolution, :resolution], 0, -1)


def _boxes(tree: Tree, roots: Ints, bounds: Floats) -> Floats:
    """Hand each box down, level by level: a child is its parent with one end moved to the cut."""
    if tree.feature.max() >= len(bounds):
        raise ValueError(f"bounds has {len(bounds)} axes, but a cut uses axis {tree.feature.max()}")
    box = np.empty((tree.n_nodes, *bounds.shape))
    box[roots] = bounds
    for parent in tree.cuts_by_level(roots):
        axis, left, right = tree.feature[parent], tree.left[parent], tree.right[parent]
        cut = tree.threshold[parent].clip(box[parent, axis, _LOW], box[parent, axis, _HIGH])
        box[left] = box[right] = box[parent]
        box[left, axis, _HIGH] = box[right, axis, _LOW] = cut
    return box


def _centres(ends: Floats, resolution: int) -> Floats:
    centres: Floats = ends[_LOW] + (np.arange(resolution) + 0.5) * np.diff(ends) / resolution
    return centres


def _runs(lines: Bools) -> tuple[Ints, Ints, Ints]:
    """The line, start and end (exclusive) of every unbroken run of True."""
    padded = np.pad(lines, ((0, 0), (1, 1)))
    line, change = np.nonzero(padded[:, :-1] != padded[:, 1:])
    return line[::2], change[::2], change[1::2]


def _as_bounds(bounds: ArrayLike, n_axes: int | None = None) -> Floats:
    ends = as_numbers(bounds, "bounds")
    if ends.ndim != 2 or ends.shape[1] != 2 or n_axes not in (None, len(ends)):
        raise ValueError(f"bounds must have the shape ({n_axes or 'd'}, 2), not {ends.shape}")
    if (ends[:, _LOW] >= ends[:, _HIGH]).any():
        raise ValueError("bounds must give each axis a low end and then a higher one")
    return ends
