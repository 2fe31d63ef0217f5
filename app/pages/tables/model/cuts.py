"""Steps 1 and 2: every column's cuts within one node, and a tree small enough to read."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from app.common.thresholds import Ruler, places_for, with_plain_thresholds
from app.own_data.table import Table
from app.pages.tables.model import prepare
from app.pages.tables.model.prepare import Feature
from ensembles import DecisionTreeClassifier, Split, Tree, best_split, gain_curve, gini
from ensembles.arrays import Bools, Floats, Ints
from ensembles.growth.splits import GainCurve, best_split_among

YES, NO = "s", "n"


@dataclass(frozen=True, eq=False)
class NodeCuts:
    trail: list[tuple[Split, bool]]  # the questions that lead here, and their answers
    counts: Ints
    impurity: float
    curves: list[GainCurve]  # by feature
    by_column: list[Split | None]  # None where the column has a single value
    best: Split | None  # None in a leaf
    yes: dict[Split, Ints]  # for each of those cuts, the class counts of its «sí» side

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
    accuracy: float

    def path(self, table: Table, row: Floats) -> list[int]:
        return self.tree.path(prepare.encode(table, row[np.newaxis], self.fill)[0])

    def typical_class(self, table: Table) -> int:
        return int(self.tree.majority[self.path(table, self.fill)[-1]])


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
    best = _best(X, y)
    for answer in path:
        if best is None:
            break
        trail.append((best, answer == YES))
        inside = _says_yes(table, X, best) == (answer == YES)
        X, y = X[inside], y[inside]
        best = _best(X, y)
    counts = np.bincount(y, minlength=len(table.classes))
    curves = [gain_curve(values, y) for values in X.T]
    by_column = [best_split_among(X, y, group) for group in prepare.groups(table)]
    yes = {
        split: np.bincount(y[_says_yes(table, X, split)], minlength=len(counts))
        for split in (*by_column, best)
        if split
    }
    return NodeCuts(trail, counts, gini(y), curves, by_column, best, yes)


def read_tree(table: Table, depth: int) -> Reading:
    part = prepare.whole(table)
    model = DecisionTreeClassifier(max_depth=depth).fit(part.X, part.y)
    counts = np.zeros((model.tree_.n_nodes, len(table.classes)))
    counts[:, model.classes_] = model.tree_.value  # a class may be absent from the training rows
    tree = with_plain_thresholds(replace(model.tree_, value=counts), partial(ruler, table))
    turned = np.array([asks_for_one(table, feature) for feature in prepare.features(table)])
    swap = turned[tree.feature]
    left, right = np.where(swap, tree.right, tree.left), np.where(swap, tree.left, tree.right)
    fill = prepare.typical(table, table.splits.train)
    return Reading(tree, replace(tree, left=left, right=right), fill, model.score(part.X, part.y))


def _best(X: Floats, y: Ints) -> Split | None:
    return best_split(X, y) if (y != y[0]).any() else None


def _says_yes(table: Table, X: Floats, split: Split) -> Bools:
    above: Bools = X[:, split.feature] > split.threshold
    return above if asks_for_one(table, prepare.features(table)[split.feature]) else ~above
