"""Histogram boosting's trees: always cut the leaf that gains most, looking at bins, not rows.

The split search is the usual one. It treats each bin of a histogram as one row, weighted by the
rows in the bin, so its cost does not grow with the table.
"""

import heapq
from dataclasses import dataclass

import numpy as np

from ensembles.arrays import Floats, Ints
from ensembles.boosting.bins import MISSING, N_BINS, Bins
from ensembles.boosting.rounds import Correction
from ensembles.growth.layout import Layout, Table
from ensembles.growth.nodes import Nodes
from ensembles.growth.search import side_sums
from ensembles.ties import TIE_TOLERANCE
from ensembles.tree import LEAF
from ensembles.tree.missing import TreeWithMissing

# Rows with less curvature than this between them would take a huge, unreliable step.
MIN_CURVATURE = 1e-3

# The table that the search sees: one row per bin, and one column per order of the bins.
_MISSING_LAST, _MISSING_FIRST = 0, 1
_BIN_ORDERS = Table.of(np.column_stack([np.arange(N_BINS), (np.arange(N_BINS) + 1.0) % N_BINS]))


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
    # To the search, each feature's histogram is a node whose rows are its occupied bins.
    occupied = np.flatnonzero(counts > 0)
    sums = histogram.reshape(len(histogram), -1).take(occupied, axis=1)
    features = Nodes(occupied % N_BINS, occupied // N_BINS, sums[0], len(counts))
    if counts[:, MISSING].any():
        orders = np.array([[_MISSING_LAST, _MISSING_FIRST]]).repeat(len(counts), axis=0)
        cuts = _BIN_ORDERS.lay_out(features, orders)
    else:
        cuts = _already_sorted(features)
    left, right = side_sums(cuts, sums)

    saved = _loss_saved(left, limits) + _loss_saved(right, limits)
    highest, tolerance = saved.max(initial=-np.inf), TIE_TOLERANCE * n_rows
    if highest == -np.inf or (gain := highest - _loss_saved(total, limits)) <= tolerance:
        return None
    tied = np.flatnonzero(saved >= highest - tolerance)
    best = tied[cuts.node[tied].argmin()]

    feature, position = cuts.node[best], cuts.position[best]
    if counts[feature, MISSING]:
        missing_left = position // len(occupied) == _MISSING_FIRST
    else:
        # With no missing value to learn from, a future one follows the majority.
        missing_left = left[0, best] > right[0, best]
    last_bin = features.row[cuts.order.take(position)]
    return _Cut(int(feature), int(last_bin), bool(missing_left), float(gain))


def _already_sorted(features: Nodes) -> Layout:
    """With no missing values, bins come in order: there is a cut after all but a feature's last."""
    (position,) = (features.node[:-1] == features.node[1:]).nonzero()
    edges, n_cuts = np.concatenate([[0], features.sizes.cumsum()]), features.sizes - 1
    firsts = (n_cuts.cumsum() - n_cuts)[n_cuts > 0]
    order = np.arange(len(features.node))[np.newaxis]
    return Layout(order, edges, n_cuts, firsts, position, features.node.take(position))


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
