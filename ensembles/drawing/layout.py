"""Lays a tree out, as small as it reads well."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from ensembles.drawing import palette
from ensembles.drawing.cards import PILL, SHAPES, Card
from ensembles.tree import Tree

# Lengths are pixels at the page's normal type size.
ROW = 2 * PILL
FILE_ROW = 3 * PILL  # nothing spreads a file out
_TRUNK = 18
_ANSWER = 19  # the room for «sí» or «no» beside a branch
_GAP = 5
_MARGIN = 4
MOST_NODES = 81
ROOMY_LEAVES = 4
FEW_POINTS = 60

# A branch's left and right edge on each band: one of nodes, one of the ways down, and so on.
Contour = list[tuple[float, float]]


@dataclass(frozen=True)
class Diagram:
    cards: list[Card]  # parents first, leaves from left to right
    width: float
    height: float
    lit: Collection[int]

    @property
    def shapes(self) -> list[str]:
        """A point of each class."""
        classes = max(len(card.counts) for card in self.cards)
        return [SHAPES[style.marker] for style in palette.CLASSES[:classes]]

    def way_to(self, node: int) -> list[Card]:
        """From the root. It is empty if the node is not drawn."""
        way: list[Card] = []
        for card in reversed(self.cards):
            if card.node == node or (way and any(child is way[-1] for child in card.children)):
                way.append(card)
        return way[::-1]


def lay_out(
    tree: Tree,
    describe: Callable[[int], Card],
    lit: Sequence[int] = (),
    most: int = MOST_NODES,
    row: int = ROW,
    *,
    folded: Callable[[int], str],
) -> Diagram:
    """`lit` is a path from the root to highlight. A huge tree folds its other deep branches,
    and `folded` says how many leaves one hides."""
    opened = _questions_that_fit(tree, lit, most)
    roomy = tree.n_leaves <= ROOMY_LEAVES
    shares = (tree.weight / (tree.weight[0] or 1)).tolist()
    cards: list[Card] = []
    pending: list[tuple[int, Card | None]] = [(0, None)]
    while pending:
        node, parent = pending.pop()
        is_leaf = bool(tree.feature[node] < 0)
        card = describe(node) if is_leaf or node in opened else _folded(tree, node, folded)
        card.node, card.is_leaf, card.is_question = node, is_leaf, node in opened
        card.thickness = round(2 + _TRUNK * shares[node], 1)
        card.y = parent.y + row if parent else _MARGIN
        card.measure(roomy)
        cards.append(card)
        if parent:
            parent.children.append(card)
        if node in opened:
            pending += [(int(tree.right[node]), card), (int(tree.left[node]), card)]

    leaves = [card for card in cards if card.is_leaf]
    if roomy:
        # A few leaves stand side by side on the floor, and are equally tall.
        floor, tallest = max(leaf.y for leaf in leaves), max(leaf.height for leaf in leaves)
        for leaf in leaves:
            leaf.height = tallest + floor - leaf.y
    contour = _pack(cards, row, gap=2 * _GAP if roomy else _GAP)
    if roomy:
        for leaf in leaves:
            leaf.y, leaf.height = floor, tallest

    left, right = min(edges[0] for edges in contour), max(edges[1] for edges in contour)
    cards[0].x = math.ceil(_MARGIN - left)
    for card in cards:
        for child in card.children:
            child.x += card.x
    height = max(card.y + card.height for card in cards) + _MARGIN
    return Diagram(cards, math.ceil(cards[0].x + right + _MARGIN), height, frozenset(lit))


def _questions_that_fit(tree: Tree, lit: Sequence[int], most: int) -> set[int]:
    opened = {node for node in lit if tree.feature[node] >= 0}
    queue = [0]
    for node in queue:
        if tree.feature[node] >= 0 and (node in opened or 2 * len(opened) + 1 < most):
            opened.add(node)
            queue += [int(tree.left[node]), int(tree.right[node])]
    return opened


def _folded(tree: Tree, node: int, words: Callable[[int], str]) -> Card:
    branch = [node]
    for below in branch:
        if tree.feature[below] >= 0:
            branch += [int(tree.left[below]), int(tree.right[below])]
    return Card("…", words((len(branch) + 1) // 2), palette.PAPER)


def _pack(cards: list[Card], row: int, gap: float) -> Contour:
    """Set each card's x relative to its parent, and return the whole tree's contour."""
    contours: dict[int, Contour] = {}
    for card in reversed(cards):
        own = (-card.width / 2, card.width / 2)
        if not card.children:
            whole_rows, rest = divmod(int(card.height) + 2, row)
            contours[card.node] = [own] * (2 * whole_rows + (2 if rest > PILL else 1))
            continue
        yes, no = card.children
        first, second = contours.pop(yes.node), contours.pop(no.node)
        half = math.ceil((max(a[1] - b[0] for a, b in zip(first, second, strict=False)) + gap) / 2)
        yes.x, no.x = -half, half
        first = [(low - half, high - half) for low, high in first]
        second = [(low + half, high + half) for low, high in second]
        bands = [(a[0], b[1]) for a, b in zip(first, second, strict=False)]
        bands += first[len(bands) :] + second[len(bands) :]
        ways = (yes.x - yes.thickness / 2 - _ANSWER, no.x + no.thickness / 2 + _ANSWER)
        contours[card.node] = [own, ways, *bands]
    return contours[0]
