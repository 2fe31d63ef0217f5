"""Notices when a challenge is met, whichever one is on show.

Only the tree on show can meet one. It then stays met, and its line goes on describing that tree.
"""

import numpy as np
from msgspec.structs import replace

from corta_el_plano.pages.activity import texts
from corta_el_plano.plane.activity import (
    ALL_PURE,
    COMPARE_WITH_BEST,
    HIGHEST_GAIN,
    NARROW_REGIONS,
    ONE_AGAINST_MANY,
    Activity,
    own_cuts,
    replay_length,
)
from corta_el_plano.plane.forest import Forest
from corta_el_plano.plane.moves import Cut, automatic, best_first_cut, build, makers
from corta_el_plano.plane.points import PointSet
from ensembles.impurity import gain
from ensembles.ties import compare_scores

MANY_TREES = 25


def notice_progress(points: PointSet, state: Activity) -> Activity:
    met = set(state.met)
    if _first_cut_is_own(points, state) and _first_cut_is_best(points, state):
        met.add(HIGHEST_GAIN)

    if finished := _finished_by_hand(points, state):
        met.add(ALL_PURE)
        # A tree made without «Mejor corte» beats any made with it.
        if state.fewest_cuts is None or finished < (state.fewest_helped, state.fewest_cuts):
            state = replace(state, fewest_helped=finished[0], fewest_cuts=finished[1])

    is_judged = state.new_points and len(points.y_new) and not state.trees
    if state.growth and not _is_rewound(points, state) and is_judged:
        met.add(NARROW_REGIONS)

    seen = state.forests_seen | ({state.trees} & {1, MANY_TREES})
    if len(seen) == 2:
        met.add(ONE_AGAINST_MANY)
    return replace(state, met=frozenset(met), forests_seen=seen)


def task(state: Activity) -> str:
    return texts.TASKS[state.challenge]


def line(points: PointSet, state: Activity, forest: Forest | None) -> str:
    """The result of the challenge on show or, until it is met, what to do next."""
    if state.challenge not in state.met:
        return _hint(points, state) or task(state)
    if state.challenge == HIGHEST_GAIN:
        return _highest_gain(points, state)
    if state.challenge == ALL_PURE:
        return _all_pure(points, state)
    if state.challenge == COMPARE_WITH_BEST:
        return texts.COMPARED
    if state.challenge == NARROW_REGIONS:
        return _narrow_regions(points, state)
    if forest is None or not len(points.y_new):
        return texts.FRONTIERS_COMPARED
    one, many = (forest.scores(points, size).validation or 0 for size in (1, MANY_TREES))
    return texts.one_against_many(one, many, MANY_TREES)


def _hint(points: PointSet, state: Activity) -> str:
    """For a plane on which the task's own words would mislead."""
    made_by = makers(points, state.done)
    if state.challenge == NARROW_REGIONS and not len(points.y_new):
        return texts.NO_NEW_POINTS
    if state.challenge == NARROW_REGIONS and state.growth:
        if state.trees:
            return texts.FOREST_IN_THE_WAY
        return texts.REWOUND if _is_rewound(points, state) else ""
    if not made_by:
        return ""
    if state.challenge == HIGHEST_GAIN:
        if not _first_cut_is_own(points, state):
            return texts.COMPUTERS_FIRST_CUT
        can_undo = len(made_by) == 1 and isinstance(state.done[-1], Cut)
        return texts.keep_looking(_first_gain(points, state) or 0, can_undo)
    if state.challenge == ALL_PURE:
        return texts.COMPUTERS_CUTS if "automatic" in made_by else ""
    # The second challenge leaves every region pure, and the next two need one to cut.
    needs_a_cut = state.challenge in (COMPARE_WITH_BEST, NARROW_REGIONS)
    return texts.NOTHING_TO_CUT if needs_a_cut and not build(points, state.done).mixed else ""


def _highest_gain(points: PointSet, state: Activity) -> str:
    best = _best_gain(points, state)
    if not _first_cut_is_best(points, state):
        return texts.best_first_gain(best, _first_gain(points, state))
    own = _first_cut_is_own(points, state)
    return texts.highest_gain(best) if own else texts.best_first_gain(best, None)


def _all_pure(points: PointSet, state: Activity) -> str:
    computer = automatic(points, state.criterion).tree.n_leaves - 1
    record = state.fewest_helped, state.fewest_cuts or 0
    finished = _finished_by_hand(points, state)
    if finished is None:
        return texts.record(*record, computer)
    said = [texts.all_pure(*finished, computer)]
    if finished != record:
        said.append(texts.record(*record))
    if build(points, state.done).mixed:
        said.append(texts.UNAVOIDABLE)
    return " ".join(said)


def _narrow_regions(points: PointSet, state: Activity) -> str:
    if not len(points.y_new):
        return texts.NO_NEW_POINTS
    shown = build(points, state.done)
    landed = np.isin(shown.tree.apply(points.X_new), [region.node for region in shown.lone])
    right = landed & (shown.tree.predict(points.X_new) == points.y_new)
    return texts.narrow_regions(len(shown.lone), int(landed.sum()), int(right.sum()))


def _finished_by_hand(points: PointSet, state: Activity) -> tuple[bool, int] | None:
    """Whether «Mejor corte» helped, and the cuts that it took."""
    cuts = own_cuts(points, state)
    # Identical points of different classes stay mixed for the computer too.
    unavoidable = automatic(points, state.criterion).misclassified.sum()
    if not cuts or build(points, state.done).misclassified.sum() > unavoidable:
        return None
    return any(cut.helped for cut in cuts), len(cuts)


def _is_rewound(points: PointSet, state: Activity) -> bool:
    cuts = state.growth.cuts if state.growth else None
    return cuts is not None and cuts < replay_length(points, state)


def _first_cut_is_own(points: PointSet, state: Activity) -> bool:
    return makers(points, state.done)[:1] == ("hand",)


def _first_cut_is_best(points: PointSet, state: Activity) -> bool:
    first = _first_gain(points, state)
    return first is not None and compare_scores(first, _best_gain(points, state)) >= 0


def _first_gain(points: PointSet, state: Activity) -> float | None:
    tree = build(points, state.done).tree
    if tree.n_leaves == 1:
        return None
    return float(gain(tree.value[tree.left[0]], tree.value[tree.right[0]], state.criterion))


def _best_gain(points: PointSet, state: Activity) -> float:
    best = best_first_cut(points, state.criterion)
    return best[1] if best else 0.0
