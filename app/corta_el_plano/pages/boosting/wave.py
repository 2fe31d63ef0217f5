"""Boosting on the noisy wave. It is fitted once; a model of n rounds is the first n."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self, get_args

import numpy as np

from corta_el_plano.common import phrases
from corta_el_plano.common.thresholds import Ruler
from corta_el_plano.language.numbers import decimal, in_full
from corta_el_plano.pages.boosting.model import WAVE_ROUNDS, RoundsGuess
from corta_el_plano.plane.datasets import read_rows
from ensembles import DecisionTreeRegressor, GradientBoostingRegressor, stopping_round
from ensembles.arrays import Floats
from ensembles.boosting.losses import SquaredLoss
from ensembles.growth.search import midpoint
from ensembles.ties import TIE_TOLERANCE, best_scores

SPAN = (0.0, 6.0)
GUESSES: tuple[int, ...] = get_args(RoundsGuess)
PATIENCE = 10  # the rounds that early stopping looks back on


@dataclass(frozen=True, eq=False)
class Wave:
    x: Floats  # rising
    y: Floats
    x_new: Floats
    y_new: Floats

    @cached_property
    def ruler(self) -> Ruler:
        return Ruler(np.concatenate([self.x, self.x_new]), places=2)

    @cached_property
    def gaps(self) -> Floats:
        """Every threshold that a tree can choose: midway between neighbouring points."""
        return np.array([self.ruler.plain(at) for at in midpoint(self.x[:-1], self.x[1:])])

    def gap_near(self, x: float) -> int:
        return int(np.clip(self.x.searchsorted(x) - 1, 0, len(self.x) - 2))


@cache
def wave() -> Wave:
    x, y = np.array(read_rows("onda.csv"), float).T
    x_new, y_new = np.array(read_rows("onda_nuevos.csv"), float).T
    return Wave(x, y, x_new, y_new)


def stump_condition(threshold: float) -> str:
    return phrases.condition("x", in_full(wave().ruler.plain(threshold), 2))


class WaveFit:
    """Arrays are indexed by the number of trees, from 0: the mean alone."""

    def __init__(self, rate: float, depth: int) -> None:
        data = wave()
        self.rate, self.depth = rate, depth
        model = GradientBoostingRegressor(
            n_estimators=WAVE_ROUNDS, learning_rate=rate, max_depth=depth
        ).fit(data.x[:, None], data.y)
        self.trees = [tree for (tree,) in model.trees_]
        self.predictions = _stages(model, data.x)
        self.errors = np.array([_error(data.y, each) for each in self.predictions])
        self.new_errors = np.array([_error(data.y_new, at) for at in _stages(model, data.x_new)])
        self.best_round = best_scores(-self.new_errors)[0]
        self.stop_round = stopping_round(self.new_errors[1:], PATIENCE)

    @property
    def rises_again(self) -> bool:
        """Whether the error on new points ends above its lowest, in the digits on show."""
        return decimal(self.new_errors[-1]) != decimal(self.new_errors[self.best_round])

    def is_best_guess(self, trees: int | None) -> bool:
        return trees in [GUESSES[at] for at in best_scores(-self.new_errors[list(GUESSES)])]

    def residuals(self, rounds: int) -> Floats:
        left: Floats = wave().y - self.predictions[rounds]
        return left

    def correction(self, number: int) -> Floats:
        """What tree `number`, counted from 1, says at each point, before the rate shrinks it."""
        tree = self.trees[number - 1]
        return tree.value.take(tree.apply(wave().x[:, None]))


@dataclass(frozen=True, eq=False)
class Stump:
    threshold: float
    values: Floats  # at each point, the mean residual of its side
    error: float  # what would be left after adding it whole

    def is_as_good_as(self, other: Self) -> bool:
        """In proportion, since late rounds leave errors far below any fixed tolerance."""
        return self.error <= other.error * (1 + TIE_TOLERANCE)


def stump_at(residuals: Floats, gap: int) -> Stump:
    threshold = float(wave().gaps[gap])
    # A tree that sees only each point's side has no other cut to choose.
    side = (wave().x > threshold).astype(float)[:, None]
    values = DecisionTreeRegressor(max_depth=1).fit(side, residuals).predict(side)
    return Stump(threshold, values, _error(residuals, values))


def best_stump(residuals: Floats) -> Stump:
    tree = DecisionTreeRegressor(max_depth=1).fit(wave().x[:, None], residuals).tree_
    return stump_at(residuals, wave().gap_near(tree.threshold[0]))


def _stages(model: GradientBoostingRegressor, x: Floats) -> Floats:
    return np.array([np.full(len(x), model.initial_scores_[0]), *model.staged_predict(x[:, None])])


def _error(targets: Floats, predictions: Floats) -> float:
    return SquaredLoss().mean(targets, predictions)
