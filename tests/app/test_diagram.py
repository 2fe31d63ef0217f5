from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from app.plane import diagram
from app.plane.moves import automatic
from tests.app.points import made_up


@given(st.integers(0, 1000), st.integers(4, 60))
def test_cards_never_overlap_or_leave_the_picture(seed, size):
    random = np.random.default_rng(seed)
    partition = automatic(made_up(random.random((size, 2)), random.integers(0, 3, size)), "gini")
    drawn = diagram.of_partition(partition)
    cards = sorted(drawn.cards, key=lambda card: (card.y, card.x))
    for card, following in pairwise(cards):
        assert card.y < following.y or card.x + card.width / 2 < following.x - following.width / 2
    assert all(card.width / 2 <= card.x <= drawn.width - card.width / 2 for card in cards)


def test_a_huge_tree_folds_but_shows_the_selected_leaf():
    random = np.random.default_rng(0)
    partition = automatic(made_up(random.random((900, 2)), random.integers(0, 2, 900)), "gini")
    deepest = max(partition.regions)
    drawn = diagram.of_partition(partition, diagram.path_to(partition.tree, deepest))
    assert len(drawn.cards) < 100 < len(partition.regions)
    assert deepest in [card.node for card in drawn.cards]
