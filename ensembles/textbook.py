"""A decision tree, bagging and boosting, written the way they are taught. Read this file first.

It needs nothing but NumPy. The rest of the package gives the same answers much faster, and the
tests hold it to that.

Throughout, X is an array with one row per example and one column per feature, and y is an array
with each row's answer: a class, or a number.

    tree = grow_tree(X, y, max_depth=3)
    predict_tree(tree, X_new)

    trees = fit_bagging(X, y, draw_samples(len(y), n_trees=25, seed=0))
    predict_bagging(trees, X_new)

    model = fit_boosting(X, y, n_rounds=100)
    predict_boosting(model, X_new)
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Impurity = Callable[[Array], float]


# 1. How mixed is a group of answers? Each measure is 0 when they are all the same.


def gini(y: Array) -> float:
    """For classes: the chance that two rows picked at random disagree."""
    shares = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(shares**2))


def entropy(y: Array) -> float:
    """For classes: the bits that it takes, on average, to tell a row's class."""
    shares = np.unique(y, return_counts=True)[1] / len(y)
    return float(np.sum(shares * np.log2(1 / shares)))


def variance(y: Array) -> float:
    """For numbers: the mean squared distance to their mean."""
    return float(np.mean((y - np.mean(y)) ** 2))


# 2. The best cut: try them all, and keep the one that unmixes the answers most.


@dataclass
class Cut:
    """The question «is this feature at most this threshold?». Rows that say yes go left."""

    feature: int
    threshold: float
    gain: float


def all_cuts(X: Array, y: Array, impurity: Impurity, min_samples_leaf: int = 1) -> Iterator[Cut]:
    """One cut halfway between each two neighbouring values, of each feature."""
    for feature in range(X.shape[1]):
        for below, above in pairwise(np.unique(X[:, feature])):
            threshold = (below + above) / 2
            goes_left = X[:, feature] <= threshold
            left, right = y[goes_left], y[~goes_left]
            if min(len(left), len(right)) >= min_samples_leaf:
                after = (len(left) * impurity(left) + len(right) * impurity(right)) / len(y)
                yield Cut(feature, threshold, gain=impurity(y) - after)


def best_cut(X: Array, y: Array, impurity: Impurity, min_samples_leaf: int = 1) -> Cut | None:
    """The cut that gains most; on a tie, the first. None if the rows cannot be cut."""
    best = None
    for cut in all_cuts(X, y, impurity, min_samples_leaf):
        # A lead as small as 1e-12 is only a rounding error.
        if best is None or cut.gain > best.gain + 1e-12:
            best = cut
    return best


# 3. A tree: make the best cut, then grow a tree on each side.


@dataclass
class Leaf:
    prediction: Any
    n_rows: int


@dataclass
class Branch:
    cut: Cut
    left: "Leaf | Branch"
    right: "Leaf | Branch"


Tree = Leaf | Branch


def majority(y: Array) -> Any:
    """The most common class; on a tie, the first in sorted order."""
    classes, counts = np.unique(y, return_counts=True)
    return classes[np.argmax(counts)]


def grow_tree(
    X: Array,
    y: Array,
    impurity: Impurity = gini,
    leaf_prediction: Callable[[Array], Any] = majority,
    max_depth: int | None = None,
    min_samples_leaf: int = 1,
) -> Tree:
    """A tree for classes. For numbers, pass `variance` and `np.mean`."""

    def grow(X: Array, y: Array, depth: int) -> Tree:
        is_pure = np.all(y == y[0])
        if is_pure or depth == max_depth:
            return Leaf(leaf_prediction(y), len(y))
        cut = best_cut(X, y, impurity, min_samples_leaf)
        if cut is None:
            return Leaf(leaf_prediction(y), len(y))
        goes_left = X[:, cut.feature] <= cut.threshold
        left = grow(X[goes_left], y[goes_left], depth + 1)
        right = grow(X[~goes_left], y[~goes_left], depth + 1)
        return Branch(cut, left, right)

    return grow(X, y, depth=0)


def predict_row(tree: Tree, row: Array) -> Any:
    """Answer the tree's questions, from the top down to a leaf."""
    while isinstance(tree, Branch):
        tree = tree.left if row[tree.cut.feature] <= tree.cut.threshold else tree.right
    return tree.prediction


def predict_tree(tree: Tree, X: Array) -> Array:
    return np.array([predict_row(tree, row) for row in X])


# 4. Bagging: each tree learns from its own sample, so each makes its own mistakes. Then they vote.


def draw_samples(n_rows: int, n_trees: int, seed: int) -> Array:
    """For each tree, n_rows row numbers drawn with replacement: some repeat, some are left out."""
    return np.random.default_rng(seed).integers(n_rows, size=(n_trees, n_rows))


def fit_bagging(X: Array, y: Array, samples: Array, impurity: Impurity = gini) -> list[Tree]:
    return [grow_tree(X[rows], y[rows], impurity) for rows in samples]


def predict_bagging(trees: list[Tree], X: Array) -> Array:
    return np.array([majority(np.array([predict_row(tree, row) for tree in trees])) for row in X])


# 5. Boosting, for numbers: each small tree learns what the trees before it still get wrong.


@dataclass
class Boosted:
    start: float
    learning_rate: float
    trees: list[Tree]


def fit_boosting(
    X: Array, y: Array, n_rounds: int, learning_rate: float = 0.1, max_depth: int = 3
) -> Boosted:
    start = float(np.mean(y))
    predictions, trees = np.full(len(y), start), []
    for _ in range(n_rounds):
        residuals = y - predictions
        tree = grow_tree(X, residuals, variance, np.mean, max_depth)
        # Only part of the correction: small steps are slower to chase the noise.
        predictions += learning_rate * predict_tree(tree, X)
        trees.append(tree)
    return Boosted(start, learning_rate, trees)


def predict_boosting(model: Boosted, X: Array) -> Array:
    predictions = np.full(len(X), model.start)
    for tree in model.trees:
        predictions += model.learning_rate * predict_tree(tree, X)
    return predictions
