from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from corta_el_plano.live.frame.markup import templates
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.moves import automatic
from tests.app.points import made_up

AUTOMATIC = automatic(shipped_points("plano"), "gini")


def noise(size, classes, seed=0):
    random = np.random.default_rng(seed)
    return automatic(made_up(random.random((size, 2)), random.integers(0, classes, size)), "gini")


def markup(partition, **options):
    macro = templates.get_template("plane/diagram/diagram.html").module.tree
    return macro(diagram.of_partition(partition), **options)


def elements(partition, **options):
    html = str(markup(partition, **options))
    for flag in ("data-own", "data-enlarge"):
        html = html.replace(flag, f'{flag}=""')
    return list(ElementTree.fromstring(html).iter())


def outline(card):
    return card.x - card.width / 2, card.x + card.width / 2, card.y, card.y + card.height


def overlap(one, other):
    return all(one[low] < other[low + 1] and other[low] < one[low + 1] for low in (0, 2))


@given(st.integers(0, 1000), st.integers(2, 90), st.integers(2, 6))
def test_cards_never_overlap_cross_a_branch_or_leave_the_picture(seed, size, classes):
    drawn = diagram.of_partition(noise(size, classes, seed))
    outlines = [outline(card) for card in drawn.cards]
    assert not any(overlap(*pair) for pair in combinations(outlines, 2))
    for left, right, top, bottom in outlines:
        assert 0 <= left < right <= drawn.width
        assert 0 <= top < bottom <= drawn.height
    for card in drawn.cards:
        for child in card.children:
            branch = (*sorted((card.x, child.x)), card.y + card.height, card.y + 2 * card.height)
            assert not any(overlap(branch, other) for other in outlines)


def test_the_automatic_tree_fits_a_phone_with_questions_of_twelve_pixels():
    drawn = diagram.of_partition(AUTOMATIC)
    questions = [card for card in drawn.cards if card.is_question]
    assert len(questions) == 8
    assert min(374 / drawn.width, 300 / drawn.height) * questions[0].type_size >= 12


def test_a_branch_is_as_thick_as_its_points_are_many():
    cards = diagram.of_partition(AUTOMATIC).cards
    sizes = [AUTOMATIC.tree.weight[card.node] for card in cards]
    assert np.corrcoef(sizes, [card.thickness for card in cards])[0, 1] > 0.999


def test_leaves_hold_few_points_and_count_many():
    leaves = [card for card in diagram.of_partition(AUTOMATIC).cards if card.is_leaf]
    dots = [code for leaf in leaves for code, path in leaf.dots for _ in range(path.count("M"))]
    assert sorted(dots) == [0] * 28 + [1] * 16

    many = automatic(made_up([[x, 0] for x in range(100)], [0] * 70 + [1] * 30), "gini")
    assert [card.detail for card in diagram.of_partition(many).cards] == ["", "70●", "30■"]


def test_a_huge_tree_folds_but_shows_the_selected_leaf():
    partition = noise(900, 2)
    deepest = max(partition.regions)
    drawn = diagram.of_partition(partition, diagram.path_to(partition.tree, deepest))
    assert len(drawn.cards) < 100 < len(partition.regions)
    assert deepest in [card.node for card in drawn.cards]


def test_python_lights_a_path_and_sends_a_point_down_it():
    way = AUTOMATIC.tree.path(np.array([9.0, 9.5]))
    parts = elements(AUTOMATIC, lit=way[-1], traveller=way[2])
    lit = [part for part in parts if "lit" in part.get("class", "").split()]
    assert [int(part.get("data-node")) for part in lit if part.get("data-node")] == way
    assert {int(part.get("data-to")) for part in lit if part.get("data-to")} == set(way[1:])
    [traveller] = [part for part in parts if part.get("data-traveller")]
    assert int(traveller.get("data-traveller")) == way[2]


def test_a_fault_in_one_drawing_does_not_spoil_the_next():
    before, broken = markup(AUTOMATIC), diagram.of_partition(AUTOMATIC)
    broken.cards[-1].counts = (1,) * 40
    with pytest.raises(IndexError):
        templates.get_template("plane/diagram/diagram.html").module.tree(broken)
    assert markup(AUTOMATIC) == before


def test_the_file_needs_nothing_else():
    picture = diagram.svg(AUTOMATIC)
    assert not any(word in picture for word in ("class=", "href", "var(", "data-node"))
    assert sum("¿" in text for text in ElementTree.fromstring(picture).itertext()) == 8
