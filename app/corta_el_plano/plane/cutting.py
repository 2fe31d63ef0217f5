"""What a student can do to the tree. Each action returns the next state and what to say."""

import numpy as np
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words, sentences, shared
from corta_el_plano.plane.activity import (
    COMPARE_WITH_BEST,
    MOST_ATTEMPTS,
    MOST_MOVES,
    Activity,
    Attempt,
    last_hand_tree,
    on_plane,
    own_cuts,
    replay_length,
)
from corta_el_plano.plane.editing import is_cut
from corta_el_plano.plane.moves import (
    Axis,
    Cut,
    Grow,
    Move,
    Remove,
    Restart,
    Shift,
    build,
    since_restart,
)
from corta_el_plano.plane.partition import Partition, Region
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.trials import at_stops, gain_of, shifts
from ensembles.growth.splits import best_split
from ensembles.impurity import gain
from ensembles.ties import compare_scores

say = Catalog(__name__)

NO_ROOM, UNDONE, REDONE = say("no-room"), say("undone"), say("redone")
SIDES = (("left", "right"), ("below", "above"))  # of a cut on each axis

Outcome = tuple[Activity, Words]


def cut(points: PointSet, state: Activity, region: Region, axis: Axis, near: float) -> Outcome:
    """Cut `region` at the stop nearest to `near`, which is where the preview stood."""
    partition = build(points, state.done)
    trials = at_stops(partition, region, axis, state.criterion)
    if not len(trials.thresholds):
        raise RefusalError(NO_ROOM)
    chosen = np.abs(trials.thresholds - near).argmin()
    threshold, sizes = float(trials.thresholds[chosen]), trials.counts[chosen].sum(axis=1)
    if not sizes.all():
        raise RefusalError(say("empty-side", side=SIDES[axis][sizes.argmin()]))

    state = _attempted(points, state, Attempt(partition.fingerprint(region), axis, threshold))
    state = _play(points, state, Cut(region.node, axis, threshold))
    made = say("cut-made", condition=points.condition(axis, threshold), gain=trials.gains[chosen])
    return state, made if build(points, state.done).mixed else sentences(made, say("now-all-pure"))


def shift(points: PointSet, state: Activity, node: int, near: float) -> Outcome:
    """Move the cut at `node` to its stop nearest to `near`. If it is there, nothing happens."""
    partition = build(points, state.done)
    if not is_cut(partition.tree, node):
        raise RefusalError(say("no-such-cut"))
    options = shifts(partition, node, state.criterion)
    chosen = int(np.abs(options.trials.thresholds - near).argmin())
    axis, threshold = options.axis, float(options.trials.thresholds[chosen])
    if threshold == partition.tree.threshold[node]:
        return state, ""
    uncut = build(points, (*state.done, Remove(node)))
    state = _attempted(
        points, state, Attempt(uncut.fingerprint(uncut.regions[node]), axis, threshold)
    )
    state = _play(points, state, Shift(node, threshold))
    gained = options.trials.gains[chosen]
    lost = len(partition.regions) - len(build(points, state.done).regions)
    moved = say("cut-moved", condition=points.condition(axis, threshold), gain=gained)
    return state, sentences(moved, say("cuts-lost", cuts=lost)) if lost else moved


def remove(points: PointSet, state: Activity, node: int) -> Outcome:
    """Take away the cut at `node`, with all those beneath it, and select the region left."""
    tree = build(points, state.done).tree
    if not is_cut(tree, node):
        raise RefusalError(say("no-such-cut"))
    state = replace(_play(points, state, Remove(node)), selected=node)
    beneath = tree.n_leaves - build(points, state.done).tree.n_leaves - 1
    condition = points.condition(tree.feature[node], tree.threshold[node])
    return state, say("cut-removed", condition=condition, beneath=beneath)


def cut_best(points: PointSet, state: Activity) -> Outcome:
    partition, region = on_plane(points, state)
    if not region.mixed:
        name, measure = (
            points.class_names[region.majority],
            shared("criterion", which=state.criterion),
        )
        raise RefusalError(say("pure-region", name=name, criterion=measure))
    best = best_split(*partition.contents(region), state.criterion)
    if best is None:
        raise RefusalError(say("identical-points"))
    axis: Axis = 1 if best.feature else 0
    said = [say("best-cut", condition=points.condition(axis, best.threshold), gain=best.gain)]

    if own := state.attempt_at(partition.fingerprint(region)):
        own_gain = gain_of(partition, region, own.axis, own.threshold, state.criterion)
        condition = points.condition(own.axis, own.threshold)
        if compare_scores(own_gain, best.gain) >= 0:
            said.append(say("own-cut-matches", condition=condition))
        else:
            share = min(own_gain / best.gain, 0.99)  # never rounded up to 100 %
            said.append(say("own-cut-falls-short", condition=condition, gain=own_gain, share=share))
        state = replace(state, met=state.met | {COMPARE_WITH_BEST})
    move = Cut(region.node, axis, float(best.threshold), helped=True)
    return _play(points, state, move), sentences(*said)


