"""The moves that build a tree, and the tree that a list of them builds.

Links store these structs: their tags and the order of their fields are a released format.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.plane.partition import Partition
from app.plane.points import PointSet, remembered
from ensembles.growth.grow import grow_on
from ensembles.growth.splits import best_split
from ensembles.tree import Tree

Axis = Literal[0, 1]
Criterion = Literal["gini", "entropy"]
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


Move = Cut | Grow | Restart


def since_restart(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    restarts = [index for index, move in enumerate(moves) if isinstance(move, Restart)]
    return moves[restarts[-1] + 1 :] if restarts else moves


def build(points: PointSet, moves: tuple[Move, ...]) -> Partition:
    """Raises ValueError if a move is impossible."""
    return _build(points, since_restart(moves))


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
def _build(points: PointSet, moves: tuple[Move, ...]) -> Partition:
    if not moves:
        return Partition(points, Tree.single_leaf(points.y, len(points.classes)))
    # Recursing on the prefix shares its tree with undo, and with everyone who cut alike.
    earlier, move = moves[:-1], moves[-1]
    before = _build(points, earlier)
    tree = before.tree
    match move:
        case Cut(node, axis, threshold):
            if node not in before.regions:
                raise ValueError(f"node {node} is not a leaf")
            tree = tree.cut(node, axis, threshold, points.X, points.y)
        case Grow(criterion, None):
            tree = grow_on(tree, points.X, points.y, criterion)
        case Grow(criterion, int(cuts)):
            whole = _build(points, (*earlier, Grow(criterion))).tree
            tree = whole.first_cuts(min(tree.n_leaves + cuts, whole.n_leaves) - 1)
    return Partition(points, tree)
