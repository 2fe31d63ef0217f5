"""Boosting and a forest on the same plane. Each is fitted once; n rounds are the first n."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from corta_el_plano.common.ranking import lead
from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import BuiltInSteps, Steps, finish, step
from corta_el_plano.pages.boosting.model import PLANE_ROUNDS, Leaves, Winner
from corta_el_plano.plane.points import PointSet
from ensembles import GradientBoostingClassifier, RandomForestClassifier
from ensembles.arrays import Floats, Ints
from ensembles.boosting.losses import class_probabilities
from ensembles.forest.parts import fit_part
from ensembles.forest.votes import cast_votes
from ensembles.regions import value_map, vote_map
from ensembles.ties import winners

MAP_CELLS = 140  # each map takes half of the room that the activity's has
EVEN_WITHIN = 0.02  # accuracies this close are a draw
_PAINTING_COST = 2  # rough milliseconds to put one tree on the map


class Rival(BuiltInSteps, ABC):
    """`training` and `validation` hold the accuracy after each round, from the first."""

    def _judge(self, points: PointSet, staged_verdicts: Iterable[ArrayLike]) -> None:
        self._bounds = points.bounds
        self._n_classes = len(points.class_names)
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
        finish(self._build(points, rate, depth, leaves))

    def _build(self, points: PointSet, rate: float, depth: int, leaves: Leaves) -> Steps[None]:
        self.rate, self.depth, self.leaves = rate, depth, leaves
        model = GradientBoostingClassifier(learning_rate=rate, max_depth=depth, leaf_values=leaves)
        everyone, rounds = np.vstack([points.X, points.X_new]), range(1, PLANE_ROUNDS + 1)
        fitted = yield from fitting.boost(
            model, points.X, points.y, everyone, rounds, keeps_trees=True
        )
        self.trees, self._start = fitted.trees, fitted.start
        self._judge(points, fitted.answers)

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
    """Bagging: unlimited trees on bootstrap samples, one vote each. Its shares are of the votes."""

    def __init__(self, points: PointSet, trees_per_round: int) -> None:
        finish(self._build(points, trees_per_round))

    def _build(self, points: PointSet, trees_per_round: int) -> Steps[None]:
        self.trees_per_round = each = trees_per_round
        classes = len(np.unique(points.y))
        on_map = np.zeros((MAP_CELLS, MAP_CELLS, classes), np.uint16)
        on_points = np.zeros((len(points.y) + len(points.y_new), classes))
        # Thousands of noisy points give trees too heavy to keep, or to paint at every step of a
        # slider. Each round's tally is kept instead, and being made of boxes it packs well.
        self._tallies: list[bytes] = []
        verdicts = []
        cost = each * (_PAINTING_COST + fitting.tree_cost(len(points.y), 2, classes))
        for done, rounds in fitting.in_ranges(PLANE_ROUNDS, cost):
            on_map, on_points, tallies, more = yield from step(
                done, _more_voters, points, rounds, each, on_map, on_points
            )
            self._tallies += tallies
            verdicts += more
        self._judge(points, verdicts)

    def _known_shares(self, rounds: int) -> Floats:
        tally = np.frombuffer(zlib.decompress(self._tallies[rounds - 1]), np.uint16)
        return tally.reshape(MAP_CELLS, MAP_CELLS, -1) / (rounds * self.trees_per_round)


def _more_voters(
    points: PointSet, rounds: range, each: int, on_map: NDArray[np.uint16], on_points: Floats
) -> tuple[NDArray[np.uint16], Floats, list[bytes], list[Ints]]:
    """The votes so far, with those of these rounds; and each round's tally and verdicts."""
    model = RandomForestClassifier(max_features=None, voting="hard", random_state=0)
    part = fit_part(model, points.X, points.y, range(rounds.start * each, rounds.stop * each))
    everyone = np.vstack([points.X, points.X_new])
    tallies, verdicts = [], []
    for first in range(0, len(part.trees_), each):
        trees = part.trees_[first : first + each]
        on_map = on_map + vote_map(trees, points.bounds, MAP_CELLS).astype(np.uint16)
        on_points = sum(cast_votes(trees, everyone, "hard"), on_points)
        tallies.append(zlib.compress(on_map.tobytes(), 1))
        verdicts.append(part.classes_[winners(on_points)])
    return on_map, on_points, tallies, verdicts


def trees_per_round(points: PointSet) -> int:
    """One for two classes, otherwise one a class; none if there is nothing to tell apart."""
    classes = len(np.unique(points.y))
    return classes if classes > 2 else classes - 1


def winner(boosting: float, forest: float) -> Winner:
    ahead = lead(boosting, forest, EVEN_WITHIN)
    return "even" if ahead == 0 else "boosting" if ahead > 0 else "forest"


def is_right_guess(guess: Winner | None, boosting: float, forest: float) -> bool:
    """In a near draw, whoever named the one in front is right too."""
    ahead = {1: "boosting", 0: "even", -1: "forest"}[lead(boosting, forest)]
    return guess in (ahead, winner(boosting, forest))
