"""Boosting and a forest on the same plane. Each is fitted once; n rounds are the first n."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from app.pages.boosting.model import PLANE_ROUNDS, Leaves, Winner
from app.plane.points import PointSet
from ensembles import GradientBoostingClassifier, RandomForestClassifier
from ensembles.arrays import Floats, Ints
from ensembles.boosting.losses import class_probabilities
from ensembles.regions import value_map, vote_map
from ensembles.ties import compare_scores

MAP_CELLS = 140  # each map takes half of the room that the activity's has
EVEN_WITHIN = 0.02  # accuracies this close are a draw


class Rival(ABC):
    """`training` and `validation` hold the accuracy after each round, from the first."""

    def __init__(self, points: PointSet, staged_verdicts: Iterable[ArrayLike]) -> None:
        self._bounds = points.bounds
        self._n_classes = len(points.classes)
        self.classes = np.unique(points.y)  # one may have no training point
        verdicts = np.array(list(staged_verdicts), np.int8)
        self._on_training, self._on_new = np.hsplit(verdicts, [len(points.y)])
        self.training: Floats = (self._on_training == points.y).mean(axis=1)
        self.validation: Floats | None = None
        if len(points.y_new):
            self.validation = (self._on_new == points.y_new).mean(axis=1)

    @property
    def final_score(self) -> float:
        """With every round: on the new points, if there are any."""
        return float((self.training if self.validation is None else self.validation)[-1])

    def verdicts(self, rounds: int) -> tuple[Ints, Ints]:
        """The class given to the training points and to the new ones."""
        return self._on_training[rounds - 1].astype(int), self._on_new[rounds - 1].astype(int)

    def shares(self, rounds: int) -> Floats:
        """Each class's share of every cell, as (row, column, class)."""
        # Stored class by class, since NumPy is slow to reduce along a short contiguous axis.
        layers = np.zeros((self._n_classes, MAP_CELLS, MAP_CELLS))
        layers[self.classes] = np.moveaxis(self._known_shares(rounds), -1, 0)
        return np.moveaxis(layers, 0, -1)

    @abstractmethod
    def _known_shares(self, rounds: int) -> Floats:
        """As `shares`, for the classes that have training points."""


class Boosted(Rival):
    """Its shares are probabilities."""

    def __init__(self, points: PointSet, rate: float, depth: int, leaves: Leaves) -> None:
        self.rate, self.depth, self.leaves = rate, depth, leaves
        model = GradientBoostingClassifier(
            n_estimators=PLANE_ROUNDS, learning_rate=rate, max_depth=depth, leaf_values=leaves
        ).fit(points.X, points.y)
        self.trees, self._start = model.trees_, model.initial_scores_
        super().__init__(points, model.staged_predict(np.vstack([points.X, points.X_new])))

    @property
    def scored_classes(self) -> list[int]:
        """The classes that get a tree every round. Of two, the second is enough."""
        return [int(code) for code in self.classes[-len(self._start) :]]

    def _known_shares(self, rounds: int) -> Floats:
        by_class = zip(*self.trees[:rounds], strict=True)
        sums = np.array([value_map(trees, self._bounds, MAP_CELLS).ravel() for trees in by_class])
        scores = self._start + self.rate * sums.T
        return class_probabilities(scores).reshape(MAP_CELLS, MAP_CELLS, -1)


class Voters(Rival):
    """Unlimited trees on bootstrap samples, one vote each. Its shares are of the votes."""

    def __init__(self, points: PointSet, trees_per_round: int) -> None:
        self.trees_per_round = each = trees_per_round
        model = RandomForestClassifier(
            each * PLANE_ROUNDS, max_features=None, voting="hard", random_state=0
        ).fit(points.X, points.y)
        # Thousands of noisy points give trees too heavy to keep, or to paint at every step of a
        # slider. Each round's tally is kept instead, and being made of boxes it packs well.
        self._tallies = []
        tally = np.zeros((MAP_CELLS, MAP_CELLS, len(model.classes_)), np.uint16)
        for first in range(0, len(model.trees_), each):
            votes = vote_map(model.trees_[first : first + each], points.bounds, MAP_CELLS)
            tally += votes.astype(np.uint16)
            self._tallies.append(zlib.compress(tally.tobytes(), 1))
        stages = model.staged_predict(np.vstack([points.X, points.X_new]))
        super().__init__(points, (stage for n, stage in enumerate(stages, 1) if n % each == 0))

    def _known_shares(self, rounds: int) -> Floats:
        tally = np.frombuffer(zlib.decompress(self._tallies[rounds - 1]), np.uint16)
        return tally.reshape(MAP_CELLS, MAP_CELLS, -1) / (rounds * self.trees_per_round)


def trees_per_round(points: PointSet) -> int:
    """One for two classes, otherwise one a class; none if there is nothing to tell apart."""
    classes = len(np.unique(points.y))
    return classes if classes > 2 else classes - 1


def winner(boosting: float, forest: float, margin: float = EVEN_WITHIN) -> Winner:
    lead = compare_scores(boosting, forest, margin)
    return "even" if lead == 0 else "boosting" if lead > 0 else "forest"
