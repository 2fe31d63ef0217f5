"""The diagram of a boosting round's tree, whose leaves hold numbers instead of classes."""

from collections.abc import Callable

from corta_el_plano.common import palette
from corta_el_plano.language import shared
from corta_el_plano.language.numbers import signed
from corta_el_plano.plane.cards import Card, question_card
from corta_el_plano.plane.diagram.diagram import Diagram, lay_out
from ensembles import Tree

_LEAF_FILL = palette.tint(palette.ACTION, 0.12)


def of_correction(tree: Tree, condition: Callable[[int, float], str]) -> Diagram:
    """`condition` words a cut, given its axis and threshold."""

    def describe(node: int) -> Card:
        if tree.feature[node] >= 0:
            return question_card(condition(tree.feature[node], tree.threshold[node]))
        size = str(shared("points", count=int(tree.weight[node])))
        return Card(signed(tree.value[node, 0]), size, _LEAF_FILL)

    return lay_out(tree, describe)
