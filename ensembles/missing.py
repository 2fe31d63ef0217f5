"""A tree that also knows where to send a missing value."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ensembles.arrays import Bools, Floats, Ints
from ensembles.tree import LEAF, Tree


@dataclass(frozen=True, eq=False, slots=True)
class TreeWithMissing(Tree):
    """NaN goes left at the nodes where `missing_left` is true, and right at the others.

    A cut that only asks whether the value is missing may have an infinite threshold.
    """

    missing_left: Bools

    def __post_init__(self) -> None:
        Tree.__post_init__(self)
        self.missing_left.setflags(write=False)

    def descend(self, X: Floats, rows: Ints, starts: Ints) -> Ints:
        reached = starts.copy()
        moving = np.flatnonzero(self.feature[reached] != LEAF)
        while len(moving):
            node = reached[moving]
            reached[moving] = child = self._child(node, X[rows[moving], self.feature[node]])
            moving = moving[self.feature[child] != LEAF]
        return reached

    def path(self, row: ArrayLike) -> list[int]:
        row = np.asarray(row, dtype=np.float64)
        nodes = [0]
        while self.feature[node := nodes[-1]] != LEAF:
            nodes.append(int(self._child(node, row[self.feature[node]])))
        return nodes

    def first_cuts(self, k: int) -> "TreeWithMissing":
        tree = Tree.first_cuts(self, k)
        missing_left = self.missing_left[: tree.n_nodes] & (tree.feature != LEAF)
        fields = (*tree.arrays(), missing_left)
        return TreeWithMissing(*fields)

    def _child(self, node: Ints | int, values: Floats) -> Ints:
        is_missing = np.isnan(values)
        goes_left = (values <= self.threshold[node]) | (is_missing & self.missing_left[node])
        return np.where(goes_left, self.left[node], self.right[node])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree):
            return NotImplemented
        theirs = getattr(other, "missing_left", False)  # a plain tree sends every NaN right
        return Tree.__eq__(self, other) and bool(np.all(self.missing_left == theirs))

    __hash__ = Tree.__hash__

    def __reduce__(self) -> tuple[type[Tree], tuple[NDArray[Any], ...]]:
        return TreeWithMissing, (*self.arrays(), self.missing_left)
