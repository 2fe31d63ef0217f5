"""Step 2: a tree small enough to read."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from corta_el_plano.common.thresholds import Ruler, places_for, with_plain_thresholds
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes
from corta_el_plano.pages.tables.model.prepare import Feature
from ensembles import Tree
from ensembles.arrays import Floats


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
