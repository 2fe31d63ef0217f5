"""Steps 1 and 2: every column's cuts within one node, and a tree small enough to read."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from corta_el_plano.common.thresholds import Ruler, places_for, with_plain_thresholds
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes
from corta_el_plano.pages.tables.model.prepare import Feature
from ensembles import Split, Tree, best_split, gain_curve, gini
from ensembles.arrays import Bools, Floats, Ints, Labels
from ensembles.growth.splits import GainCurve, best_split_among

YES, NO = "s", "n"


@dataclass(frozen=True, eq=False)
class NodeCuts:
    trail: list[tuple[Split, bool]]  # the questions that lead here, and their answers
    counts: Ints  # by class; a numeric target's rows all count as one
    impurity: float  # Gini, or a numeric target's standard deviation
    mean: float  # of a numeric target
    curves: list[GainCurve]  # by feature
    by_column: list[Split | None]  # None where the column has a single value
    best: Split | None  # None in a leaf
    yes: dict[Split, Ints]  # for each of those cuts, the class counts of its «sí» side
    means: dict[Split, tuple[float, float]]  # and a numeric target's on «sí» and on «no»

    @property
    def path(self) -> str:
        return "".join(YES if answer else NO for _, answer in self.trail)

    @property
    def gains(self) -> list[float]:
        return [split.gain if split else 0.0 for split in self.by_column]


@dataclass(frozen=True, eq=False)
class Reading:
    tree: Tree
    drawn: Tree  # the same nodes, with «sí» always on the left
    fill: Floats
    score: float  # on the training rows

    def path(self, table: Table, row: Floats) -> list[int]:
        return self.tree.path(prepare.encode(table, row[np.newaxis], self.fill)[0])

    def typical_answer(self, table: Table) -> float:
        leaf = self.path(table, self.fill)[-1]
        return float(self.tree.value[leaf, 0] if table.is_numeric else self.tree.majority[leaf])


def ruler(table: Table, feature: int) -> Ruler:
    """It knows the value that fills a gap too, which may lie between two of the column's."""
    asked = prepare.features(table)[feature]
    if asked.category is not None:
        return Ruler(np.array([0.0, 1.0]), places=1)
    fill = prepare.typical(table, table.splits.train)[asked.column]
    values = np.append(table.columns[asked.column].values, fill)
    span = float(np.nanmax(values) - np.nanmin(values))
    return Ruler(values, max(2, places_for(span / 100 or 1)))


def asks_for_one(table: Table, feature: Feature) -> bool:
    """Whether «sí» is the side above the threshold: a tree sends an indicator's 0 left."""
    return feature.category is not None and len(table.columns[feature.column].categories) != 2


def node_cuts(table: Table, path: str) -> NodeCuts:
    """The node that these answers lead to in the unlimited tree, or the leaf met on the way."""
    part = prepare.whole(table)
    X, y, trail = part.X, part.y, []
    best = _best(table, X, y)
    for answer in path:
        if best is None:
            break
        trail.append((best, answer == YES))
        inside = _says_yes(table, X, best) == (answer == YES)
        X, y = X[inside], y[inside]
        best = _best(table, X, y)
    criterion, whole = _criterion(table), _whole_gain(table, y)
    curves = [gain_curve(values, y, criterion) for values in X.T]
    curves = [replace(curve, gains=curve.gains / whole) for curve in curves]
    found = (best_split_among(X, y, group, criterion) for group in prepare.groups(table))
    by_column = [split and replace(split, gain=split.gain / whole) for split in found]
    sides = {split: _says_yes(table, X, split) for split in (*by_column, best) if split}
    yes = {split: _counts(table, y[side]) for split, side in sides.items()}
    means = {split: (y[side].mean(), y[~side].mean()) for split, side in sides.items()}
    impurity = float(y.std()) if table.is_numeric else gini(y)
    return NodeCuts(
        trail, _counts(table, y), impurity, y.mean(), curves, by_column, best, yes, means
    )


def read_tree(table: Table, depth: int) -> Reading:
    part = prepare.whole(table)
    model = recipes.tree(table, max_depth=depth).fit(part.X, part.y)
    value = recipes.for_every_class(table, part, model.tree_.value)
    tree = with_plain_thresholds(replace(model.tree_, value=value), partial(ruler, table))
    turned = np.array([asks_for_one(table, feature) for feature in prepare.features(table)])
    swap = turned[tree.feature]
    left, right = np.where(swap, tree.right, tree.left), np.where(swap, tree.left, tree.right)
    fill = prepare.typical(table, table.splits.train)
    return Reading(tree, replace(tree, left=left, right=right), fill, model.score(part.X, part.y))


def _best(table: Table, X: Floats, y: Labels) -> Split | None:
    split = best_split(X, y, _criterion(table)) if (y != y[0]).any() else None
    return split and replace(split, gain=split.gain / _whole_gain(table, y))


def _criterion(table: Table) -> str:
    return "squared_error" if table.is_numeric else "gini"


def _whole_gain(table: Table, y: Labels) -> float:
    """A fall in variance is shown as a share of the node's, so that it has no unit."""
    return float(y.var() or 1) if table.is_numeric and np.ptp(y) else 1.0


def _counts(table: Table, y: Labels) -> Ints:
    return np.array([len(y)]) if table.is_numeric else np.bincount(y, minlength=len(table.classes))


def _says_yes(table: Table, X: Floats, split: Split) -> Bools:
    above: Bools = X[:, split.feature] > split.threshold
    return above if asks_for_one(table, prepare.features(table)[split.feature]) else ~above
