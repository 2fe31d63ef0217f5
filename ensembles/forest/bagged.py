"""Growing each tree on its own sample, whether it predicts a class or a number."""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_integer, check_choice, check_flag
from ensembles.base.draws import bootstrap_samples, many_seeds
from ensembles.base.estimator import Estimator
from ensembles.forest.voters import count_repeats
from ensembles.growth.grow import grow_trees
from ensembles.growth.layout import Table
from ensembles.growth.objectives import Objective
from ensembles.tree import Tree
from ensembles.tree.estimators import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.tree.importance import as_shares

Member = TypeVar("Member", DecisionTreeClassifier, DecisionTreeRegressor)


class Bagged(Estimator, ABC, Generic[Member]):
    """With the same `random_state`, a smaller ensemble is the first trees of a larger one."""

    n_estimators: int
    oob_score: bool
    random_state: int | None
    bootstrap: bool = True
    feature_draw: str = "split"
    estimator_: Member
    trees_: tuple[Tree, ...]

    @abstractmethod
    def _base_tree(self) -> Member:
        """A new, unfitted tree with the settings that all members share."""

    @property
    def estimators_samples_(self) -> Ints:
        """The rows that each tree drew, (n_trees, n_rows). Drawn again on demand, not stored."""
        self._check_fitted()
        if self._bootstrapped:
            return bootstrap_samples(self._seeds, self._n_rows)
        return np.tile(np.arange(self._n_rows), (len(self._seeds), 1))

    @cached_property
    def estimators_(self) -> list[Member]:
        """Each of `trees_` as a fitted model."""
        self._check_fitted()
        return list(map(self._member, self.trees_, self._seeds.tolist()))

    @property
    def feature_importances_(self) -> Floats:
        """The mean importances of the trees that gained anything."""
        return as_shares(np.sum([tree.feature_importances_ for tree in self.estimators_], axis=0))

    def _grow(self, X: ArrayLike, rows: Floats, base: Member, objective: Objective) -> Ints:
        """Returns how many times each tree drew each row."""
        rules = replace(base.growth_rules(*rows.shape), feature_draw=self.feature_draw)
        seeds = many_seeds(self.random_state, self.n_estimators)

        self._start_fit(X, rows.shape[1])
        self.estimator_ = base
        self._seeds, self._n_rows, self._bootstrapped = seeds, len(rows), self.bootstrap
        repeats = count_repeats(self.estimators_samples_)
        self.trees_ = tuple(grow_trees(Table.of(rows), objective, repeats, seeds, rules))
        return repeats

    def _member(self, tree: Tree, seed: int) -> Member:
        member = copy(self.estimator_)
        member.random_state, member.tree_, member.n_features_in_ = seed, tree, self.n_features_in_
        return member

    def _check_arguments(self) -> None:
        as_integer("n_estimators", self.n_estimators, 1)
        check_choice("feature_draw", self.feature_draw, ["split", "tree"])
        check_flag("bootstrap", self.bootstrap)
        check_flag("oob_score", self.oob_score)
        if self.oob_score and not self.bootstrap:
            raise ValueError("oob_score needs bootstrap=True: otherwise no row is left out")


def copy_of(estimator: object, kind: type[Member]) -> Member:
    """An unfitted tree with the arguments of bagging's `estimator`; for None, an unlimited one."""
    if estimator is None:
        return kind()
    if not isinstance(estimator, kind):
        given = f"{type(estimator).__module__}.{type(estimator).__name__}"
        raise ValueError(f"estimator must be an ensembles.{kind.__name__}, not a {given}")
    return kind(**estimator.get_params())
