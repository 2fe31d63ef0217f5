"""Notices when a challenge is met, whichever one is on show."""

import numpy as np
from msgspec.structs import replace

from app.pages.activity import texts
from app.plane.activity import (
    ALL_PURE,
    COMPARE_WITH_BEST,
    HIGHEST_GAIN,
    NARROW_REGIONS,
    ONE_AGAINST_MANY,
    Activity,
    own_cuts,
)
from app.plane.forest import Forest
from app.plane.moves import Criterion, automatic, best_first_cut, build
from app.plane.points import PointSet
from app.plane.trials import gain_of
from ensembles.ties import compare_scores

MANY_TREES = 25


def notice_progress(points: PointSet, state: Activity) -> Activity:
    met = set(state.met)
    partition = build(points, state.done)
    own_gain = _own_first_gain(points, state)
    if own_gain is not None and compare_scores(own_gain, _best_gain(points, state.criterion)) >= 0:
        met.add(HIGHEST_GAIN)

    # Identical points of different classes stay mixed for the computer too.
    unavoidable = automatic(points, state.criterion).misclassified.sum()
    if own_cuts(points, state) and partition.misclassified.sum() <= unavoidable:
        met.add(ALL_PURE)
        # A tree made without «Mejor corte» beats any made with it.
        tree = (any(cut.helped for cut in own_cuts(points, state)), len(own_cuts(points, state)))
        if state.fewest_cuts is None or tree < (state.fewest_helped, state.fewest_cuts):
            state = replace(state, fewest_helped=tree[0], fewest_cuts=tree[1])

    if state.growth and state.new_points and not state.trees:
        met.add(NARROW_REGIONS)

    seen = state.forests_seen | ({state.trees} & {1, MANY_TREES})
    if len(seen) == 2:
        met.add(ONE_AGAINST_MANY)
    return replace(state, met=frozenset(met), forests_seen=seen)


def line(points: PointSet, state: Activity, forest: Forest | None) -> str:
    """The one line that the challenge on show has to say."""
    if state.challenge in state.met:
        return _result(points, state, forest)
    own_gain = _own_first_gain(points, state)
    if (
        state.challenge == HIGHEST_GAIN
        and own_gain is not None
        and len(own_cuts(points, state)) == 1
    ):
        return texts.keep_looking(own_gain)
    # The second challenge leaves every region pure, and the next two need one to cut.
    needs_a_cut = state.challenge == COMPARE_WITH_BEST or (
        state.challenge == NARROW_REGIONS and not state.growth
    )
    if needs_a_cut and state.done and not build(points, state.done).mixed:
        return texts.NOTHING_TO_CUT
    return texts.TASKS[state.challenge]


def _result(points: PointSet, state: Activity, forest: Forest | None) -> str:
    computer = automatic(points, state.criterion)
    if state.challenge == HIGHEST_GAIN:
        return texts.highest_gain(_best_gain(points, state.criterion))
    if state.challenge == ALL_PURE:
        return texts.all_pure(
            state.fewest_cuts or 0, len(computer.regions) - 1, state.fewest_helped
        )
    if state.challenge == COMPARE_WITH_BEST:
        return texts.COMPARED
    if state.challenge == NARROW_REGIONS:
        if not len(points.y_new):
            return texts.NO_NEW_POINTS
        shown = build(points, state.done) if state.growth and state.replay is None else computer
        landed = np.isin(shown.tree.apply(points.X_new), [region.node for region in shown.lone])
        right = landed & (shown.tree.predict(points.X_new) == points.y_new)
        return texts.narrow_regions(len(shown.lone), int(landed.sum()), int(right.sum()))
    if forest is None or not len(points.y_new):
        return texts.FRONTIERS_COMPARED
    one, many = (forest.scores(points, size).validation or 0 for size in (1, MANY_TREES))
    return texts.one_against_many(one, many, MANY_TREES)


def _own_first_gain(points: PointSet, state: Activity) -> float | None:
    whole = build(points, ())
    own = state.attempt_at(whole.fingerprint(whole.regions[0]))
    if own is None:
        return None
    return gain_of(whole, whole.regions[0], own.axis, own.threshold, state.criterion)


def _best_gain(points: PointSet, criterion: Criterion) -> float:
    best = best_first_cut(points, criterion)
    return best[1] if best else 0.0
