"""Bagged trees on a plane. They are grown once; a forest of n trees is the first n."""

import numpy as np
from numpy.typing import NDArray

from app.model.activity import MOST_TREES
from app.model.moves import Criterion
from app.model.points import Floats, Ints, PointSet
from ensembles import BaggingClassifier, DecisionTreeClassifier
from ensembles.regions import vote_map

MAP_CELLS = 200


class Forest:
    def __init__(self, points: PointSet, criterion: Criterion, seed: int) -> None:
        self._bounds = points.bounds
        self._classes = np.arange(len(points.classes))
        self._training_rows = len(points.y)
        self.model = BaggingClassifier(
            DecisionTreeClassifier(criterion=criterion), MOST_TREES, random_state=seed
        ).fit(points.X, points.y)
        self._votes = self.model.tree_votes(np.vstack([points.X, points.X_new])).astype(np.int8)

    def verdicts(self, trees: int) -> tuple[Ints, Ints]:
        """The class with most votes, for the training points and for the new ones."""
        winners = self._count(self._votes[:trees]).argmax(axis=-1)
        return winners[: self._training_rows], winners[self._training_rows :]

    def votes_at(self, x: float, y: float, trees: int) -> list[int]:
        votes = self.model.tree_votes(np.array([[x, y]]))[:trees]
        return [int(amount) for amount in self._count(votes)[0]]

    def shares(self, trees: int) -> Floats:
        """Each class's share of the votes, as (row, column, class)."""
        return vote_map(self.model.trees_[:trees], self._bounds, MAP_CELLS) / trees

    def _count(self, votes: NDArray[np.integer]) -> Ints:
        return np.stack([(votes == code).sum(axis=0) for code in self._classes], axis=-1)
