"""The rows of many nodes, side by side.

A NumPy call costs about as much on ten numbers as on a thousand. So nothing here loops over
nodes: each step handles every open node, of every tree, in one call.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ensembles.arrays import Bools, Floats, Ints


@dataclass(frozen=True)
class Nodes:
    """Entry i says that row `row[i]` is in node `node[i]`, `weight[i]` times over.

    Nodes are numbered 0 to count − 1 and none is empty. Entries come in any order. A row has one
    entry for each tree that drew it.
    """

    row: Ints
    node: Ints
    weight: Floats
    count: int

    @classmethod
    def roots(cls, repeats: Ints) -> "Nodes":
        """One node per tree, from how often each tree drew each row: (n_trees, n_rows)."""
        drawn = np.flatnonzero(repeats > 0)
        tree, row = np.divmod(drawn, repeats.shape[1])
        return cls(row, tree, repeats.take(drawn).astype(np.float64), len(repeats))

    @cached_property
    def total_weight(self) -> Floats:
        """The number of rows in each node, counting repeats."""
        return self.total(self.weight)

    def sizes(self) -> Ints:
        """The number of distinct rows in each node."""
        return np.bincount(self.node, minlength=self.count)

    def total(self, values: Floats) -> Floats:
        """Add up one value per entry, node by node."""
        return np.asarray(np.bincount(self.node, values, self.count), dtype=np.float64)

    def varies(self, values: Floats) -> Bools:
        """Which columns of (n_entries, k) values are not constant in each node: (n_nodes, k)."""
        example = np.empty(self.count, dtype=np.int64)
        example[self.node] = np.arange(len(self.node))
        differs = values != values.take(example[self.node], axis=0)
        entry, column = np.divmod(np.flatnonzero(differs), values.shape[1])
        varies = np.zeros((self.count, values.shape[1]), dtype=np.bool_)
        varies[self.node[entry], column] = True
        return varies

    def select(self, chosen: Ints) -> "Nodes":
        """Only these nodes (in ascending order), numbered again from 0."""
        if len(chosen) == self.count:
            return self
        number = np.full(self.count, -1)
        number[chosen] = np.arange(len(chosen))
        node = number[self.node]
        kept = np.flatnonzero(node >= 0)
        return Nodes(self.row[kept], node[kept], self.weight[kept], len(chosen))

    def children(self, X: Floats, feature: Ints, threshold: Floats) -> "Nodes":
        """Cut every node: node k becomes nodes 2k (left) and 2k + 1 (right)."""
        goes_right = X.take(self.row * X.shape[1] + feature[self.node]) > threshold[self.node]
        return Nodes(self.row, 2 * self.node + goes_right, self.weight, 2 * self.count)
