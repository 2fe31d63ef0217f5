"""«Puntos nuevos»: the tree on show beside the others, each under a name of its own."""

from typing import NamedTuple

from corta_el_plano.common.ranking import leaders
from corta_el_plano.pages.activity import texts
from corta_el_plano.pages.activity.challenges import MANY_TREES
from corta_el_plano.plane.activity import Activity, last_hand_tree, own_cuts
from corta_el_plano.plane.forest import Forest
from corta_el_plano.plane.moves import automatic, build
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import Scores, tree_scores


class Row(NamedTuple):
    name: str
    scores: Scores


class Comparison(NamedTuple):
    rows: list[Row]
    remark: str


def compare(points: PointSet, state: Activity, forest: Forest | None) -> Comparison:
    present, computer = build(points, state.done).tree, automatic(points, state.criterion).tree
    hand = last_hand_tree(points, state)
    is_hand = bool(own_cuts(points, state))
    is_computer = not is_hand and present == computer
    is_other = not (is_hand or is_computer)

    # Each with whether it is the student's present tree.
    trees = []
    if is_other:
        trees.append((texts.PRESENT_TREE, present, True))
    if hand:
        name = texts.HELPED_TREE if any(cut.helped for cut in hand) else texts.HAND_TREE
        trees.append((name, build(points, hand).tree, is_hand))
    name = texts.FROM_SCRATCH if is_other and present.n_leaves > 1 else texts.AUTOMATIC_TREE
    trees.append((name, computer, is_computer))

    names = [name for name, _, _ in trees]
    rows = [
        Row(texts.tree_row(name, tree.n_leaves, now and not state.trees), tree_scores(points, tree))
        for name, tree, now in trees
    ]
    if forest:
        size = state.trees or MANY_TREES
        names.append(texts.FOREST)
        rows.append(Row(texts.forest_row(size, bool(state.trees)), forest.scores(points, size)))
    if not len(points.y_new):
        return Comparison(rows, texts.NONE_HELD_OUT)
    # Until the forest has grown, there is no winner.
    best = leaders(row.scores.validation or 0 for row in rows) if forest else []
    return Comparison(rows, texts.best_on_new_points([names[at] for at in best]))
