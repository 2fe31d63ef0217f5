"""Bagging and random forests: many trees, each grown on its own sample, that vote."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_integer, as_table, check_choice, check_flag, encode_labels
from ensembles.base.draws import bootstrap_samples, many_seeds
from ensembles.forest.voters import Voters, count_repeats
from ensembles.forest.votes import VOTING
from ensembles.growth.grow import grow_trees
from ensembles.growth.layout import Table
from ensembles.growth.objectives import ClassImpurity
from ensembles.tree.estimators import DecisionTreeClassifier
from ensembles.tree.importance import as_shares


class _BaggedTrees(Voters):
    """With the same `random_state`, a smaller ensemble is the first trees of a larger one."""

    n_estimators: int
    oob_score: bool
    random_state: int | None
    bootstrap: bool = True
    feature_draw: str = "split"

    @abstractmethod
    def _base_tree(self) -> DecisionTreeClassifier:
        """A new, unfitted tree with the settings that all members share."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self._check_arguments()
        rows = as_table(X)
        classes, codes = encode_labels(y, len(rows))
        base = self._base_tree()
        rules = replace(base.growth_rules(*rows.shape), feature_draw=self.feature_draw)
        objective = ClassImpurity(codes, len(classes), base.criterion)
        seeds = many_seeds(self.random_state, self.n_estimators)

        self._start_fit(X, rows.shape[1])
        self.classes_, self.estimator_ = classes, base
        self._seeds, self._n_rows, self._bootstrapped = seeds, len(rows), self.bootstrap
        repeats = count_repeats(self.estimators_samples_)
        self.trees_ = tuple(grow_trees(Table.of(rows), objective, repeats, seeds, rules))
        if self.oob_score:
            self._score_out_of_bag(rows, codes, repeats)
        return self

    @property
    def estimators_samples_(self) -> Ints:
        """The rows that each tree drew, (n_trees, n_rows). Drawn again on demand, not stored."""
        self._check_fitted()
        if self._bootstrapped:
            return bootstrap_samples(self._seeds, self._n_rows)
        return np.tile(np.arange(self._n_rows), (len(self._seeds), 1))

    @cached_property
    def estimators_(self) -> list[DecisionTreeClassifier]:
        """Each of `trees_` as a fitted classifier that knows all the ensemble's classes."""
        self._check_fitted()
        members, settings = [], self.estimator_.get_params()
        for tree, seed in zip(self.trees_, self._seeds.tolist(), strict=True):
            member = DecisionTreeClassifier(**settings | {"random_state": seed})
            member.tree_, member.classes_ = tree, self.classes_
            member.n_features_in_ = self.n_features_in_
            members.append(member)
        return members

    @property
    def feature_importances_(self) -> Floats:
        """The mean importances of the trees that gained anything."""
        return as_shares(np.sum([tree.feature_importances_ for tree in self.estimators_], axis=0))

    def _check_arguments(self) -> None:
        as_integer("n_estimators", self.n_estimators, 1)
        check_choice("voting", self.voting, VOTING)
        check_choice("feature_draw", self.feature_draw, ["split", "tree"])
        check_flag("bootstrap", self.bootstrap)
        check_flag("oob_score", self.oob_score)
        if self.oob_score and not self.bootstrap:
            raise ValueError("oob_score needs bootstrap=True: otherwise no row is left out")


class BaggingClassifier(_BaggedTrees):
    """Copies of `estimator` (by default an unlimited tree), each on a bootstrap sample."""

    def __init__(
        self,
        estimator: DecisionTreeClassifier | None = None,
        n_estimators: int = 10,
        *,
        oob_score: bool = False,
        random_state: int | None = None,
    ) -> None:
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.oob_score = oob_score
        self.random_state = random_state

    def _base_tree(self) -> DecisionTreeClassifier:
        if self.estimator is None:
            return DecisionTreeClassifier()
        if not isinstance(self.estimator, DecisionTreeClassifier):
            kind = type(self.estimator)
            raise ValueError(
                "estimator must be an ensembles.DecisionTreeClassifier, "
                f"not a {kind.__module__}.{kind.__name__}"
            )
        return DecisionTreeClassifier(**self.estimator.get_params())


class RandomForestClassifier(_BaggedTrees):
    """Bagging in which each cut may use only `max_features` features, drawn at random.

    `feature_draw="tree"` draws them once for a whole tree instead. `voting="hard"` gives each
    tree one whole vote; `"soft"` averages the class shares of their leaves.
    """

    def __init__(
        self,
        n_estimators: int = 100,
        *,
        criterion: str = "gini",
        max_depth: int | None = None,
        min_samples_leaf: int | float = 1,
        max_features: int | float | str | None = "sqrt",
        bootstrap: bool = True,
        oob_score: bool = False,
        random_state: int | None = None,
        voting: str = "soft",
        feature_draw: str = "split",
    ) -> None:
        self.n_estimators = n_estimators
        self.criterion = criterion
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.oob_score = oob_score
        self.random_state = random_state
        self.voting = voting
        self.feature_draw = feature_draw

    def _base_tree(self) -> DecisionTreeClassifier:
        return DecisionTreeClassifier(
            criterion=self.criterion,
            max_depth=self.max_depth,
            min_samples_leaf=self.min_samples_leaf,
            max_features=self.max_features,
        )
