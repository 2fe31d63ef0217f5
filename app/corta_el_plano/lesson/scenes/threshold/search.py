"""The computer's search for the first cut: each threshold that it tries, and its gain."""

from dataclasses import replace
from functools import cache

import numpy as np

from corta_el_plano.charts.chart import Chart, Curve, markers, upright
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import OneCut
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis
from corta_el_plano.plane.picture import Picture
from ensembles.growth.splits import gain_curve

say = Catalog(__name__)

AXES: tuple[Axis, Axis] = (0, 1)
GAPS = len(POINTS.y) - 1  # on each axis: no two points share a coordinate
GAINS = (0, 0.16)
_STYLES = (
    (say("vertical-curve"), palette.ACTION, "solid"),
    (say("horizontal-curve"), "#8d4bb5", "dotted"),
)


@cache
def candidates() -> list[OneCut]:
    """In the order in which the computer tries them."""
    return [
        OneCut(axis, round(10 * threshold))
        for axis in AXES
        for threshold in gain_curve(POINTS.X[:, axis], POINTS.y).thresholds.tolist()
    ]


@cache
def gains() -> list[float]:
    return [cut.gain for cut in candidates()]


def staircase(axis: Axis, up_to: float) -> Curve:
    """The gain of every threshold so far: level across each gap, with a step at each point."""
    edges = np.sort(POINTS.X[:, axis])
    reached = min(int((edges <= up_to).sum()), GAPS)
    across = np.minimum(np.repeat(edges, 2)[1 : 2 * reached + 1], up_to)
    return Curve(across, np.repeat(gains()[axis * GAPS :][:reached], 2), *_STYLES[axis])


def close_up(cut: OneCut, until: float) -> Picture:
    """The left of the plane, large enough to see the gaps."""
    near = POINTS.X[:, 0] < until
    bounds = np.array([(0, until), POINTS.bounds[1]])
    part = replace(POINTS, key="izquierda", bounds=bounds, X=POINTS.X[near], y=POINTS.y[near])
    picture = Picture(part, cut.picture().description)
    picture.add_points()
    picture.lines.append(marks.across(part, [cut.cut], palette.ACTION, 4))
    return picture


def search_chart(tried: int) -> Chart:
    seen = candidates()[:tried]
    curves = [
        staircase(axis, max((cut.cut.threshold for cut in seen if cut.axis == axis), default=0))
        for axis in AXES
    ]
    if not seen:
        return Chart((0, 10), GAINS, curves)
    best = int(np.argmax(gains()[:tried]))
    peak = markers(seen[best].cut.threshold, gains()[best], palette.INK, 12)
    now = seen[best if tried == 2 * GAPS else -1]
    return Chart((0, 10), GAINS, curves, [peak], [upright(now.cut.threshold, GAINS)])
