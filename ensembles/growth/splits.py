"""Questions about the cuts of one group of rows, answered by the search that grows the trees."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_column, as_numbers, as_table, encode_labels
from ensembles.growth.layout import Table
from ensembles.growth.nodes import Nodes
from ensembles.growth.objectives import ClassImpurity, SquaredError
from ensembles.growth.search import best_cuts, locate, side_sums, thresholds_of
from ensembles.impurity import gain
from ensembles.ties import TIE_TOLERANCE
from ensembles.tree import LEAF

__all__ = [
    "TIE_TOLERANCE",
    "GainCurve",
    "Split",
    "best_split",
    "best_split_among",
    "gain_curve",
    "side_counts",
]


@dataclass(frozen=True)
class Split:
    """Rows with `row[feature] <= threshold` go left."""

    feature: int
    threshold: float
    gain: float


@dataclass(frozen=True, eq=False)
class GainCurve:
    """The midpoints between consecutive distinct values, rising, and the gain of each."""

    thresholds: Floats
    gains: Floats


def best_split(x: ArrayLike, labels: ArrayLike, criterion: str = "gini") -> Split | None:
    """The cut with the highest gain, along one column (1-D) or any column (2-D).

    A tie goes to the first column, then the lowest threshold. None if all rows are identical.
    With `criterion="squared_error"` the labels are numbers, and a gain is a fall in variance.
    """
    table, objective, root = _as_root(x, labels, criterion)
    every_feature = np.arange(table.X.shape[1])[np.newaxis]
    cut = best_cuts(table, objective, root, every_feature)
    feature, (threshold,) = cut[0, 0], thresholds_of(table.X, cut)
    if feature == LEAF:
        return None
    if isinstance(objective, SquaredError):
        (fall,) = _variance_gains(table.X[:, feature], objective.targets, np.array([threshold]))
        return Split(int(feature), float(threshold), float(fall))
    sides = side_counts(table.X[:, feature], objective.codes, threshold, objective.n_classes)
    return Split(int(feature), float(threshold), float(gain(*sides, criterion)))


def best_split_among(
    X: Floats, labels: ArrayLike, features: Sequence[int], criterion: str = "gini"
) -> Split | None:
    """`best_split` along only these columns of X. A tie goes to the one listed first."""
    split = best_split(X[:, features], labels, criterion)
    return split and Split(features[split.feature], split.threshold, split.gain)


def gain_curve(x: ArrayLike, labels: ArrayLike, criterion: str = "gini") -> GainCurve:
    """The gain of every distinct cut along one column."""
    table, objective, root = _as_root(x, labels, criterion)
    if table.X.shape[1] != 1:
        raise ValueError(f"a gain curve follows one column, but x has {table.X.shape[1]}")
    only_feature = np.array([[0]])
    cuts = table.lay_out(root, only_feature)
    located = locate(root, only_feature, cuts, np.arange(len(cuts.node)))
    thresholds = thresholds_of(table.X, located)
    if isinstance(objective, SquaredError):
        return GainCurve(thresholds, _variance_gains(table.X[:, 0], objective.targets, thresholds))
    left, right = side_sums(cuts, objective.statistics(root))
    return GainCurve(thresholds, gain(left.T, right.T, criterion))


def side_counts(
    x: ArrayLike, y: ArrayLike, thresholds: ArrayLike, n_classes: int
) -> tuple[Ints, Ints]:
    """Class counts left and right of any thresholds: each (*thresholds.shape, n_classes)."""
    x, y = np.asarray(x, dtype=np.float64), np.asarray(y)
    thresholds = np.asarray(thresholds, dtype=np.float64)
    left, total = np.empty((*thresholds.shape, n_classes), np.intp), np.empty(n_classes, np.intp)
    for code in range(n_classes):
        values = x[y == code]
        values.sort()
        left[..., code], total[code] = values.searchsorted(thresholds, side="right"), len(values)
    return left, total - left


def _variance_gains(x: Floats, targets: Floats, thresholds: Floats) -> Floats:
    """With centred targets the two sides' sums cancel, so the left one says it all."""
    order = np.argsort(x, kind="stable")
    n_left = x[order].searchsorted(thresholds, side="right")
    left_sum = np.cumsum(targets[order] - targets.mean())[n_left - 1]
    falls: Floats = left_sum**2 / n_left / (len(x) - n_left)
    return falls


def _as_root(
    x: ArrayLike, labels: ArrayLike, criterion: str
) -> tuple[Table, ClassImpurity | SquaredError, Nodes]:
    numbers = as_numbers(x, "x")
    X = as_table(numbers[:, np.newaxis] if numbers.ndim == 1 else numbers)
    root = Nodes.roots(np.ones((1, len(X)), dtype=np.intp))
    if criterion == "squared_error":
        return Table.of(X), SquaredError(as_numbers(as_column(labels, len(X)), "y")), root
    classes, codes = encode_labels(labels, len(X))
    return Table.of(X), ClassImpurity(codes, len(classes), criterion), root
