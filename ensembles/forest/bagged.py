"""Growing each tree on its own sample, whether it predicts a class or a number."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import fields, replace
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_integer, check_choice, check_flag, check_jobs
from ensembles.base.draws import Seed, many_seeds
from ensembles.base.estimator import Estimator
from ensembles.forest.sampling import Sampling, plan_samples
from ensembles.forest.voters import count_repeats
from ensembles.growth.grow import grow_trees
from ensembles.growth.layout import Table
from ensembles.growth.objectives import Objective
from ensembles.tree import Tree
from ensembles.tree.estimators import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.tree.importance import as_shares
from ensembles.tree.missing import ready_for
from ensembles.tree.paths import Paths, paths_through

Member = TypeVar("Member", DecisionTreeClassifier, DecisionTreeRegressor)


class Bagged(Estimator, ABC, Generic[Member]):
    """With the same `random_state`, a smaller ensemble is the first trees of a larger one."""

    n_estimators: int
    oob_score: bool
    random_state: Seed
    bootstrap: bool = True
    feature_draw: str = "split"
    max_samples: int | float | None
    n_jobs: int | None
    estimator_: Member
    trees_: tuple[Tree, ...]
    _allows_nan = True
    _n_rows: int
    _bootstrapped: bool
    _sampling: Sampling | None = None  # version 0.1.0's pickles have the two above instead

    @abstractmethod
    def _base_tree(self) -> Member:
        """A new, unfitted tree with the settings that all members share."""

    @property
    def estimators_samples_(self) -> Ints:
        """The rows that each tree drew, (n_trees, n_drawn). Drawn again on demand, not stored."""
        self._check_fitted()
        sampling = self._sampling or Sampling(self._n_rows, self._n_rows, self._bootstrapped)
        return sampling.draw(self._seeds)

    @cached_property
    def estimators_(self) -> list[Member]:
        """Each of `trees_` as a fitted model."""
        self._check_fitted()
        return list(map(self._member, self.trees_, self._seeds.tolist()))

    @property
    def feature_importances_(self) -> Floats:
        """The mean importances of the trees that gained anything."""
        return as_shares(np.sum([tree.feature_importances_ for tree in self.estimators_], axis=0))

    def apply(self, X: ArrayLike) -> Ints:
        """The leaf that each row ends in, in each tree: (n_rows, n_trees)."""
        rows = self._rows_to_predict(X)
        return np.column_stack([tree.apply(rows) for tree in ready_for(rows, self.trees_)])

    def decision_path(self, X: ArrayLike) -> tuple[Paths, Ints]:
        """The nodes that each row visits in all the trees, and where each tree's nodes start."""
        rows = self._rows_to_predict(X)
        starts = np.cumsum([0, *(tree.n_nodes for tree in self.trees_)])
        return paths_through(self.trees_, rows), starts

    def _grow(
        self,
        X: ArrayLike,
        rows: Floats,
        base: Member,
        objective: Objective,
        weights: Floats | None,
        reweigh: Callable[[Ints | Floats], Ints | Floats] | None = None,
    ) -> Ints:
        """Returns how many times each tree drew each row.

        Weights are the rows' chances of being drawn. If nothing is drawn, the trees get them.
        `reweigh` changes how much each tree counts each row, once it has its sample.
        """
        rules = replace(base.growth_rules(*rows.shape), feature_draw=self.feature_draw)
        seeds = many_seeds(self.random_state, self.n_estimators)
        draws = self.bootstrap or self.max_samples is not None
        chances = weights if draws else None
        sampling = plan_samples(self.max_samples, len(rows), self.bootstrap, chances)
        repeats = count_repeats(sampling.draw(seeds), len(rows))
        counts = repeats if draws or weights is None else repeats * weights
        counts = reweigh(counts) if reweigh else counts
        trees = grow_trees(Table.of(rows), objective, counts, seeds, rules)

        self._start_fit(X, rows.shape[1])
        self.estimator_, self.trees_ = base, tuple(trees)
        self._seeds, self._sampling = seeds, sampling
        return repeats

    def _member(self, tree: Tree, seed: int) -> Member:
        member = self.estimator_._holding(tree, self.n_features_in_)
        member.random_state = seed
        return member

    def _check_arguments(self) -> None:
        as_integer("n_estimators", self.n_estimators, 1)
        check_choice("feature_draw", self.feature_draw, ["split", "tree"])
        check_jobs(self.n_jobs)
        check_flag("bootstrap", self.bootstrap)
        check_flag("oob_score", self.oob_score)
        if self.oob_score and not self.bootstrap:
            raise ValueError("oob_score needs bootstrap=True: otherwise no row is left out")


def tree_of(forest: Estimator, kind: type[Member]) -> Member:
    """An unfitted tree with a forest's limits. The forest sees to the seeds and the weights."""
    params = forest.get_params()
    if params["max_samples"] is not None and not params["bootstrap"]:
        raise ValueError("max_samples needs bootstrap=True: otherwise every tree gets every row")
    names = {field.name for field in fields(kind)} - {"random_state", "class_weight"}
    return kind(**{name: params[name] for name in names})


def copy_of(estimator: object, kind: type[Member]) -> Member:
    """An unfitted tree with the arguments of bagging's `estimator`; for None, an unlimited one."""
    if estimator is None:
        return kind()
    if not isinstance(estimator, kind):
        given = f"{type(estimator).__module__}.{type(estimator).__name__}"
        raise ValueError(f"estimator must be an ensembles.{kind.__name__}, not a {given}")
    return kind(**estimator.get_params())
