"""Stumps placed by hand on the wave, each on the residuals of those before it.

A chain is just the gaps between points where its stumps cut, so a student or a room can hold one.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta

from corta_el_plano.charts.chart import Chart, Curve, around, markers
from corta_el_plano.common import palette
from corta_el_plano.pages.boosting.wave import SPAN, Stump, best_stump, stump_at, wave
from corta_el_plano.pages.boosting.wave_view import residual_chart, staircase, sticks
from ensembles.arrays import Floats

LAST_GAP = 78
Gap = Annotated[int, Meta(ge=0, le=LAST_GAP)]
Chain = tuple[Gap, ...]

POINT, RESIDUAL, NEW = (style.colour for style in palette.CLASSES[:3])


class ChainStep(NamedTuple):
    stump: Stump
    predictions: Floats  # with it added whole


@lru_cache(4096)
def _last_step(chain: Chain) -> ChainStep:
    stump = stump_at(residuals(chain[:-1]), chain[-1])
    return ChainStep(stump, predictions(chain[:-1]) + stump.values)


def predictions(chain: Chain) -> Floats:
    """At each point of the wave: the mean, plus every stump."""
    return _last_step(chain).predictions if chain else np.full_like(wave().y, wave().y.mean())


def residuals(chain: Chain) -> Floats:
    return wave().y - predictions(chain)


def error(chain: Chain) -> float:
    return error_of(predictions(chain))


def error_of(heights: Floats | float) -> float:
    return float(np.mean((wave().y - heights) ** 2))


def next_stump(chain: Chain, gap: int) -> Stump:
    return _last_step((*chain, gap)).stump


@lru_cache(1024)
def best_gap(chain: Chain) -> int:
    """Where the best next stump cuts."""
    return wave().gap_near(best_stump(residuals(chain)).threshold)


def greedy(length: int) -> Chain:
    """The computer's chain: the best stump at each step."""
    chain: Chain = ()
    for _ in range(length):
        chain += (best_gap(chain),)
    return chain


def wave_picture(heights: Floats, others: Iterable[Curve] = ()) -> Chart:
    """The points, a prediction for each, and their residuals as sticks."""
    data = wave()
    curves = [*others, Curve(*staircase(heights), width=3)]
    dots = [markers(data.x, data.y, POINT, size=6)]
    limits = around(data.y, data.y_new, margin=0.04)
    return Chart(SPAN, limits, curves, dots, [sticks(heights, data.y)], "stacked")


def residual_picture(chain: Chain, gap: int | None = None) -> Chart:
    """What the chain still gets wrong, with the stump that cutting at `gap` would add."""
    if gap is None:
        return residual_chart(residuals(chain), [])
    stump = next_stump(chain, gap)
    curve = Curve(*staircase(stump.values), colour=palette.INK, width=3)
    return residual_chart(residuals(chain), [curve], stump.threshold)
