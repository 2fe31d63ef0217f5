"""The rows of many nodes, side by side.

A NumPy call costs about as much on ten numbers as on a thousand. So nothing here loops over
nodes: each step handles every open node, of every tree, in one call.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np

from ensembles.arrays import Bools, Floats, Ints, Ranks, pick

_LIGHTEST = 1e-10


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
    def roots(cls, repeats: Ints | Floats) -> "Nodes":
        """One node per tree, from how much each tree counts each row: (n_trees, n_rows)."""
        drawn = np.flatnonzero(repeats > 0)
        tree, row = np.divmod(drawn, repeats.shape[1])
        return cls(row, tree, repeats.take(drawn).astype(np.float64), len(repeats))

    @cached_property
    def total_weight(self) -> Floats:
        """The number of rows in each node, counting repeats."""
        return self.total(self.weight)

    @cached_property
    def sizes(self) -> Ints:
        """The number of distinct rows in each node."""
        return np.bincount(self.node, minlength=self.count)

    def total(self, values: Floats) -> Floats:
        """Add up one value per entry, node by node."""
        return cast(Floats, np.bincount(self.node, values, self.count))

    def varies(self, values: Ranks) -> Bools:
        """Which columns of (n_entries, k) values are not constant in each node: (n_nodes, k)."""
        example = np.empty(self.count, dtype=np.intp)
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
        node = pick(number, self.node)
        (kept,) = (node >= 0).nonzero()
        fewer = Nodes(pick(self.row, kept), pick(node, kept), pick(self.weight, kept), len(chosen))
        for known in vars(self).keys() & {"total_weight", "sizes"}:  # no need to count them again
            vars(fewer)[known] = vars(self)[known][chosen]
        return fewer

    def rescaled(self) -> "Nodes":
        """Weights that add up to about 1 in every node, which moves no cut.

        The search keeps one running sum across nodes, where a light node or row would be rounded
        away after a heavy one. Scaling by a power of two rounds nothing.
        """
        _, exponent = np.frexp(self.total_weight)
        weight = np.maximum(np.ldexp(self.weight, -exponent[self.node]), _LIGHTEST)
        return Nodes(self.row, self.node, weight, self.count)

    def children(self, ranks: Ranks, feature: Ints, last_left: Ints) -> "Nodes":
        """Cut each node just above its `last_left` row: node k becomes 2k and 2k + 1."""
        column = feature * ranks.shape[1]
        limit = ranks.take(column + last_left)
        goes_right = pick(ranks, pick(column, self.node) + self.row) > pick(limit, self.node)
        return Nodes(self.row, 2 * self.node + goes_right, self.weight, 2 * self.count)
