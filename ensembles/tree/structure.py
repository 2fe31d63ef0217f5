"""The tree itself: one immutable value, whether cut by hand or grown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ensembles.arrays import Bools, Floats, Ints, pick
from ensembles.ties import winners

LEAF = -1
# How many rows go down the trees together: few enough for their arrays to stay in the CPU's cache.
_WALKERS = 50_000


@dataclass(frozen=True, eq=False, slots=True)
class Tree:
    """A binary tree in flat arrays with one item per node, so that nothing needs recursion.

    Node 0 is the root, and the k-th cut made nodes 2k + 1 (left) and 2k + 2 (right). A row goes
    left when `row[feature] <= threshold`. At a leaf, `feature`, `left` and `right` are -1 and
    `threshold` is NaN.

    `value` is (n_nodes, n_outputs): class counts in a classification tree, the mean target in a
    regression tree. `weight` is the number of training rows in the node. Both count repeats, and
    weights. `measures` holds more arrays of a grown tree, by name; it plays no part in equality.
    """

    feature: Ints
    threshold: Floats
    left: Ints
    right: Ints
    value: Floats
    weight: Floats
    measures: dict[str, NDArray[Any]] | None = field(default=None, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        for array in self.arrays():
            array.setflags(write=False)

    @classmethod
    def single_leaf(cls, y: ArrayLike, n_classes: int) -> "Tree":
        """The tree before any cut, for class codes 0 to n_classes − 1."""
        counts = _count_classes(y, n_classes)[np.newaxis]
        none = np.array([LEAF])
        return cls(none, np.array([np.nan]), none, none, counts, counts.sum(axis=1))

    @property
    def n_nodes(self) -> int:
        return len(self.feature)

    @property
    def n_leaves(self) -> int:
        return int(np.count_nonzero(self.feature == LEAF))

    @property
    def depth(self) -> int:
        """The number of cuts on the longest way from the root to a leaf."""
        return len(self.cuts_by_level(np.array([0])))

    @property
    def majority(self) -> Ints:
        """Each node's most common class; on a tie, the lowest."""
        return winners(self.value)

    # scikit-learn's names.
    node_count = n_nodes
    max_depth = depth

    @property
    def children_left(self) -> Ints:
        return self.left

    @property
    def children_right(self) -> Ints:
        return self.right

    @property
    def weighted_n_node_samples(self) -> Floats:
        return self.weight

    @property
    def n_node_samples(self) -> Ints:
        """The training rows in each node, whatever they weigh."""
        return self._measure("n_node_samples").astype(np.intp)

    @property
    def impurity(self) -> Floats:
        """Each node's, by the model's criterion: for a numeric target, its variance."""
        return self._measure("impurity")

    def compute_node_depths(self) -> Ints:
        """Each node's level. The root's is 1."""
        depths = np.ones(self.n_nodes, dtype=np.intp)
        for depth, nodes in enumerate(self.cuts_by_level(np.array([0])), start=2):
            depths[self.left[nodes]] = depths[self.right[nodes]] = depth
        return depths

    def _measure(self, name: str) -> NDArray[Any]:
        if name not in (measures := self.measures or {}):
            raise AttributeError(f"this tree has no {name}: read the tree_ of a newly fitted model")
        return measures[name].copy()

    def add_up(self, amounts: ArrayLike) -> Floats:
        """Each node's amount plus those of all the nodes under it."""
        totals = np.array(amounts, dtype=np.float64)
        for nodes in reversed(self.cuts_by_level(np.array([0]))):
            totals[nodes] += totals[self.left[nodes]] + totals[self.right[nodes]]
        return totals

    def cut(self, leaf: int, feature: int, threshold: float, X: ArrayLike, y: ArrayLike) -> "Tree":
        """A new tree with this leaf cut in two. X and y are the tree's training rows."""
        X, y = np.asarray(X, dtype=np.float64), np.asarray(y)
        if not 0 <= leaf < self.n_nodes or self.feature[leaf] != LEAF:
            raise ValueError(f"node {leaf} is not a leaf of this tree")
        if not 0 <= feature < X.shape[1]:
            raise ValueError(f"feature {feature} is not one of the {X.shape[1]} columns of X")
        inside = self.apply(X) == leaf
        goes_left = X[:, feature] <= threshold
        sides = y[inside & goes_left], y[inside & ~goes_left]
        if min(len(side) for side in sides) == 0:
            raise ValueError(f"a cut at {threshold} leaves one side empty")

        children = [Tree.single_leaf(side, self.value.shape[1]) for side in sides]
        features, thresholds, left, right, value, weight = _concatenate([self, *children])
        features[leaf], thresholds[leaf] = feature, threshold
        left[leaf], right[leaf] = self.n_nodes, self.n_nodes + 1
        return Tree(features, thresholds, left, right, value, weight)

    def first_cuts(self, k: int) -> "Tree":
        """The tree as it stood after k cuts; the whole tree if it has no more than that."""
        if k < 0:
            raise ValueError(f"the number of cuts cannot be negative, but it is {k}")
        size = 2 * k + 1
        cut_later = self.left[:size] >= size
        return Tree(
            np.where(cut_later, LEAF, self.feature[:size]),
            np.where(cut_later, np.nan, self.threshold[:size]),
            np.where(cut_later, LEAF, self.left[:size]),
            np.where(cut_later, LEAF, self.right[:size]),
            self.value[:size],
            self.weight[:size],
        )

    def apply(self, X: ArrayLike) -> Ints:
        """The leaf that each row lands in."""
        X = np.asarray(X, dtype=np.float64)
        return self.descend(X, np.arange(len(X)), np.zeros(len(X), dtype=np.intp))

    def predict(self, X: ArrayLike) -> Ints:
        """The majority class of each row's leaf."""
        return self.majority[self.apply(X)]

    def path(self, row: ArrayLike) -> list[int]:
        """The nodes that one row visits, from the root to its leaf."""
        row = np.asarray(row, dtype=np.float64)
        nodes = [0]
        while self.feature[node := nodes[-1]] != LEAF:
            nodes.append(int(self.right[node] - self._goes_left(node, row[self.feature[node]])))
        return nodes

    def leaves(self) -> list[int]:
        """The leaves from left to right."""
        left, right = self.left.tolist(), self.right.tolist()
        found, pending = [], [0]
        while pending:
            node = pending.pop()
            if left[node] == LEAF:
                found.append(node)
            else:
                pending += right[node], left[node]
        return found

    def descend(self, X: Floats, rows: Ints, starts: Ints) -> Ints:
        """The leaf that row `rows[i]` of X reaches from node `starts[i]`. All step together."""
        is_cut = self.feature != LEAF
        if not len(rows) or (highest := int(self.feature.max())) == LEAF:
            return starts.copy()
        if X.ndim != 2 or X.shape[1] <= highest:
            raise ValueError(f"this tree asks about feature {highest}, but X has shape {X.shape}")
        # A leaf is its own right child, so a row that has arrived can step again and stay there.
        right = np.maximum(self.right * is_cut, np.arange(self.n_nodes))  # children come later
        # Fetching is most of the cost, so a node's child and feature are fetched as one number.
        bits = highest.bit_length()
        both = right.astype(np.int64, copy=False) << bits | np.maximum(self.feature, 0)
        cells, reached = X.ravel(), np.empty_like(starts)
        for first in range(0, len(rows), _WALKERS):
            part = slice(first, first + _WALKERS)
            node, first_cell = starts[part], rows[part] * X.shape[1]
            moving = np.arange(first, first + len(node))
            while True:
                for _ in range(3):
                    step = pick(both, node)
                    cell = (step & (1 << bits) - 1).astype(np.intp, copy=False)
                    cell += first_cell
                    step >>= bits
                    step -= self._goes_left(node, pick(cells, cell))
                    node = step.astype(np.intp, copy=False)
                if not (n_going := np.count_nonzero(goes_on := pick(is_cut, node))):
                    break
                # Leaving out those that have arrived costs about a step, so it is done seldom.
                if n_going < 0.6 * len(node):
                    reached[moving], (going_on,) = node, goes_on.nonzero()
                    moving, node, first_cell = (
                        pick(each, going_on) for each in (moving, node, first_cell)
                    )
            reached[moving] = node
        return reached

    def cuts_by_level(self, roots: Ints) -> list[Ints]:
        """The inner nodes under these roots: one array per level, from the top."""
        levels, nodes = [], roots
        while len(inner := nodes[self.feature[nodes] != LEAF]):
            levels.append(inner)
            nodes = np.concatenate([self.left[inner], self.right[inner]])
        return levels

    def arrays(self) -> tuple[NDArray[Any], ...]:
        """The fields, in the constructor's order."""
        return self.feature, self.threshold, self.left, self.right, self.value, self.weight

    def _only(self, nodes: Ints | slice) -> Self:
        """These nodes. Their `left` and `right` must already hold the new numbers."""
        measures = self.measures and {name: each[nodes] for name, each in self.measures.items()}
        return type(self)(*[array[nodes] for array in self.arrays()], measures=measures)

    def _goes_left(self, node: Ints | int, values: Floats) -> Bools:
        """Never at a leaf, whose threshold is NaN."""
        return values <= self.threshold.take(node, mode="wrap")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree) or type(other) is not type(self):
            return NotImplemented
        pairs = zip(self.arrays(), other.arrays(), strict=True)
        return all(np.array_equal(mine, theirs, equal_nan=True) for mine, theirs in pairs)

    def __hash__(self) -> int:
        return hash((self.feature.tobytes(), self.left.tobytes(), self.weight.tobytes()))

    def __reduce__(self) -> tuple[Callable[..., "Tree"], tuple[NDArray[Any], ...]]:
        # Through the constructor, so that an unpickled tree is read-only too.
        build = partial(type(self), measures=self.measures) if self.measures else type(self)
        return build, self.arrays()


def stack(trees: Sequence[Tree]) -> tuple[Tree, Ints]:
    """The nodes of many trees in one set of arrays, to walk them at once, and their roots."""
    sizes = np.array([tree.n_nodes for tree in trees])
    roots = np.cumsum(sizes) - sizes
    feature, threshold, left, right, *rest = _concatenate(trees)
    shift = np.where(feature == LEAF, 0, np.repeat(roots, sizes))
    return type(trees[0])(feature, threshold, left + shift, right + shift, *rest), roots


def _concatenate(trees: Sequence[Tree]) -> list[NDArray[Any]]:
    if len({type(tree) for tree in trees}) > 1:
        raise ValueError("trees that place missing values cannot be joined with trees that do not")
    return [np.concatenate(parts) for parts in zip(*(t.arrays() for t in trees), strict=True)]


def _count_classes(y: ArrayLike, n_classes: int) -> Floats:
    codes = np.asarray(y, dtype=np.intp)
    if ((codes < 0) | (codes >= n_classes)).any():
        raise ValueError(f"y must hold class codes from 0 to {n_classes - 1}")
    return np.bincount(codes, minlength=n_classes).astype(np.float64)
