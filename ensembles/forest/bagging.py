"""Bagging and random forests: many trees, each grown on its own sample, that vote."""

from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_table, check_choice, encode_labels, warn_of_column
from ensembles.base.draws import Seed
from ensembles.base.weights import ClassWeight, as_weights, balanced, with_class_weight
from ensembles.forest.bagged import Bagged, copy_of, tree_of
from ensembles.forest.voters import Voters
from ensembles.forest.votes import VOTING
from ensembles.growth.objectives import ClassImpurity
from ensembles.tree import Tree
from ensembles.tree.estimators import DecisionTreeClassifier
from ensembles.tree.limits import TreeLimits


class _BaggedTrees(Bagged[DecisionTreeClassifier], Voters):
    class_weight: ClassWeight = None

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        self._check_arguments()
        check_choice("voting", self.voting, VOTING)
        rows = as_table(X, allow_nan=True)
        classes, codes = encode_labels(y, len(rows))
        base = self._base_tree()
        warn_of_column(y)
        own, weights = self.class_weight, as_weights(sample_weight, len(rows))
        per_sample = own == "balanced_subsample" and self.bootstrap
        if per_sample:
            own = None
        elif own in ("balanced", "balanced_subsample"):
            # As in scikit-learn, a forest balances weighted totals, and a lone tree row counts.
            own = dict(zip(classes.tolist(), balanced(np.bincount(codes, weights)), strict=True))
        weights = with_class_weight(weights, own, classes, codes)
        in_trees = with_class_weight(None, base.class_weight, classes, codes)

        def reweigh(counts: Ints | Floats) -> Ints | Floats:
            if per_sample:
                return np.array([row * balanced(np.bincount(codes, row))[codes] for row in counts])
            if in_trees is None:
                return counts
            if not (counts @ in_trees).all():
                raise ValueError("with this class_weight, every weight in a sample is zero")
            return counts * in_trees

        objective = ClassImpurity(codes, len(classes), base.criterion)
        repeats = self._grow(X, rows, base, objective, weights, reweigh)
        self.classes_ = classes
        if self.oob_score:
            self._score_out_of_bag(rows, codes, repeats)
        return self

    def _member(self, tree: Tree, seed: int) -> DecisionTreeClassifier:
        member = super()._member(tree, seed)
        member.classes_ = self.classes_  # all of them, even those that its sample lacks
        return member


@dataclass(eq=False, repr=False)
class BaggingClassifier(_BaggedTrees):
    """Copies of `estimator` (by default an unlimited tree), each on a bootstrap sample."""

    estimator: DecisionTreeClassifier | None = None
    n_estimators: int = 10
    _: KW_ONLY
    oob_score: bool = False
    random_state: Seed = None
    max_samples: int | float | None = None
    bootstrap: bool = True
    n_jobs: int | None = None

    def _base_tree(self) -> DecisionTreeClassifier:
        return copy_of(self.estimator, DecisionTreeClassifier)


@dataclass(eq=False, repr=False)
class RandomForestClassifier(TreeLimits, _BaggedTrees):
    """Bagging in which each cut may use only `max_features` features, drawn at random.

    `feature_draw="tree"` draws them once for a whole tree instead. `voting="hard"` gives each
    tree one whole vote; `"soft"` averages the class shares of their leaves.
    """

    n_estimators: int = 100
    _: KW_ONLY
    criterion: str = "gini"
    max_depth: int | None = None
    min_samples_leaf: int | float = 1
    max_features: int | float | str | None = "sqrt"
    bootstrap: bool = True
    oob_score: bool = False
    random_state: Seed = None
    voting: str = "soft"
    feature_draw: str = "split"
    max_samples: int | float | None = None
    n_jobs: int | None = None
    class_weight: ClassWeight = None

    def _base_tree(self) -> DecisionTreeClassifier:
        return tree_of(self, DecisionTreeClassifier)
