"""Bagging and random forests: many trees, each grown on its own sample, that vote."""

from typing import Self

from numpy.typing import ArrayLike

from ensembles.base.checks import as_table, check_choice, encode_labels
from ensembles.forest.bagged import Bagged, copy_of
from ensembles.forest.voters import Voters
from ensembles.forest.votes import VOTING
from ensembles.growth.objectives import ClassImpurity
from ensembles.tree import Tree
from ensembles.tree.estimators import DecisionTreeClassifier


class _BaggedTrees(Bagged[DecisionTreeClassifier], Voters):
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self._check_arguments()
        check_choice("voting", self.voting, VOTING)
        rows = as_table(X)
        classes, codes = encode_labels(y, len(rows))
        base = self._base_tree()
        repeats = self._grow(X, rows, base, ClassImpurity(codes, len(classes), base.criterion))
        self.classes_ = classes
        if self.oob_score:
            self._score_out_of_bag(rows, codes, repeats)
        return self

    def _member(self, tree: Tree, seed: int) -> DecisionTreeClassifier:
        member = super()._member(tree, seed)
        member.classes_ = self.classes_  # all of them, even those that its sample lacks
        return member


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
        return copy_of(self.estimator, DecisionTreeClassifier)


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
