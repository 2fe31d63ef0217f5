"""What every forest does with its grown trees, however it grew them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints, Labels
from ensembles.base.estimator import Classifier
from ensembles.forest.votes import cast_votes, out_of_bag_shares
from ensembles.ties import winners
from ensembles.tree import Tree


class Voters(Classifier):
    """A classifier whose trees vote.

    Out of bag, each row is judged by the trees that did not draw it: `oob_decision_function_`
    holds their vote (NaN where every tree drew the row), `oob_count_` is the number of rows that
    have such a vote, and `oob_score_` is the accuracy on those rows.
    """

    voting: str = "soft"
    trees_: tuple[Tree, ...]

    def tree_votes(self, X: ArrayLike) -> Ints:
        """Each tree's class for each row, as positions in `classes_`: (n_trees, n_rows)."""
        rows = self._rows_to_predict(X)
        return np.array([winners(vote) for vote in cast_votes(self.trees_, rows, "hard")])

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The mean of the leaves' class shares; with hard voting, the share of the votes."""
        rows = self._rows_to_predict(X)
        total = np.zeros((len(rows), len(self.classes_)))
        for vote in cast_votes(self.trees_, rows, self.voting):
            total += vote
        return total / len(self.trees_)

    def staged_predict_proba(self, X: ArrayLike) -> Iterator[Floats]:
        """`predict_proba` of the first tree, of the first two, and so on."""
        rows = self._rows_to_predict(X)
        total = np.zeros((len(rows), len(self.classes_)))
        for n_trees, vote in enumerate(cast_votes(self.trees_, rows, self.voting), start=1):
            total += vote
            yield total / n_trees

    def staged_predict(self, X: ArrayLike) -> Iterator[Labels]:
        """`predict` of the first tree, of the first two, and so on."""
        for shares in self.staged_predict_proba(X):
            yield self.classes_[winners(shares)]

    def _score_out_of_bag(self, rows: Floats, codes: Ints, repeats: Ints) -> None:
        shares = out_of_bag_shares(self.trees_, rows, repeats == 0, self.voting)
        judged = ~np.isnan(shares[:, 0])
        right = winners(shares[judged]) == codes[judged]
        self.oob_decision_function_, self.oob_count_ = shares, len(right)
        self.oob_score_ = float(right.mean()) if len(right) else float("nan")


def count_repeats(samples: Ints, n_rows: int | None = None) -> Ints:
    """How many times each tree drew each row: a row drawn twice simply weighs double."""
    return np.array([np.bincount(sample, minlength=n_rows or len(sample)) for sample in samples])
