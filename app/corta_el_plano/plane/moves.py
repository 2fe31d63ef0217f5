"""The moves that build a tree, and the tree that a list of them builds.

Links store these structs: their tags and the order of their fields are a released format.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from corta_el_plano.plane import editing
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet, remembered
from ensembles.growth.grow import grow_on
from ensembles.growth.splits import best_split
from ensembles.tree import Tree

Axis = Literal[0, 1]
Criterion = Literal["gini", "entropy"]
Maker = Literal["hand", "best", "automatic"]  # who made a cut, wherever it was moved since
Index = Annotated[int, Meta(ge=0, le=2**32)]


class Cut(Struct, frozen=True, array_like=True, omit_defaults=True, tag="c"):
    node: Index
    axis: Axis
    threshold: float
    helped: bool = False  # made by «Mejor corte»


class Grow(Struct, frozen=True, array_like=True, tag="a"):
    """The automatic tree, or only its first `cuts` if the student went on from its replay."""

    criterion: Criterion
    cuts: Index | None = None


class Restart(Struct, frozen=True, array_like=True, tag="r"):
    pass


class Shift(Struct, frozen=True, array_like=True, tag="s"):
    """Move a cut that is already made."""

    node: Index
    threshold: float


class Remove(Struct, frozen=True, array_like=True, tag="x"):
    """Take a cut away, with all those beneath it."""

    node: Index


Move = Cut | Grow | Restart | Shift | Remove


def since_restart(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    restarts = [index for index, move in enumerate(moves) if isinstance(move, Restart)]
    return moves[restarts[-1] + 1 :] if restarts else moves


def build(points: PointSet, moves: tuple[Move, ...]) -> Partition:
    """Raises ValueError if a move is impossible."""
    return _build(points, since_restart(moves))[0]


def makers(points: PointSet, moves: tuple[Move, ...]) -> tuple[Maker, ...]:
    """Who made each cut of the tree, from the oldest cut to the newest."""
    return _build(points, since_restart(moves))[1]


def automatic(points: PointSet, criterion: Criterion) -> Partition:
    return build(points, (Grow(criterion),))


@remembered(2)
def best_first_cut(points: PointSet, criterion: Criterion) -> tuple[Cut, float] | None:
    """With its gain. None if all the points are in one place."""
    best = best_split(points.X, points.y, criterion)
    if best is None:
        return None
    return Cut(0, 1 if best.feature else 0, best.threshold), best.gain


@remembered(512)
def _build(points: PointSet, moves: tuple[Move, ...]) -> tuple[Partition, tuple[Maker, ...]]:
    if not moves:
        return Partition(points, Tree.single_leaf(points.y, len(points.class_names))), ()
    # Recursing on the prefix shares its tree with undo, and with everyone who cut alike.
    earlier, move = moves[:-1], moves[-1]
    before, made_by = _build(points, earlier)
    tree = before.tree
    match move:
        case Cut(node, axis, threshold, helped):
            if node not in before.regions:
                raise ValueError(f"node {node} is not a leaf")
            tree = tree.cut(node, axis, threshold, points.X, points.y)
            made_by += ("best",) if helped else ("hand",)
        case Grow(criterion, cuts):
            if cuts is None:
                tree = grow_on(tree, points.X, points.y, criterion)
            else:
                whole = build(points, (*earlier, Grow(criterion))).tree
                tree = whole.first_cuts(min(tree.n_leaves + cuts, whole.n_leaves) - 1)
            computer: tuple[Maker, ...] = ("automatic",)
            made_by += computer * (tree.n_leaves - before.tree.n_leaves)
        case Shift(node) | Remove(node):
            if not editing.is_cut(tree, node):
                raise ValueError(f"node {node} is not a cut")
            maker = dict(zip(editing.cuts_in_order(tree), made_by, strict=True))
            if isinstance(move, Shift):
                tree, kept = editing.shifted(points, tree, node, move.threshold)
            else:
                tree, kept = editing.removed(tree, node)
            made_by = tuple(maker[cut] for cut in kept)
    return Partition(points, tree), made_by
