"""Histogram boosting's trees: always cut the leaf that gains most, looking at bins, not rows.

The search is the usual running sum, over the bins of a histogram. They are already in order, and
their number does not grow with the table.
"""

import heapq
from dataclasses import dataclass

import numpy as np

from ensembles.arrays import Floats, Ints
from ensembles.boosting.bins import MISSING, N_BINS, Bins
from ensembles.boosting.rounds import Correction
from ensembles.ties import TIE_TOLERANCE
from ensembles.tree import LEAF
from ensembles.tree.missing import TreeWithMissing

# Rows with less curvature than this between them would take a huge, unreliable step.
MIN_CURVATURE = 1e-3

_MISSING_LAST, _MISSING_FIRST = 0, 1
_BIN_ORDERS = np.array([np.arange(N_BINS), np.roll(np.arange(N_BINS), 1)])


@dataclass(frozen=True)
class Limits:
    """None means no limit."""

    max_leaf_nodes: int | None
    max_depth: int | None
    min_samples_leaf: int
    l2_regularization: float


@dataclass(frozen=True)
class _Cut:
    feature: int
    last_bin: int  # the last one on the left
    missing_left: bool
    gain: float


@dataclass(frozen=True)
class _Leaf:
    rows: Ints
    depth: int
    histogram: Floats


def grow_leafwise(bins: Bins, residuals: Floats, curvatures: Floats, limits: Limits) -> Correction:
    """One tree whose nodes hold Σ residual / Σ curvature."""
    totals: list[Floats] = []
    cuts: dict[int, _Cut] = {}
    waiting: list[tuple[float, int, _Cut, _Leaf]] = []  # a heap: highest gain, then oldest
    leaf_rows: dict[int, Ints] = {}

    def add(leaf: _Leaf) -> None:
        node = len(totals)
        totals.append(leaf.histogram[:, 0].sum(axis=1))
        leaf_rows[node] = leaf.rows
        may_grow = leaf.depth != limits.max_depth and len(cuts) + 1 != limits.max_leaf_nodes
        if may_grow and (cut := _best_cut(leaf.histogram, totals[node], limits)):
            heapq.heappush(waiting, (-cut.gain, node, cut, leaf))

    everyone = np.arange(len(residuals))
    add(_Leaf(everyone, 0, bins.histogram(everyone, residuals, curvatures)))
    while waiting and len(cuts) + 1 != limits.max_leaf_nodes:
        _, node, cut, leaf = heapq.heappop(waiting)
        cuts[node] = cut
        left, right = _sides(bins, leaf_rows.pop(node), cut)
        # Count only the smaller side: the other is what remains of the parent.
        smaller = left if len(left) <= len(right) else right
        counted = bins.histogram(smaller, residuals, curvatures)
        for rows in left, right:
            histogram = counted if rows is smaller else leaf.histogram - counted
            add(_Leaf(rows, leaf.depth + 1, histogram))

    leaves, gains = np.empty_like(everyone), np.zeros(len(totals))
    for node, rows in leaf_rows.items():
        leaves[rows] = node
    gains[list(cuts)] = [cut.gain for cut in cuts.values()]
    return Correction(_assemble(bins, cuts, np.array(totals).T, limits), leaves, gains)


def _best_cut(histogram: Floats, total: Floats, limits: Limits) -> _Cut | None:
    """The cut that gains most, if any gains. Ties go to the first feature, then the lowest bin."""
    counts, n_rows = histogram[0], total[0]
    if n_rows < 2 * limits.min_samples_leaf:
        return None
    n_features = len(counts)
    if counts[:, MISSING].any():
        # Every feature twice: with its missing values last, and with them first.
        histogram = np.concatenate([histogram.take(order, axis=2) for order in _BIN_ORDERS], axis=1)
    (occupied,) = (histogram[0].ravel() > 0).nonzero()
    sides = _side_sums(histogram, occupied)

    by_side = _loss_saved(sides, limits)
    saved = by_side[0] + by_side[1]
    highest, tolerance = saved.max(), TIE_TOLERANCE * n_rows
    if highest == -np.inf or (gain := highest - _loss_saved(total, limits)) <= tolerance:
        return None
    (tied,) = (saved >= highest - tolerance).nonzero()
    best = tied[(occupied[tied] // N_BINS % n_features).argmin()]

    line, place = divmod(int(occupied[best]), N_BINS)
    order, feature = divmod(line, n_features)
    n_left, n_right = sides[0, :, best]
    # With no missing value to learn from, a future one follows the majority.
    missing_left = order == _MISSING_FIRST if counts[feature, MISSING] else n_left > n_right
    return _Cut(feature, int(_BIN_ORDERS[order, place]), bool(missing_left), float(gain))


def _side_sums(histogram: Floats, occupied: Ints) -> Floats:
    """The sums left and right of a cut after each occupied bin: (3, 2, n_occupied)."""
    # One running sum crosses all features; a side's sum is the difference between its two ends.
    running = np.zeros((3, len(occupied) + 1))
    histogram.reshape(3, -1).take(occupied, axis=1).cumsum(axis=1, out=running[:, 1:])
    edges = occupied.searchsorted(np.arange(0, histogram[0].size + 1, N_BINS))
    at_edge, sizes = running.take(edges, axis=1), edges[1:] - edges[:-1]
    sides = np.empty((3, 2, len(occupied)))
    np.subtract(running[:, 1:], at_edge[:, :-1].repeat(sizes, axis=1), out=sides[:, 0])
    np.subtract(at_edge[:, 1:].repeat(sizes, axis=1), running[:, 1:], out=sides[:, 1])
    return sides


def _loss_saved(sums: Floats, limits: Limits) -> Floats:
    """G² / H: twice the loss that a leaf's Newton step saves. −∞ if it may not be a leaf."""
    count, residual, curvature = sums
    allowed = (count >= limits.min_samples_leaf) & (curvature >= MIN_CURVATURE)
    divisor = np.maximum(curvature, MIN_CURVATURE) + limits.l2_regularization
    return np.where(allowed, residual * residual / divisor, -np.inf)


def _sides(bins: Bins, rows: Ints, cut: _Cut) -> tuple[Ints, Ints]:
    bin_goes_left = bins.tops[cut.feature] <= bins.tops[cut.feature, cut.last_bin]
    bin_goes_left[MISSING] = cut.missing_left
    goes_left = bin_goes_left.take(bins.codes[cut.feature].take(rows))
    return rows.compress(goes_left), rows.compress(~goes_left)


def _assemble(bins: Bins, cuts: dict[int, _Cut], totals: Floats, limits: Limits) -> TreeWithMissing:
    count, residual, curvature = totals
    feature, left, right = np.full((3, len(count)), LEAF)
    threshold, missing_left = np.full(len(count), np.nan), np.zeros(len(count), dtype=np.bool_)
    for k, (node, cut) in enumerate(cuts.items()):
        feature[node], threshold[node] = cut.feature, bins.tops[cut.feature, cut.last_bin]
        left[node], right[node], missing_left[node] = 2 * k + 1, 2 * k + 2, cut.missing_left
    divisor = np.maximum(curvature, MIN_CURVATURE) + limits.l2_regularization
    value = (residual / divisor)[:, np.newaxis]
    return TreeWithMissing(feature, threshold, left, right, value, count.copy(), missing_left)
