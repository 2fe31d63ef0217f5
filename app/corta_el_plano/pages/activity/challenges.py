"""Notices when a challenge is met, whichever one is on show.

Only the tree on show can meet one. It then stays met, and its line goes on describing that tree.
"""

import numpy as np
from msgspec.structs import replace

from corta_el_plano.language import Catalog, Words, sentences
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

say = Catalog(__name__)

MANY_TREES = 25
TASKS = (
    say("task-highest-gain"),
    say("task-all-pure"),
    say("task-compare-with-best"),
    say("task-narrow-regions"),
    say("task-one-against-many"),
)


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


def line(points: PointSet, state: Activity, forest: Forest | None) -> Words:
    """The result of the challenge on show or, until it is met, what to do next."""
    if state.challenge not in state.met:
        return _hint(points, state) or TASKS[state.challenge]
    if state.challenge == HIGHEST_GAIN:
        return _highest_gain(points, state)
    if state.challenge == ALL_PURE:
        return _all_pure(points, state)
    if state.challenge == COMPARE_WITH_BEST:
        return say("compared")
    if state.challenge == NARROW_REGIONS:
        return _narrow_regions(points, state)
    if forest is None or not len(points.y_new):
        return say("frontiers-compared")
    one, many = (forest.scores(points, size).validation or 0 for size in (1, MANY_TREES))
    return say("one-against-many", one=one, many=many, trees=MANY_TREES)


def _hint(points: PointSet, state: Activity) -> Words:
    """For a plane on which the task's own words would mislead."""
    made_by = makers(points, state.done)
    if state.challenge == NARROW_REGIONS and not len(points.y_new):
        return say("no-new-points")
    if state.challenge == NARROW_REGIONS and state.growth:
        if state.trees:
            return say("forest-in-the-way")
        return say("rewound") if _is_rewound(points, state) else ""
    if not made_by:
        return ""
    if state.challenge == HIGHEST_GAIN:
        if not _first_cut_is_own(points, state):
            return say("computers-first-cut")
        can_undo = len(made_by) == 1 and isinstance(state.done[-1], Cut)
        return say("keep-looking", gain=_first_gain(points, state), can_undo=can_undo)
    if state.challenge == ALL_PURE:
        return say("computers-cuts") if "automatic" in made_by else ""
    # The second challenge leaves every region pure, and the next two need one to cut.
    needs_a_cut = state.challenge in (COMPARE_WITH_BEST, NARROW_REGIONS)
    return say("nothing-to-cut") if needs_a_cut and not build(points, state.done).mixed else ""


def _highest_gain(points: PointSet, state: Activity) -> Words:
    best, present = _best_gain(points, state), _first_gain(points, state)
    if present is not None and not _first_cut_is_best(points, state):
        return say("best-and-present-gain", best=best, present=present)
    if _first_cut_is_own(points, state):
        return say("highest-gain", gain=best)
    return say("best-first-gain", best=best)


def _all_pure(points: PointSet, state: Activity) -> Words:
    computer = automatic(points, state.criterion).tree.n_leaves - 1
    finished = _finished_by_hand(points, state)
    helped, cuts = fewest = state.fewest_helped, state.fewest_cuts or 0
    record = say("record", helped=helped, cuts=cuts, computer=computer, alone=bool(finished))
    if finished is None:
        return record
    helped, cuts = finished
    return sentences(
        say("cuts-needed", helped=helped, cuts=cuts, computer=computer, same=cuts == computer),
        record if finished != fewest else None,
        say("unavoidable") if build(points, state.done).mixed else None,
    )


def _narrow_regions(points: PointSet, state: Activity) -> Words:
    if not len(points.y_new):
        return say("no-new-points")
    shown = build(points, state.done)
    if not shown.lone:
        return say("no-lone-regions")
    landed = np.isin(shown.tree.apply(points.X_new), [region.node for region in shown.lone])
    right = landed & (shown.tree.predict(points.X_new) == points.y_new)
    return say("lone-regions", regions=len(shown.lone), landed=landed.sum(), right=right.sum())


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
