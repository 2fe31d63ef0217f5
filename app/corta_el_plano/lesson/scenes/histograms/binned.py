"""The wave put in bins, and what boosting makes of it."""

from dataclasses import dataclass, replace

import numpy as np

from corta_el_plano.charts.chart import Chart, markers, upright
from corta_el_plano.common import palette
from corta_el_plano.lesson.shared.chain import POINT, wave_picture
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE
from corta_el_plano.pages.boosting.wave import wave
from ensembles import GradientBoostingRegressor
from ensembles.arrays import Floats
from ensembles.boosting.bins import bin_edges

BINNED_ROUNDS = 30
BINS = (2, 4, 8, 16, 32, 80)  # the last gives each point its own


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