def grow(points: PointSet, state: Activity) -> Outcome:
    before = build(points, state.done)
    if not before.mixed:
        raise RefusalError(say("all-pure"))
    if build(points, (*state.done, Grow(state.criterion))).tree == before.tree:
        raise RefusalError(say("inseparable", regions=len(before.mixed)))
    state = _play(points, state, Grow(state.criterion))
    after = build(points, state.done)
    added = len(after.regions) - len(before.regions)
    return state, sentences(
        say("grown", cuts=added, regions=len(after.regions)),
        say("lone-regions", regions=len(after.lone)) if after.lone else None,
        say("inseparable", regions=len(after.mixed)) if after.mixed else None,
    )


def replay(points: PointSet, state: Activity, cuts: int) -> Outcome:
    """Show only the first `cuts` cuts of the automatic tree."""
    total = replay_length(points, state)
    if not total:
        return state, ""
    cuts = min(cuts, total)
    state = _settle(points, replace(state, replay=cuts))
    if not cuts:
        return state, say("before-replay", cuts=total)
    tree = build(points, state.done).tree
    node = int(tree.left.argmax())  # the newest children have the highest numbers
    gained = gain(tree.value[tree.left[node]], tree.value[tree.right[node]], state.criterion)
    condition = points.condition(tree.feature[node], tree.threshold[node])
    return state, say("replayed", number=cuts, total=total, condition=condition, gain=float(gained))


def restart(points: PointSet, state: Activity) -> Outcome:
    if not since_restart(state.done):
        return replace(state, trees=0, position=None), ""
    return _play(points, state, Restart()), say("restarted")


def plant(points: PointSet, state: Activity, cuts: list[Cut]) -> Activity:
    """Another tree in place of the one on show, which «Deshacer» can still reach."""
    state, _ = restart(points, state)
    for each in cuts:
        state = _play(points, state, each)
    return state


def undo(points: PointSet, state: Activity) -> Outcome:
    if not state.done:
        return state, ""
    move = state.done[-1]
    state = _settle(points, replace(state, undone=state.undone + 1, replay=None))
    if isinstance(move, Cut):
        # Back on the cut just undone, ready to nudge it or to ask for the best one.
        state = replace(state, selected=move.node, axis=move.axis, position=move.threshold)
    return state, UNDONE


def redo(points: PointSet, state: Activity) -> Outcome:
    if not state.undone:
        return state, ""
    return _settle(points, replace(state, undone=state.undone - 1, replay=None)), REDONE


def _attempted(points: PointSet, state: Activity, own: Attempt) -> Activity:
    attempts = [*(other for other in state.attempts if other.fingerprint != own.fingerprint), own]
    if len(attempts) > MOST_ATTEMPTS:
        # The oldest goes, unless it is of the whole plane, where every new tree begins.
        whole = build(points, ())
        del attempts[attempts[0].fingerprint == whole.fingerprint(whole.regions[0])]
    return replace(state, axis=own.axis, attempts=tuple(attempts))


def _play(points: PointSet, state: Activity, move: Move) -> Activity:
    moves = (*state.done, move)
    # Forget the oldest trees first. One place stays free, so «Empezar de nuevo» always fits.
    while len(moves) >= MOST_MOVES and Restart() in moves[:-1]:
        moves = moves[moves.index(Restart()) + 1 :]
    if len(moves) >= MOST_MOVES and not isinstance(move, Restart):
        raise RefusalError(say("too-many-moves", limit=MOST_MOVES - 1))
    played = replace(state, moves=moves, undone=0, replay=None)
    hand_tree = own_cuts(points, played) or last_hand_tree(points, state)
    return _settle(points, replace(played, hand_tree=hand_tree))


def _settle(points: PointSet, state: Activity) -> Activity:
    """After the tree changes: show it, and select the region that most needs a cut."""
    selected = _next_region(build(points, state.done))
    return replace(state, selected=selected.node, position=None, trees=0)


def _next_region(partition: Partition) -> Region:
    """A mixed side of the newest cut, failing that any mixed region."""
    newest = [partition.regions[leaf] for leaf in sorted(partition.regions)[-2:]]
    mixed = [region for region in newest if region.mixed] or partition.mixed
    return max(mixed or newest, key=lambda region: region.size - max(region.counts))
