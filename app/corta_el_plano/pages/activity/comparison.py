"""«Puntos nuevos»: the tree on show beside the others, each under a name of its own."""

from typing import NamedTuple

from corta_el_plano.common.ranking import leaders
from corta_el_plano.language import Catalog, Text, Words, sentences
from corta_el_plano.pages.activity.challenges import MANY_TREES
from corta_el_plano.plane.activity import Activity, last_hand_tree, own_cuts
from corta_el_plano.plane.forest import Forest
from corta_el_plano.plane.moves import automatic, build
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import Scores, tree_scores
from ensembles import Tree

say = Catalog(__name__)


class Row(NamedTuple):
    name: Text
    detail: Text
    scores: Scores


class Comparison(NamedTuple):
    rows: list[Row]
    remark: Words


def compare(points: PointSet, state: Activity, forest: Forest | None) -> Comparison:
    present, computer = build(points, state.done).tree, automatic(points, state.criterion).tree
    hand = last_hand_tree(points, state)
    is_hand = bool(own_cuts(points, state))
    is_computer = not is_hand and present == computer
    is_other = not (is_hand or is_computer)

    def row(name: Text, tree: Tree, is_present: bool) -> Row:
        detail = say("tree-detail", regions=tree.n_leaves, on_show=is_present and not state.trees)
        return Row(name, detail, tree_scores(points, tree))

    rows = [row(say("row-present"), present, True)] if is_other else []
    if hand:
        name = say("row-helped" if any(cut.helped for cut in hand) else "row-by-hand")
        rows.append(row(name, build(points, hand).tree, is_hand))
    name = say("row-from-scratch" if is_other and present.n_leaves > 1 else "row-automatic")
    rows.append(row(name, computer, is_computer))
    if forest:
        size = state.trees or MANY_TREES
        detail = say("forest-detail", trees=size, on_show=bool(state.trees))
        rows.append(Row(say("row-forest"), detail, forest.scores(points, size)))

    if not len(points.y_new):
        return Comparison(rows, say("none-held-out"))
    if forest is None:  # until it has grown, there is no winner
        return Comparison(rows, say("new-points-count"))
    best = [rows[at].name for at in leaders(each.scores.validation or 0 for each in rows)]
    winners = say("best-rows", count=len(best), names=best)
    return Comparison(rows, sentences(say("new-points-count"), winners))
