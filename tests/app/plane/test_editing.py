from dataclasses import replace
from itertools import compress

import numpy as np
import pytest

from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.cutter import handles
from corta_el_plano.plane.cutter.drag import Drag
from corta_el_plano.plane.datasets import SHIPPED, shipped_points
from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.moves import Cut, Grow, Shift, build
from corta_el_plano.plane.trials import shifts
from ensembles.tree import Tree
from tests.app.plane.messages import about, messages, refusal

POINTS = shipped_points("plano")
THREE_CUTS = Activity(moves=(Cut(0, 0, 5.0), Cut(2, 0, 7.0), Cut(4, 1, 5.0)))


def tree_of(state):
    return build(POINTS, state.done).tree


def questions(tree):
    return [(tree.feature[node], tree.threshold[node]) for node in cuts_in_order(tree)]


def test_a_moved_cut_keeps_those_beneath_and_is_one_step():
    state, message = cutting.shift(POINTS, THREE_CUTS, 0, 3.62)
    assert questions(tree_of(state)) == [(0, 3.6), (0, 7.0), (1, 5.0)]
    assert messages(message) == {"cut-moved": {"condition": "x ≤ 3,6", "gain": about(0.137)}}
    assert tree_of(cutting.undo(POINTS, state)[0]) == tree_of(THREE_CUTS)


def test_a_cut_left_with_an_empty_side_gives_its_place_to_the_other():
    state, message = cutting.shift(POINTS, THREE_CUTS, 0, 7.5)
    assert tree_of(state) == build(POINTS, (Cut(0, 0, 7.5), Cut(2, 1, 5.0))).tree
    assert messages(message)["cuts-lost"] == {"cuts": 1}


def test_a_cut_stops_before_its_own_side_is_empty():
    assert tree_of(cutting.shift(POINTS, THREE_CUTS, 0, -4)[0]).threshold[0] == POINTS.X[:, 0].min()


def test_a_cut_released_where_it_was_is_no_move():
    state, _ = cutting.grow(POINTS, Activity())
    for node in cuts_in_order(tree := tree_of(state)):
        assert cutting.shift(POINTS, state, node, round(tree.threshold[node], 2))[0] == state


def test_a_removed_cut_takes_its_subtree():
    state, message = cutting.remove(POINTS, THREE_CUTS, 2)
    assert (questions(tree_of(state)), state.selected) == ([(0, 5.0)], 2)
    assert messages(message) == {"cut-removed": {"condition": "x ≤ 7,0", "beneath": 1}}
    assert "no-such-cut" in refusal(cutting.remove, POINTS, state, 2)


@pytest.mark.parametrize("key", SHIPPED)
def test_what_is_announced_is_what_a_shift_does(key):
    points, moves = shipped_points(key), (Grow("gini", 12),)
    partition = build(points, moves)
    before = partition.tree
    for node in cuts_in_order(before):
        options = shifts(partition, node, "gini")
        beneath, losses = Drag(partition, node, options).lost()
        for place, goes in list(zip(options.trials.thresholds, losses, strict=True))[::9]:
            lost = set(compress(beneath, goes))
            after = build(points, (*moves, Shift(node, float(place)))).tree
            assert questions(after) == [
                (before.feature[cut], place if cut == node else before.threshold[cut])
                for cut in cuts_in_order(before)
                if cut not in lost
            ]
            again = Tree.single_leaf(points.y, len(points.classes))
            for cut in cuts_in_order(after):
                again = again.cut(cut, after.feature[cut], after.threshold[cut], points.X, points.y)
            assert again == after
            assert np.all(after.weight > 0)


def test_a_tree_deeper_than_pythons_stack_keeps_its_handles():
    rows = 1100
    along = np.column_stack([np.linspace(0.1, 9.9, rows), np.full(rows, 5.0)])
    points = replace(POINTS, X=along, y=np.arange(rows) % 2, step=None)
    state = Activity(moves=(Grow("gini"),))
    partition = build(points, state.done)
    assert partition.tree.depth == rows - 1
    first, again = (handles.for_cutter(partition, state, blind=False) for _ in range(2))
    assert first == again
