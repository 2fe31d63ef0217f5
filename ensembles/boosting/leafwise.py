"""Histogram boosting's trees: always cut the leaf that gains most, looking at bins, not rows.

The search is the usual running sum, over the bins of a histogram. They are already in order, and
their number does not grow with the table.
"""

import heapq
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ensembles.arrays import Floats, Ints, Item, Pairs, pick
from ensembles.boosting.bins import MISSING, N_BINS, Bins, Histogram
from ensembles.boosting.rounds import Correction
from ensembles.ties import TIE_TOLERANCE
from ensembles.tree import LEAF
from ensembles.tree.missing import TreeWithMissing

# Rows with less curvature than this between them would take a huge, unreliable step.
MIN_CURVATURE = 1e-3

_MISSING_LAST, _MISSING_FIRST = 0, 1
_BIN_ORDERS = np.array([np.arange(N_BINS), np.roll(np.arange(N_BINS), 1)])
_Total = tuple[int, float, float]  # a node's rows, Σ residual and Σ curvature


@dataclass(frozen=True)
class Limits:
    """None means no limit."""

    max_leaf_nodes: int | None
    max_depth: int | None
    min_samples_leaf: int
    l2_regularization: float


class _Cut(NamedTuple):
    feature: int
    last_bin: int  # the last one on the left
    missing_left: bool
    gain: float


class _Leaf(NamedTuple):
    rows: Ints
    depth: int
    histogram: Histogram


def grow_leafwise(bins: Bins, residuals: Floats, curvatures: Floats, limits: Limits) -> Correction:
    """One tree whose nodes hold Σ residual / Σ curvature."""
    totals: list[_Total] = []
    cuts: dict[int, _Cut] = {}
    waiting: list[tuple[float, int, _Cut, _Leaf]] = []  # a heap: highest gain, then oldest
    leaf_rows: dict[int, Ints] = {}

    def add(leaf: _Leaf) -> None:
        node = len(totals)
        sums, total = leaf.histogram.sums[:N_BINS], np.add.reduce
        totals.append((len(leaf.rows), float(total(sums.real)), float(total(sums.imag))))
        leaf_rows[node] = leaf.rows
        may_grow = leaf.depth != limits.max_depth and len(cuts) + 1 != limits.max_leaf_nodes
        if may_grow and (cut := _best_cut(leaf.histogram, totals[node], limits)):
            heapq.heappush(waiting, (-cut.gain, node, cut, leaf))

    everyone, slopes = np.arange(len(residuals)), residuals.astype(np.complex128)
    slopes.imag = curvatures
    add(_Leaf(everyone, 0, bins.histogram(everyone, slopes)))
    while waiting and len(cuts) + 1 != limits.max_leaf_nodes:
        _, node, cut, leaf = heapq.heappop(waiting)
        cuts[node] = cut
        left, right = _sides(bins, leaf_rows.pop(node), cut)
        # Count only the smaller side: the other is what remains of the parent.
        smaller = left if len(left) <= len(right) else right
        counted = bins.histogram(smaller, slopes)
        rest = Histogram(leaf.histogram.counts - counted.counts, leaf.histogram.sums - counted.sums)
        for rows in left, right:
            add(_Leaf(rows, leaf.depth + 1, counted if rows is smaller else rest))

    leaves, gains = np.empty_like(everyone), np.zeros(len(totals))
    for node, rows in leaf_rows.items():
        leaves[rows] = node
    gains[list(cuts)] = [cut.gain for cut in cuts.values()]
    return Correction(_assemble(bins, cuts, np.array(totals).T, limits), leaves, gains)


def _best_cut(histogram: Histogram, total: _Total, limits: Limits) -> _Cut | None:
    """The cut that gains most, if any gains. Ties go to the first feature, then the lowest bin."""
    (counts, sums), (n_rows, residual, curvature) = histogram, total
    fewest, l2 = limits.min_samples_leaf, limits.l2_regularization
    if n_rows < 2 * fewest or curvature < MIN_CURVATURE:
        return None
    n_gaps = counts[MISSING::N_BINS]
    if has_gaps := np.count_nonzero(n_gaps):
        counts, sums = _in_both_orders(counts), _in_both_orders(sums)
    (occupied,) = (counts > 0).nonzero()
    n_left = np.add.accumulate(counts.reshape(-1, N_BINS), axis=1)
    sizes = pick(n_left, occupied)
    (kept,) = ((sizes >= fewest) & (sizes <= n_rows - fewest)).nonzero()
    if not len(kept):
        return None

    # G² / H is twice the loss that a leaf's Newton step saves.
    sides = _side_sums(sums, occupied, kept)
    by_side, divisor = np.square(sides.real), sides.imag.copy()
    if divisor.item(divisor.argmin()) < MIN_CURVATURE:
        is_flat = divisor < MIN_CURVATURE
        by_side[is_flat], divisor[is_flat] = -np.inf, 1
    by_side /= divisor + l2 if l2 else divisor
    saved = by_side[0] + by_side[1]
    highest, tolerance = saved.item(saved.argmax()), TIE_TOLERANCE * n_rows
    gain = highest - residual * residual / (curvature + l2)
    if gain <= tolerance:
        return None
    tied = occupied[kept[saved >= highest - tolerance]]
    best = tied.item((tied // N_BINS % len(n_gaps)).argmin() if has_gaps else 0)

    line, place = divmod(best, N_BINS)
    order, feature = divmod(line, len(n_gaps))
    # With no missing value to learn from, a future one follows the majority.
    missing_left = order == _MISSING_FIRST if n_gaps[feature] else 2 * n_left.item(best) > n_rows
    return _Cut(feature, _BIN_ORDERS.item(order, place), missing_left, gain)


def _in_both_orders(by_bin: NDArray[Item]) -> NDArray[Item]:
    """Every feature twice: all with their missing values last, and then all with them first."""
    return by_bin.reshape(-1, N_BINS).take(_BIN_ORDERS, axis=1).swapaxes(0, 1).ravel()


def _side_sums(sums: Pairs, occupied: Ints, kept: Ints) -> Pairs:
    """The sums left and right of a cut after each bin of `occupied[kept]`: (2, n_cuts)."""
    # One running sum crosses all features; a side's sum is the difference between its two ends.
    running = np.zeros(len(occupied) + 1, np.complex128)
    np.add.accumulate(pick(sums, occupied), out=running[1:])
    at_edge = pick(running, occupied.searchsorted(np.arange(0, len(sums) + 1, N_BINS)))
    at_cut, line = pick(running[1:], kept), pick(occupied, kept) // N_BINS
    sides = np.empty((2, len(kept)), np.complex128)
    np.subtract(at_cut, pick(at_edge, line), out=sides[0])
    np.subtract(pick(at_edge[1:], line), at_cut, out=sides[1])
    return sides


def _sides(bins: Bins, rows: Ints, cut: _Cut) -> tuple[Ints, Ints]:
    codes = pick(bins.codes[cut.feature], rows)
    if cut.missing_left:
        codes += 1  # the missing bin is the last of a byte, so it becomes the first
    goes_left = codes <= (cut.last_bin + cut.missing_left) % N_BINS
    return pick(rows, goes_left.nonzero()[0]), pick(rows, (~goes_left).nonzero()[0])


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
