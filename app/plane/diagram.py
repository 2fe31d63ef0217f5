"""Lays a tree out for diagram.html, with its branches as close as they fit."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from app.common import palette
from app.common import texts as common
from app.live.markup import templates
from app.plane.partition import Partition
from ensembles.tree import Tree

# Lengths are pixels at the page's normal type size.
ROW = 58
_MOST_NODES = 81
_ROOMY_LEAVES = 5
_GAP = 8
_MARGIN = 4

Contour = list[tuple[float, float]]  # a branch's left and right edge on each of its rows


@dataclass
class Card:
    """One node as drawn. A leaf has a `detail`; a question has none."""

    title: str
    detail: str = ""
    fill: str = "#ffffff"
    ink: str = palette.INK
    spoken: str = ""
    node: int = 0
    is_leaf: bool = False
    x: float = 0
    y: float = 0
    children: list["Card"] = field(default_factory=list)

    @property
    def width(self) -> float:
        return round(max(7.6 * len(self.title), 6.6 * len(self.detail), 30) + 14)

    @property
    def height(self) -> float:
        return 44 if self.detail else 28


@dataclass(frozen=True)
class Diagram:
    cards: list[Card]  # parents first, leaves from left to right
    width: float
    height: float
    lit: Collection[int]


def lay_out(
    tree: Tree, describe: Callable[[int], Card], lit: Sequence[int] = (), most: int = _MOST_NODES
) -> Diagram:
    """`lit` is a path from the root to highlight. A huge tree folds its other deep branches."""
    opened = _questions_that_fit(tree, lit, most)
    cards: list[Card] = []
    pending: list[tuple[int, Card | None]] = [(0, None)]
    while pending:
        node, parent = pending.pop()
        is_leaf = bool(tree.feature[node] < 0)
        card = describe(node) if is_leaf or node in opened else _folded(tree, node)
        card.node, card.is_leaf = node, is_leaf
        card.y = parent.y + ROW if parent else _MARGIN
        cards.append(card)
        if parent:
            parent.children.append(card)
        if node in opened:
            pending += [(int(tree.right[node]), card), (int(tree.left[node]), card)]

    contour = _pack(cards, gap=4 * _GAP if tree.n_leaves <= 3 else _GAP)
    left, right = min(edges[0] for edges in contour), max(edges[1] for edges in contour)
    cards[0].x = _MARGIN - left
    for card in cards:
        for child in card.children:
            child.x += card.x
    height = max(card.y + card.height for card in cards) + _MARGIN
    return Diagram(cards, right - left + 2 * _MARGIN, height, frozenset(lit))


def of_partition(partition: Partition, lit: Sequence[int] = (), most: int = _MOST_NODES) -> Diagram:
    tree, points = partition.tree, partition.points

    def describe(node: int) -> Card:
        if node not in partition.regions:
            return Card(common.question(points.condition(tree.feature[node], tree.threshold[node])))
        card = class_card(partition.regions[node].counts, points.classes, tree.n_leaves)
        card.spoken = f"{common.region(partition.regions[node].number)}: {card.spoken}"
        return card

    return lay_out(tree, describe, lit, most)


def svg(partition: Partition) -> str:
    """The whole tree as a file, with nothing folded."""
    whole = of_partition(partition, most=partition.tree.n_nodes + 1)
    return templates.get_template("plane/tree.svg").render(diagram=whole).strip()


def class_card(counts: Sequence[int], classes: Sequence[str], leaves: int) -> Card:
    """A leaf that predicts a class. In a large tree, symbols stand in for the class names."""
    majority = list(counts).index(max(counts))
    style = palette.CLASSES[majority % len(palette.CLASSES)]
    title = f"{style.symbol} {common.shortened(classes[majority])}"
    # What is spoken starts with what is written, so that voice control finds the leaf.
    if leaves <= _ROOMY_LEAVES and sum(map(len, classes)) <= 20:
        detail = common.tally(counts, classes, " · ")
        spoken = f"{title} {detail}"
    else:
        marks = zip(counts, palette.CLASSES, strict=False)
        detail = " ".join(f"{amount}{own.symbol}" for amount, own in marks if amount)
        spoken = f"{title} {detail} ({common.tally(counts, classes)})"
    return Card(title, detail, style.wash, style.text, spoken)


def path_to(tree: Tree, node: int) -> list[int]:
    path = [node]
    while path[-1]:
        path.append(int(((tree.left == path[-1]) | (tree.right == path[-1])).argmax()))
    return path[::-1]


def _questions_that_fit(tree: Tree, lit: Sequence[int], most: int) -> set[int]:
    opened = {node for node in lit if tree.feature[node] >= 0}
    queue = [0]
    for node in queue:
        if tree.feature[node] >= 0 and (node in opened or 2 * len(opened) + 1 < most):
            opened.add(node)
            queue += [int(tree.left[node]), int(tree.right[node])]
    return opened


def _folded(tree: Tree, node: int) -> Card:
    branch = [node]
    for below in branch:
        if tree.feature[below] >= 0:
            branch += [int(tree.left[below]), int(tree.right[below])]
    return Card("…", common.folded_branch((len(branch) + 1) // 2), palette.PAPER)


def _pack(cards: list[Card], gap: float) -> Contour:
    """Set each card's x relative to its parent, and return the whole tree's contour."""
    contours: dict[int, Contour] = {}
    for card in reversed(cards):
        rows: Contour = []
        if card.children:
            yes, no = card.children
            first, second = contours.pop(yes.node), contours.pop(no.node)
            half = (max(a[1] - b[0] for a, b in zip(first, second, strict=False)) + gap) / 2
            yes.x, no.x = -half, half
            first = [(low - half, high - half) for low, high in first]
            second = [(low + half, high + half) for low, high in second]
            rows = [(a[0], b[1]) for a, b in zip(first, second, strict=False)]
            rows += first[len(rows) :] + second[len(rows) :]
        contours[card.node] = [(-card.width / 2, card.width / 2), *rows]
    return contours[0]
