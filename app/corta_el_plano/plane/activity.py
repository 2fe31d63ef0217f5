"""The state of the main activity. Links store it, so field names are a released format."""

from typing import Annotated

from msgspec import Meta, Struct

from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.moves import Axis, Criterion, Cut, Grow, Index, Move, build, makers
from corta_el_plano.plane.partition import Partition, Region
from corta_el_plano.plane.points import PointSet

MOST_MOVES = 200
MOST_ATTEMPTS = 30
MOST_TREES = 200
CHALLENGES = 5
HIGHEST_GAIN, ALL_PURE, COMPARE_WITH_BEST, NARROW_REGIONS, ONE_AGAINST_MANY = range(CHALLENGES)

TreeCount = Annotated[int, Meta(ge=0, le=MOST_TREES)]
Challenge = Annotated[int, Meta(ge=0, lt=CHALLENGES)]


class Attempt(Struct, frozen=True, array_like=True):
    """The student's latest own cut of a region."""

    fingerprint: Index
    axis: Axis
    threshold: float


class Activity(Struct, frozen=True, omit_defaults=True):
    # History: the last `undone` moves are waiting for «Rehacer».
    moves: Annotated[tuple[Move, ...], Meta(max_length=MOST_MOVES)] = ()
    undone: Index = 0
    replay: Index | None = None  # cuts of the automatic tree on show; None is all
    # The trial cut.
    selected: Index = 0
    axis: Axis = 0
    position: float | None = None  # None is the middle of the region
    # Options.
    criterion: Criterion = "gini"
    curve: bool = False
    new_points: bool = False
    trees: TreeCount = 0
    seed: Index = 0
    # What outlasts undo and «Empezar de nuevo».
    attempts: Annotated[tuple[Attempt, ...], Meta(max_length=MOST_ATTEMPTS)] = ()
    hand_tree: Annotated[tuple[Cut, ...], Meta(max_length=MOST_MOVES)] = ()
    challenge: Challenge = 0
    met: frozenset[Challenge] = frozenset()
    fewest_cuts: Index | None = None
    fewest_helped: bool = False
    forests_seen: frozenset[TreeCount] = frozenset()

    @property
    def done(self) -> tuple[Move, ...]:
        """The moves in force, with the automatic tree stopped where its replay stands."""
        moves = self.moves[: len(self.moves) - self.undone]
        if moves and isinstance(moves[-1], Grow) and self.replay is not None:
            return (*moves[:-1], Grow(moves[-1].criterion, self.replay))
        return moves

    @property
    def growth(self) -> Grow | None:
        """The automatic tree, if it was the last move."""
        last = self.done[-1] if self.done else None
        return last if isinstance(last, Grow) else None

    def attempt_at(self, fingerprint: int) -> Attempt | None:
        return next((own for own in self.attempts if own.fingerprint == fingerprint), None)


def on_plane(points: PointSet, state: Activity) -> tuple[Partition, Region]:
    """The regions on show, and the selected one."""
    partition = build(points, state.done)
    first = next(iter(partition.regions.values()))
    return partition, partition.regions.get(state.selected, first)


def own_cuts(points: PointSet, state: Activity) -> tuple[Cut, ...]:
    """The cuts on the plane, or none if the automatic tree placed some of them."""
    tree, made_by = build(points, state.done).tree, makers(points, state.done)
    if "automatic" in made_by:
        return ()
    return tuple(
        Cut(node, 1 if tree.feature[node] else 0, float(tree.threshold[node]), maker == "best")
        for node, maker in zip(cuts_in_order(tree), made_by, strict=True)
    )


def last_hand_tree(points: PointSet, state: Activity) -> tuple[Cut, ...]:
    return own_cuts(points, state) or state.hand_tree


def replay_length(points: PointSet, state: Activity) -> int:
    """How many cuts the automatic tree added, if it was the last move."""
    if state.growth is None:
        return 0
    earlier = state.done[:-1]
    whole = build(points, (*earlier, Grow(state.growth.criterion)))
    return whole.tree.n_leaves - build(points, earlier).tree.n_leaves


def verify(points: PointSet, state: Activity) -> None:
    """Replay everything that a link claims. Raises ValueError at the first impossible move."""
    if state.undone > len(state.moves):
        raise ValueError("more moves undone than made")
    for length in range(len(state.moves) + 1):
        build(points, state.moves[:length])
    build(points, state.hand_tree)
    if (state.replay or 0) > replay_length(points, state):
        raise ValueError("the replay stands past its end")
