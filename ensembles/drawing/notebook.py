"""A fitted tree as SVG. It speaks Spanish, like the app's diagram."""

from collections.abc import Iterator, Sequence
from html import escape

import numpy as np

from ensembles.drawing import palette
from ensembles.drawing.cards import Card, class_leaf, shortened
from ensembles.drawing.layout import FEW_POINTS, FILE_ROW, ROOMY_LEAVES, lay_out
from ensembles.tree import LEAF, Tree
from ensembles.tree.missing import TreeWithMissing


def tree_svg(tree: Tree, features: Sequence[str], classes: Sequence[str] | None) -> str:
    """With no `classes`, its leaves hold numbers. A huge tree folds its deep branches."""
    roomy = tree.n_leaves <= ROOMY_LEAVES
    few = bool(tree.weight[0] <= FEW_POINTS and not (tree.value % 1).any())

    def describe(node: int) -> Card:
        if tree.feature[node] != LEAF:
            name = shortened(features[tree.feature[node]], 24)
            if tree.threshold[node] == np.inf:
                return Card(f"¿{name} tiene dato?")
            takes_gaps = isinstance(tree, TreeWithMissing) and tree.missing_left[node]
            ending = " o falta" if takes_gaps else ""
            return Card(f"¿{name} ≤ {_number(tree.threshold[node], 7)}{ending}?")
        if classes is not None and len(classes) <= len(palette.CLASSES):
            counts = [int(c) if c % 1 == 0 else c for c in tree.value[node].tolist()]
            return class_leaf(counts, classes, roomy, few, _amount)
        # Numbers, or more classes than there are colours.
        said = (
            shortened(classes[tree.majority[node]], 14)
            if classes
            else _number(tree.value[node, 0], 4)
        )
        size = f"{_amount(tree.weight[node])} punto{'s' * int(tree.weight[node] != 1)}"
        return Card(said, size, palette.tint(palette.ACTION, 0.12))

    drawn = lay_out(tree, describe, row=FILE_ROW, folded=lambda leaves: f"{leaves} hojas")
    parts = [part for draw in (_branches, _card) for card in drawn.cards for part in draw(card)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawn.width} {drawn.height}" '
        f'width="{1.25 * drawn.width}" height="{1.25 * drawn.height}" font-size="13" '
        'font-family="system-ui, sans-serif" font-weight="700" text-anchor="middle" '
        f'fill="{palette.INK}" stroke-width="1.6"><title>Diagrama del árbol</title>'
        f'<path d="M0 0H{drawn.width}V{drawn.height}H0Z" fill="#ffffff"/>{"".join(parts)}</svg>'
    )


def _branches(card: Card) -> Iterator[str]:
    top = card.y + card.height - 1
    for child, answer, side in zip(card.children, ("sí", "no"), (-1, 1), strict=False):
        middle = (top + child.y) // 2
        way = f"M{card.x} {top}C{card.x} {middle} {child.x} {middle} {child.x} {child.y + 1}"
        yield f'<path d="{way}" fill="none" stroke="{palette.BRANCH}" '
        yield f'stroke-width="{child.thickness}"/>'
        beside = child.x + side * (child.thickness / 2 + 10)
        yield _text(answer, beside, child.y - 5, 11, palette.MUTED, 400)


def _card(card: Card) -> Iterator[str]:
    edge = palette.INK if card.is_question else "none" if card.is_leaf else palette.LINE
    yield f'<g transform="translate({card.x} {card.y})">'
    yield f'<rect x="{-card.width / 2}" width="{card.width}" height="{card.height}" '
    yield f'fill="{card.fill}" rx="{12 if card.is_question else 7}" stroke="{edge}"/>'
    yield _text(card.title, 0, 2 * card.type_size - 9, card.type_size, card.ink)
    if card.detail:
        yield _text(card.detail, 0, 3 * card.type_size - 6.5, 11, palette.INK, 400)
    scale = 1 if card.detail else card.dot_size
    for code, path in card.bar if card.detail else card.dots:
        yield f'<path d="{path}" fill="{palette.CLASSES[code].colour}" transform="scale({scale})"/>'
    yield "</g>"


def _text(words: str, x: float, y: float, size: int, colour: str, weight: int = 700) -> str:
    look = f'font-size="{size}" font-weight="{weight}" fill="{colour}"'
    return f'<text x="{x:g}" y="{y:g}" {look}>{escape(words)}</text>'


def _amount(value: float) -> str:
    return _number(value, 3)


def _number(value: float, digits: int) -> str:
    """That many significant digits, but never fewer than its whole part has."""
    digits = max(digits, len(f"{abs(value):.0f}"))
    text = np.format_float_positional(value + 0.0, digits, fractional=False, trim="-")
    return text.replace(".", ",").replace("-", "−")
