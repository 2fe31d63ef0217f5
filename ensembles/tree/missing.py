"""A tree that also knows where to send a missing value."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ensembles.arrays import Bools, Floats, Ints
from ensembles.tree import LEAF, Tree


@dataclass(frozen=True, eq=False, slots=True)
class TreeWithMissing(Tree):
    """NaN goes left at the nodes where `missing_left` is true, and right at the others.

    A cut that only asks whether the value is missing may have an infinite threshold.
    """

    missing_left: Bools

    @property
    def missing_go_to_left(self) -> Bools:
        """scikit-learn's name."""
        return self.missing_left

    def arrays(self) -> tuple[NDArray[Any], ...]:
        return *Tree.arrays(self), self.missing_left

    def first_cuts(self, k: int) -> "TreeWithMissing":
        tree = Tree.first_cuts(self, k)
        missing_left = self.missing_left[: tree.n_nodes] & (tree.feature != LEAF)
        fields = (*tree.arrays(), missing_left)
        return TreeWithMissing(*fields)

    def _goes_left(self, node: Ints | int, values: Floats) -> Bools:
        gap_goes_left: Bools = self.missing_left.take(node) & (self.feature.take(node) != LEAF)
        return Tree._goes_left(self, node, values) | (np.isnan(values) & gap_goes_left)


def ready_for(rows: Floats, trees: Sequence[Tree]) -> Sequence[Tree]:
    """Trees that can place these rows. One that met no gap sends it where more rows went."""
    if isinstance(trees[0], TreeWithMissing) or not np.isnan(rows).any():
        return trees
    return [_following_the_majority(tree) for tree in trees]


def _following_the_majority(tree: Tree) -> TreeWithMissing:
    sizes = getattr(tree, "n_node_samples", tree.weight)  # version 0.1.0's trees have only weights
    fields: tuple[NDArray[Any], ...] = (*tree.arrays(), sizes[tree.left] > sizes[tree.right])
    return TreeWithMissing(*fields)
