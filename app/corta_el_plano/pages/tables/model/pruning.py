"""Step 3: what limiting a tree does to its training and cross-validated score."""

from dataclasses import dataclass

import numpy as np

from corta_el_plano.common.ranking import lead
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes, scores

DEPTHS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, None)
LEAF_SIZES = (1, 2, 3, 5, 10, 20, 30, 50)


@dataclass(frozen=True)
class Pruned:
    max_depth: int | None
    leaf_size: int
    depth: int  # as grown on all the training rows
    leaves: int
    training: float
    validation: float

    def beats(self, other: "Pruned") -> bool:
        return lead(self.validation, other.validation) > 0


def prune(table: Table, max_depth: int | None, leaf_size: int) -> Pruned:
    model = recipes.tree(table, max_depth=max_depth, min_samples_leaf=leaf_size)
    folds = (prepare.fold(table, index) for index in range(len(table.splits.folds)))
    marked = [(fold.y_new, model.fit(fold.X, fold.y).predict(fold.X_new)) for fold in folds]
    validation = float(np.mean(scores.fold_scores(table, marked)))
    part = prepare.whole(table)
    training = model.fit(part.X, part.y).score(part.X, part.y)
    tree = model.tree_
    return Pruned(max_depth, leaf_size, tree.depth, tree.n_leaves, training, validation)


def binding(by_depth: list[Pruned]) -> list[Pruned]:
    """Without the limits that the unlimited tree, which comes last, would meet anyway."""
    *limited, free = by_depth
    return [*(each for each in limited if each.depth < free.depth), free]
