"""A plane's tree, laid out for diagram.html. The browser spreads it out."""

from collections.abc import Sequence
from functools import partial

from corta_el_plano.language import Catalog, locale
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.plane.cards import Card, class_card, question_card
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet, remembered
from ensembles.drawing import layout
from ensembles.drawing.layout import (
    FEW_POINTS,
    FILE_ROW,
    MOST_NODES,
    ROOMY_LEAVES,
    ROW,
    Diagram,
)
from ensembles.tree import Tree

say = Catalog(__name__)

__all__ = ["Diagram", "as_file", "lay_out", "of_partition", "path_to", "svg"]

lay_out = partial(layout.lay_out, folded=lambda leaves: str(say("folded", leaves=leaves)))


def of_partition(
    partition: Partition, lit: Sequence[int] = (), most: int = MOST_NODES, row: int = ROW
) -> Diagram:
    tree, points = partition.tree, partition.points
    roomy, few = len(partition.regions) <= ROOMY_LEAVES, bool(tree.weight[0] <= FEW_POINTS)

    def describe(node: int) -> Card:
        if node not in partition.regions:
            return question_card(points.condition(tree.feature[node], tree.threshold[node]))
        region = partition.regions[node]
        leaf = _leaf(points.original, locale.current.get(), region.counts, roomy, few)
        spoken = str(say("leaf-spoken", number=region.number, leaf=leaf.spoken))
        return Card(leaf.title, leaf.detail, leaf.fill, leaf.ink, spoken, leaf.counts)

    drawn = lay_out(tree, describe, lit, most, row)
    limits = partition.boxes.reshape(-1, 4)
    for card in drawn.cards:
        card.box = limits[card.node].tolist()
    return drawn


@remembered(1024)
def _leaf(points: PointSet, _locale: str, counts: tuple[int, ...], roomy: bool, few: bool) -> Card:
    """To be copied, since a layout changes its cards."""
    return class_card(counts, points.classes, roomy, few)


def svg(partition: Partition) -> str:
    """The whole tree as a file, with nothing folded."""
    return as_file(of_partition(partition, most=partition.tree.n_nodes + 1, row=FILE_ROW))


def as_file(whole: Diagram) -> str:
    return templates.get_template("plane/diagram/tree.svg").render(diagram=whole).strip()


def path_to(tree: Tree, node: int) -> list[int]:
    path, right = [node], tree.right.tolist()
    while path[-1]:
        # A left child is odd, and its sibling comes next.
        path.append(right.index(path[-1] + path[-1] % 2))
    return path[::-1]
