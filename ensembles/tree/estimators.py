"""Single decision trees (CART), for classes and for numbers."""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import (
    as_column,
    as_numbers,
    as_table,
    check_choice,
    encode_labels,
    warn_of_column,
)
from ensembles.base.draws import Seed, first_seed
from ensembles.base.estimator import Classifier, Estimator, Regressor
from ensembles.base.weights import ClassWeight, as_weights, with_class_weight
from ensembles.drawing.notebook import tree_svg
from ensembles.growth.grow import Rules, grow_tree
from ensembles.growth.layout import Table
from ensembles.growth.objectives import ClassImpurity, Objective, SquaredError
from ensembles.impurity import impurity
from ensembles.tree import Tree
from ensembles.tree.importance import cut_gains, feature_importances
from ensembles.tree.limits import TreeLimits, growth_rules
from ensembles.tree.missing import ready_for
from ensembles.tree.paths import Paths, paths_through
from ensembles.tree.pruning import PruningPath, pruning_path


class _DecisionTree(TreeLimits, Estimator, ABC):
    criterion: str
    max_depth: int | None
    min_samples_leaf: int | float
    max_features: int | float | str | None
    random_state: Seed
    tree_: Tree
    _allows_nan = True

    @abstractmethod
    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """A row of weight 2 counts as two rows, except in the limits on the number of rows."""

    def growth_rules(self, n_rows: int, n_features: int) -> Rules:
        """What the arguments come to on a table of this size."""
        return growth_rules(self, n_rows, n_features)

    def apply(self, X: ArrayLike) -> Ints:
        """The node of `tree_` that each row ends in."""
        rows = self._rows_to_predict(X)
        return ready_for(rows, [self.tree_])[0].apply(rows)

    def decision_path(self, X: ArrayLike) -> Paths:
        """The nodes of `tree_` that each row visits."""
        rows = self._rows_to_predict(X)
        return paths_through([self.tree_], rows)

    def cost_complexity_pruning_path(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> PruningPath:
        """The values of `ccp_alpha` at which this tree loses a branch. It is left as it was."""
        tree = replace(self, ccp_alpha=0.0).fit(X, y, sample_weight=sample_weight).tree_
        return pruning_path(tree, cut_gains(tree, self.criterion) / tree.weight[0])

    def path(self, row: ArrayLike) -> list[int]:
        """The nodes of `tree_` that one row visits, from the root to its leaf."""
        values = as_numbers(row, "row", allow_nan=True)
        if values.ndim != 1:
            raise ValueError(f"row must be 1-D, a value per column, but has shape {values.shape}")
        (values,) = self._rows_to_predict(values[np.newaxis])
        return ready_for(values, [self.tree_])[0].path(values)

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

    def _repr_svg_(self) -> str | None:
        """What Jupyter shows for a fitted tree."""
        if not self.__sklearn_is_fitted__():
            return None
        numbered = [f"x[{i}]" for i in range(self.n_features_in_)]
        classes = list(map(str, self.classes_)) if isinstance(self, Classifier) else None
        return tree_svg(self.tree_, list(getattr(self, "feature_names_in_", numbered)), classes)

    def _grow(self, rows: Floats, objective: Objective, weights: Floats | None) -> Tree:
        rules, seed = self.growth_rules(*rows.shape), first_seed(self.random_state)
        tree, _ = grow_tree(Table.of(rows), objective, seed, rules, weights)
        return _with_impurity(tree, self.criterion)

    def _holding(self, tree: Tree, n_features: int) -> Self:
        """A copy of this model, as if it had grown an ensemble's tree."""
        member = copy(self)
        member.tree_, member.n_features_in_ = _with_impurity(tree, self.criterion), n_features
        return member


def _with_impurity(tree: Tree, criterion: str) -> Tree:
    """That of classes follows from their counts, so an ensemble does not store it."""
    if criterion == "squared_error":
        return tree
    measures = (tree.measures or {}) | {"impurity": impurity(tree.value, criterion)}
    return replace(tree, measures=measures)


@dataclass(eq=False, repr=False)
class DecisionTreeClassifier(_DecisionTree, Classifier):
    """A tree whose leaves predict the class shares of their training rows.

    `random_state` matters only with `max_features`. Ties are never random: they go to the first
    candidate feature, then to the lowest threshold.
    """

    _: KW_ONLY
    criterion: str = "gini"
    max_depth: int | None = None
    min_samples_leaf: int | float = 1
    max_features: int | float | str | None = None
    random_state: Seed = None
    class_weight: ClassWeight = None

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        rows = as_table(X, allow_nan=True)
        classes, codes = encode_labels(y, len(rows))
        warn_of_column(y)
        weights = as_weights(sample_weight, len(rows))
        weights = with_class_weight(weights, self.class_weight, classes, codes)
        tree = self._grow(rows, ClassImpurity(codes, len(classes), self.criterion), weights)
        self._start_fit(X, rows.shape[1])
        self.classes_, self.tree_ = classes, tree
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        leaves = self.apply(X)
        counts = self.tree_.value[leaves]
        shares: Floats = counts / counts.sum(axis=1, keepdims=True)
        return shares


@dataclass(eq=False, repr=False)
class DecisionTreeRegressor(_DecisionTree, Regressor):
    """A tree whose leaves predict the mean target of their training rows."""

    _: KW_ONLY
    criterion: str = "squared_error"
    max_depth: int | None = None
    min_samples_leaf: int | float = 1
    max_features: int | float | str | None = None
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        check_choice("criterion", self.criterion, ["squared_error"])
        rows = as_table(X, allow_nan=True)
        targets = as_numbers(as_column(y, len(rows)), "y")
        warn_of_column(y)
        tree = self._grow(rows, SquaredError(targets), as_weights(sample_weight, len(rows)))
        self._start_fit(X, rows.shape[1])
        self.tree_ = tree
        return self

    def predict(self, X: ArrayLike) -> Floats:
        leaves = self.apply(X)
        return self.tree_.value[:, 0].take(leaves)
