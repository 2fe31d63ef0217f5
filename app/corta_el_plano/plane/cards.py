"""The nodes of a tree's diagram, with what a screen reader says of them."""

from collections.abc import Sequence

from corta_el_plano.common import phrases
from corta_el_plano.language import Words
from ensembles.drawing.cards import Card, class_leaf

__all__ = ["Card", "class_card", "question_card"]


def question_card(condition: str) -> Card:
    return Card(str(phrases.question(condition)))


def class_card(counts: Sequence[int], classes: Sequence[Words], roomy: bool, few: bool) -> Card:
    card = class_leaf(counts, [*map(str, classes)], roomy, few)
    # What is spoken starts with what is written, so that voice control finds the leaf.
    tally = f"({phrases.tally(counts, classes)})"
    card.spoken = " ".join(filter(None, (card.title, card.detail, tally)))
    return card
