import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensembles import DecisionTreeClassifier, Tree, best_split, gain_curve
from ensembles.growth.grow import grow_on
from tests.ensembles.datasets import plano
from tests.ensembles.strategies import criteria, tables

X = np.array([[1.0, 1], [2, 4], [3, 2], [4, 3]])
y = np.array([0, 1, 1, 2])
ROOT = Tree.single_leaf(y, 3)
ONE_CUT = ROOT.cut(0, 0, 2.0, X, y)
TWO_CUTS = ONE_CUT.cut(1, 1, 2.5, X, y)


def test_a_cut_appends_two_leaves_to_a_new_tree():
    assert TWO_CUTS.value.tolist() == [[1, 2, 1], [1, 1, 0], [0, 1, 1], [1, 0, 0], [0, 1, 0]]
    assert (TWO_CUTS.leaves(), TWO_CUTS.n_leaves, TWO_CUTS.depth) == ([3, 4, 2], 3, 2)
    assert (ROOT.leaves(), ROOT.n_leaves, ROOT.depth) == ([0], 1, 0)


def test_an_uncut_tree_reads_no_column():
    assert Tree.single_leaf([0, 1, 1], 2).predict(np.empty((2, 0))).tolist() == [1, 1]


def test_no_rows_reach_no_leaves():
    assert TWO_CUTS.apply([]).tolist() == []


@pytest.mark.parametrize("rows", [[[2.0], [1.0]], [2.0, 1.0]])
def test_rows_that_lack_a_feature_are_refused(rows):
    with pytest.raises(ValueError, match="asks about feature 1"):
        TWO_CUTS.apply(rows)


def test_a_value_equal_to_the_threshold_goes_left():
    assert TWO_CUTS.apply([[2, 2.5]]).tolist() == [3]
    assert TWO_CUTS.path([2, 2.5]) == [0, 1, 3]


def test_a_tied_leaf_predicts_the_lowest_class():
    assert ONE_CUT.predict(X).tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("cut", "cause"),
    [
        ((0, 0, 1.5), "not a leaf"),
        ((-1, 0, 3.5), "not a leaf"),
        ((3, 0, 3.5), "not a leaf"),
        ((1, 2, 1.5), "columns"),
        ((1, 0, 3.5), "empty"),
        ((1, 0, np.nan), "empty"),
    ],
)
def test_a_bad_cut_is_refused(cut, cause):
    with pytest.raises(ValueError, match=cause):
        ONE_CUT.cut(*cut, X, y)


def test_a_tree_is_a_value_that_cannot_change():
    copy = pickle.loads(pickle.dumps(TWO_CUTS))
    assert len({copy, TWO_CUTS, ONE_CUT, ROOT.cut(0, 0, 2.1, X, y)}) == 3
    with pytest.raises(ValueError, match="read-only"):
        copy.threshold[0] = 0


def test_first_cuts_goes_back_in_time():
    assert [TWO_CUTS.first_cuts(k) for k in range(4)] == [ROOT, ONE_CUT, TWO_CUTS, TWO_CUTS]


def test_the_activitys_automatic_tree_has_nine_pure_regions():
    X, y = plano()
    tree = grow_on(Tree.single_leaf(y, 2), X, y)
    assert tree.n_leaves == 9
    assert (tree.predict(X) == y).all()
    assert tree == DecisionTreeClassifier().fit(X, y).tree_


@given(tables(), criteria, st.data())
def test_growing_on_makes_each_leafs_best_cut_in_turn(table, criterion, data):
    X, y = table
    tree = Tree.single_leaf(y, y.max() + 1)
    for _ in range(3):
        leaf = data.draw(st.sampled_from(tree.leaves()))
        inside = tree.apply(X) == leaf
        if thresholds := gain_curve(X[inside, 0], y[inside]).thresholds.tolist():
            tree = tree.cut(leaf, 0, data.draw(st.sampled_from(thresholds)), X, y)

    grown = grow_on(tree, X, y, criterion)
    while tree.n_nodes < grown.n_nodes:
        leaf = grown.left.tolist().index(tree.n_nodes)
        inside = tree.apply(X) == leaf
        assert len(set(y[inside])) > 1
        split = best_split(X[inside], y[inside], criterion)
        tree = tree.cut(leaf, split.feature, split.threshold, X, y)
        assert tree == grown.first_cuts(tree.n_leaves - 1)
    assert tree == grown
    for leaf in grown.leaves():
        inside = grown.apply(X) == leaf
        assert len(set(y[inside])) == 1 or len(np.unique(X[inside], axis=0)) == 1
