"""Single decision trees (CART), for classes and for numbers."""

import math
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import (
    as_column,
    as_integer,
    as_numbers,
    as_table,
    check_choice,
    encode_labels,
    is_fraction,
)
from ensembles.base.draws import first_seed
from ensembles.base.estimator import Classifier, Estimator, Regressor
from ensembles.growth.grow import Rules, grow_tree
from ensembles.growth.layout import Table
from ensembles.growth.objectives import ClassImpurity, Objective, SquaredError
from ensembles.tree import Tree
from ensembles.tree.importance import feature_importances


class _DecisionTree(Estimator):
    criterion: str
    max_depth: int | None
    min_samples_leaf: int | float
    max_features: int | float | str | None
    random_state: int | None
    tree_: Tree

    def growth_rules(self, n_rows: int, n_features: int) -> Rules:
        """What the arguments come to on a table of this size."""
        depth = None if self.max_depth is None else as_integer("max_depth", self.max_depth, 1)
        leaf_size = _leaf_size(self.min_samples_leaf, n_rows)
        return Rules(depth, leaf_size, _feature_count(self.max_features, n_features))

    def apply(self, X: ArrayLike) -> Ints:
        """The node of `tree_` that each row ends in."""
        rows = self._rows_to_predict(X)
        return self.tree_.apply(rows)

    def path(self, row: ArrayLike) -> list[int]:
        """The nodes of `tree_` that one row visits, from the root to its leaf."""
        values = as_numbers(row, "row")
        if values.ndim != 1:
            raise ValueError(f"row must be 1-D, a value per column, but has shape {values.shape}")
        (values,) = self._rows_to_predict(values[np.newaxis])
        return self.tree_.path(values)

    @property
    def feature_importances_(self) -> Floats:
        """Each feature's share of what all the cuts gained; zeros if nothing was gained."""
        self._check_fitted()
        return feature_importances(self.tree_, self.n_features_in_, self.criterion)

    def get_depth(self) -> int:
        self._check_fitted()
        return self.tree_.depth

    def get_n_leaves(self) -> int:
        self._check_fitted()
        return self.tree_.n_leaves

    def _grow(self, rows: Floats, objective: Objective) -> Tree:
        rules, seed = self.growth_rules(*rows.shape), first_seed(self.random_state)
        return grow_tree(Table.of(rows), objective, seed, rules)[0]


class DecisionTreeClassifier(_DecisionTree, Classifier):
    """A tree whose leaves predict the class shares of their training rows.

    `random_state` matters only with `max_features`. Ties are never random: they go to the first
    candidate feature, then to the lowest threshold.
    """

    def __init__(
        self,
        *,
        criterion: str = "gini",
        max_depth: int | None = None,
        min_samples_leaf: int | float = 1,
        max_features: int | float | str | None = None,
        random_state: int | None = None,
    ) -> None:
        self.criterion = criterion
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        rows = as_table(X)
        classes, codes = encode_labels(y, len(rows))
        tree = self._grow(rows, ClassImpurity(codes, len(classes), self.criterion))
        self._start_fit(X, rows.shape[1])
        self.classes_, self.tree_ = classes, tree
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        leaves = self.apply(X)
        counts = self.tree_.value[leaves]
        shares: Floats = counts / counts.sum(axis=1, keepdims=True)
        return shares


class DecisionTreeRegressor(_DecisionTree, Regressor):
    """A tree whose leaves predict the mean target of their training rows."""

    def __init__(
        self,
        *,
        criterion: str = "squared_error",
        max_depth: int | None = None,
        min_samples_leaf: int | float = 1,
        max_features: int | float | str | None = None,
        random_state: int | None = None,
    ) -> None:
        self.criterion = criterion
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        check_choice("criterion", self.criterion, ["squared_error"])
        rows = as_table(X)
        tree = self._grow(rows, SquaredError(as_numbers(as_column(y, len(rows)), "y")))
        self._start_fit(X, rows.shape[1])
        self.tree_ = tree
        return self

    def predict(self, X: ArrayLike) -> Floats:
        leaves = self.apply(X)
        return self.tree_.value[:, 0].take(leaves)


def _leaf_size(min_samples_leaf: float, n_rows: int) -> int:
    if is_fraction(min_samples_leaf) and min_samples_leaf < 1:
        return math.ceil(min_samples_leaf * n_rows)
    return as_integer("min_samples_leaf", min_samples_leaf, 1)


def _feature_count(max_features: Any, n_features: int) -> int:
    if max_features is None:
        return n_features
    if isinstance(max_features, str):
        check_choice("max_features", max_features, ["sqrt", "log2"])
        count = math.sqrt(n_features) if max_features == "sqrt" else math.log2(n_features)
        return max(1, int(count))
    if is_fraction(max_features):
        return max(1, int(max_features * n_features))
    return min(as_integer("max_features", max_features, 1), n_features)
