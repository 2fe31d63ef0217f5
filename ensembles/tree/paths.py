"""The nodes that rows visit, in the form that scikit-learn's examples read."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ensembles.arrays import Floats, Ints
from ensembles.tree import LEAF, Tree, stack
from ensembles.tree.missing import ready_for


@dataclass(frozen=True, eq=False)
class Paths:
    """Row i visits the nodes `indices[indptr[i] : indptr[i + 1]]`, as in a SciPy CSR matrix."""

    indices: Ints
    indptr: Ints
    shape: tuple[int, int]

    def toarray(self) -> Ints:
        """(n_rows, n_nodes): 1 where the row visits the node."""
        visits = np.zeros(self.shape, dtype=np.intp)
        visits[np.arange(self.shape[0]).repeat(np.diff(self.indptr)), self.indices] = 1
        return visits

    todense = toarray


def paths_through(trees: Sequence[Tree], X: Floats) -> Paths:
    """The nodes of each tree are numbered after those of the one before."""
    nodes, roots = stack(ready_for(X, trees))
    row, node = np.tile(np.arange(len(X)), len(roots)), roots.repeat(len(X))
    visits = []
    while len(node):
        visits.append((row, node))
        moving = nodes.feature[node] != LEAF
        row, node = row[moving], node[moving]
        node = nodes.right[node] - nodes._goes_left(node, X[row, nodes.feature[node]])
    row, node = map(np.concatenate, zip(*visits, strict=True))
    order = np.lexsort((node, row))
    starts = row[order].searchsorted(np.arange(len(X) + 1))
    return Paths(node[order], starts, (len(X), nodes.n_nodes))
