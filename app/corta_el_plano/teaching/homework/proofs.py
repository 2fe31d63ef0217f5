"""The moves that met a challenge. «Plano» forgets them on undo, so a task keeps them apart."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.pages.activity.challenges import notice_progress
from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import (
    ALL_PURE,
    COMPARE_WITH_BEST,
    HIGHEST_GAIN,
    MOST_MOVES,
    NARROW_REGIONS,
    ONE_AGAINST_MANY,
    Activity,
    Challenge,
    TreeCount,
    own_cuts,
)
from corta_el_plano.plane.moves import Criterion, Cut, Move, Shift, build, since_restart
from corta_el_plano.plane.points import PointSet


class Proof(Struct, frozen=True, omit_defaults=True):
    challenge: Challenge
    moves: Annotated[tuple[Move, ...], Meta(max_length=MOST_MOVES)] = ()
    criterion: Criterion = "gini"
    undone: Cut | None = None  # the student's own cut, in place of which the last move was made
    new_points: bool = False
    forests: Annotated[tuple[TreeCount, ...], Meta(max_length=2)] = ()  # the sizes looked at


def replayed(points: PointSet, proof: Proof) -> Activity | None:
    """The plane after these moves, if they are possible and meet the challenge."""
    state = Activity(proof.moves, criterion=proof.criterion, new_points=proof.new_points)
    try:
        tree = build(points, proof.moves).tree
        if proof.challenge == HIGHEST_GAIN and any(isinstance(m, Shift) for m in proof.moves):
            # Stored proofs keep their marks, and in some a moved cut counted as the student's.
            first = Cut(0, 1 if tree.feature[0] else 0, float(tree.threshold[0]))
            state = replace(state, moves=(first,))
        if own := proof.undone:
            state = replace(state, moves=proof.moves[:-1])
            region = build(points, state.moves).regions[own.node]
            state, _ = cutting.cut(points, state, region, own.axis, own.threshold)
            state, _ = cutting.cut_best(points, cutting.undo(points, state)[0])
        for trees in (0, *proof.forests):
            state = notice_progress(points, replace(state, trees=trees))
    except (ValueError, LookupError, RefusalError):
        return None
    return state if proof.challenge in state.met else None


def gathered(
    points: PointSet, proofs: tuple[Proof, ...], state: Activity, wanted: Collection[int]
) -> tuple[Proof, ...]:
    """With whatever the plane on show adds: a challenge just met, or a shorter pure tree."""
    kept = {proof.challenge: proof for proof in proofs}
    for challenge in state.met.intersection(wanted):
        if challenge in kept and challenge != ALL_PURE:
            continue
        if replayed(points, proof := _on_show(points, challenge, state)):
            kept[challenge] = min(kept.get(challenge, proof), proof, key=_effort)
    return tuple(kept[challenge] for challenge in sorted(kept))


def best_of(proofs: Iterable[Proof]) -> tuple[Proof, ...]:
    """For each challenge, the first of those that took the least."""
    best = {each.challenge: each for each in sorted(proofs, key=_effort)[::-1]}
    return tuple(best[challenge] for challenge in sorted(best))


def was_helped(proof: Proof) -> bool:
    return any(isinstance(move, Cut) and move.helped for move in proof.moves)


def _effort(proof: Proof) -> tuple[bool, int]:
    return was_helped(proof), len(proof.moves)


def _on_show(points: PointSet, challenge: int, state: Activity) -> Proof:
    """As few moves as lead to it, since an LMS has little room."""
    proof, moves = Proof(challenge, criterion=state.criterion), since_restart(state.done)
    if challenge == HIGHEST_GAIN:
        return replace(proof, moves=own_cuts(points, state)[:1] or moves)
    if challenge == ALL_PURE:
        return replace(proof, moves=own_cuts(points, state))
    if challenge == NARROW_REGIONS:
        return replace(proof, moves=moves, new_points=state.new_points)
    if challenge == ONE_AGAINST_MANY:
        return replace(proof, forests=tuple(sorted(state.forests_seen))[:2])
    assert challenge == COMPARE_WITH_BEST
    if moves and isinstance(best := moves[-1], Cut) and best.helped:
        before = build(points, moves[:-1])
        if own := state.attempt_at(before.fingerprint(before.regions[best.node])):
            return replace(proof, moves=moves, undone=Cut(best.node, own.axis, own.threshold))
    return proof
