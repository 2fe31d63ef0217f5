"""Boosting beyond the plain wave: one point among three classes, and the wave put in bins."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from corta_el_plano.charts.chart import Chart, markers, upright
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.chain import POINT, wave_picture
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE
from corta_el_plano.pages.boosting.wave import wave
from corta_el_plano.plane import marks
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import Cut
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.points import PointSet
from ensembles import GradientBoostingClassifier, GradientBoostingRegressor
from ensembles.arrays import Floats
from ensembles.boosting.bins import bin_edges

say = Catalog(__name__)

SIZES = (30, 18, 12)  # unequal, so that the starting scores differ
FOLLOWED = 50  # a point of the scarcest class, which takes two rounds to win
ROUNDS, BINNED_ROUNDS = 3, 30
BINS = (2, 4, 8, 16, 32, 80)  # the last gives each point its own


@dataclass(frozen=True, eq=False)
class Journey:
    """Both are indexed by the number of rounds, from 0."""

    points: PointSet
    scores: Floats  # the followed point's, by class
    cuts: list[list[Cut]]  # each class's stump

    def picture(self, rounds: int) -> Picture:
        picture = Picture(self.points, say("plane"))
        for cut, style in zip(self.cuts[rounds], palette.CLASSES, strict=False):
            picture.lines.append(marks.across(self.points, [cut], style.colour, 3))
        picture.add_points(faint=True)
        picture.add_chosen_point(FOLLOWED)
        return picture


@cache
def journey() -> Journey:
    every = shipped_points("tres")
    kept = np.concatenate([np.flatnonzero(every.y == code)[:n] for code, n in enumerate(SIZES)])
    points = replace(every, X=every.X[kept], y=every.y[kept])
    model = GradientBoostingClassifier(
        n_estimators=ROUNDS, max_depth=1, learning_rate=1, leaf_values="mean"
    ).fit(points.X, points.y)
    stages = model.staged_decision_function(points.X[[FOLLOWED]])
    cuts = [
        [Cut(0, 1 if t.feature[0] else 0, float(t.threshold[0])) for t in ts] for ts in model.trees_
    ]
    return Journey(points, np.vstack([model.initial_scores_, *stages]), [[], *cuts])


@dataclass(frozen=True, eq=False)
class Binned:
    edges: Floats
    predictions: Floats
    new_error: float


def binned_fits() -> list[Binned]:
    """For each of BINS, boosting that sees only the bin that a point falls in."""
    data, fits = wave(), []
    for bins in BINS:
        edges = bin_edges(data.x, bins)
        known, new = (edges.searchsorted(x)[:, None] for x in (data.x, data.x_new))
        model = GradientBoostingRegressor(
            n_estimators=BINNED_ROUNDS, learning_rate=LESSON_RATE, max_depth=LESSON_DEPTH
        ).fit(known, data.y)
        error = float(np.mean((model.predict(new) - data.y_new) ** 2))
        fits.append(Binned(edges, model.predict(known), error))
    return fits


def binned_picture(fit: Binned) -> Chart:
    chart = wave_picture(fit.predictions)
    return replace(chart, lines=[upright(at, chart.y_limits, palette.BRANCH) for at in fit.edges])


def crowd_picture(bins: int | None) -> Chart:
    """The training points and the new ones together, with the edges of so many bins."""
    data, chart = wave(), wave_picture(wave().y)
    x, y = np.append(data.x, data.x_new), np.append(data.y, data.y_new)
    edges = bin_edges(x, bins).tolist() if bins else []
    lines = [upright(at, chart.y_limits, palette.ACTION) for at in edges]
    return replace(chart, curves=[], dots=[markers(x, y, POINT, 3.5)], lines=lines)
