"""What «Bosque» draws."""

import numpy as np

from corta_el_plano.charts import chart
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, shared
from corta_el_plano.pages.forest.model import NO_DEPTH_LIMIT, ForestState
from corta_el_plano.plane import marks
from corta_el_plano.plane.activity import MOST_TREES
from corta_el_plano.plane.forest import Forest
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.picture import Picture, with_vote
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats

say = Catalog(__name__)


def plane(
    points: PointSet, state: ForestState, forest: Forest | None, shares: Floats | None
) -> Picture:
    """The chosen tree with its sample, or else the map of `shares`."""
    picture = Picture(points, with_vote(len(points.y), state.trees))
    if forest is None:
        picture.add_points()
        return picture
    if (member := state.shown_member) is not None:
        picture.boxes = marks.tinted(Partition(points, forest.trees[member]))
        picture.add_sample(points, forest.repeats[member])
    elif shares is not None:
        picture.add_vote(shares)
        picture.add_points(forest.verdicts(state.trees)[0])
    if state.point is not None:
        picture.add_chosen_point(state.point)
    return picture


def accuracies(
    state: ForestState, validation: Floats | None, out_of_bag: Floats, coverage: Floats
) -> chart.Chart:
    steps = np.arange(1, len(out_of_bag) + 1)
    curves = [chart.Curve(steps, out_of_bag, say("curve-out-of-bag"), palette.INK, "dashed", 2)]
    if validation is not None:
        curves.insert(0, chart.Curve(steps, validation, shared("validation")))
    limits = chart.around(*(curve.y for curve in curves))
    chosen, across = state.depth, (0.5, NO_DEPTH_LIMIT + 0.5)
    if state.along == "trees":
        # Zoomed in for a small forest: the first trees are where most happens.
        chosen, across = state.trees, (0.0, min(max(25, 2 * state.trees), MOST_TREES + 2.0))
    if state.along == "trees" and state.coverage:
        curves.append(chart.Curve(steps, coverage, say("curve-coverage"), palette.LINE, "dotted"))
        # The coverage climbs from about 1/e: showing all of it would flatten the accuracies.
        limits = min(limits[0], 0.7), 1.02
    line = chart.upright(chosen, limits)
    return chart.Chart(across, limits, curves, lines=[line], kind="whole x").in_percent()
