"""The fast code gives the answers of `textbook`, with which it shares no code."""

import ast
import inspect

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensembles import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    GradientBoostingRegressor,
    RandomForestClassifier,
    best_split,
    gain,
    gain_curve,
    textbook,
)
from ensembles.growth.splits import side_counts
from ensembles.tree import LEAF
from tests.ensembles.datasets import onda, plano
from tests.ensembles.strategies import criteria, limits, seeds, tables


def outline(tree, node=0):
    """Either kind of tree as (feature, threshold, left, right). A leaf is its number of rows."""
    if isinstance(tree, textbook.Leaf):
        return tree.n_rows
    if isinstance(tree, textbook.Branch):
        return tree.cut.feature, tree.cut.threshold, outline(tree.left), outline(tree.right)
    if tree.feature[node] == LEAF:
        return tree.weight[node]
    sides = outline(tree, tree.left[node]), outline(tree, tree.right[node])
    return tree.feature[node], tree.threshold[node], *sides


def near(X):
    """The rows themselves, and rows that fall on thresholds."""
    return np.vstack([X, X + 0.25])


def test_it_imports_nothing_from_the_package():
    nodes = ast.walk(ast.parse(inspect.getsource(textbook)))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert not [line for line in imports if "ensembles" in line or "from ." in line]


@given(tables(), criteria)
def test_the_best_cut(table, criterion):
    split = best_split(*table, criterion)
    cut = textbook.best_cut(*table, getattr(textbook, criterion))
    assert split is None if cut is None else vars(split) == pytest.approx(vars(cut))


@given(tables(n_features=1), criteria)
def test_every_gain(table, criterion):
    X, y = table
    curve = gain_curve(X[:, 0], y, criterion)
    cuts = list(textbook.all_cuts(X, y, getattr(textbook, criterion)))
    assert curve.thresholds.tolist() == [cut.threshold for cut in cuts]
    assert curve.gains == pytest.approx([cut.gain for cut in cuts])
    sides = side_counts(X[:, 0], y, curve.thresholds, y.max() + 1)
    assert gain(*sides, criterion) == pytest.approx(curve.gains)


@given(tables(), criteria, limits)
def test_a_tree_for_classes(table, criterion, limits):
    X, y = table[0], np.array(list("abcdef"))[table[1]]
    fast = DecisionTreeClassifier(criterion=criterion, **limits).fit(X, y)
    plain = textbook.grow_tree(X, y, getattr(textbook, criterion), **limits)
    assert outline(fast.tree_) == outline(plain)
    assert fast.predict(near(X)).tolist() == textbook.predict_tree(plain, near(X)).tolist()


@given(tables(), limits, st.sampled_from([(1, 0), (1e-30, 0), (1e200, 0), (1, 1e6)]))
def test_a_tree_for_numbers_in_any_unit(table, limits, unit):
    (X, y), (scale, offset) = table, unit
    fast = DecisionTreeRegressor(**limits).fit(X, y * scale + offset)
    plain = textbook.grow_tree(X, y, textbook.variance, np.mean, **limits)
    assert outline(fast.tree_) == outline(plain)
    in_first_unit = (fast.predict(near(X)) - offset) / scale
    assert in_first_unit == pytest.approx(textbook.predict_tree(plain, near(X)), abs=1e-8)


@given(tables(), criteria, seeds)
def test_bagging(table, criterion, seed):
    X, y = table
    fast = RandomForestClassifier(
        4, criterion=criterion, max_features=None, voting="hard", random_state=seed
    ).fit(X, y)
    plain = textbook.fit_bagging(X, y, fast.estimators_samples_, getattr(textbook, criterion))
    assert list(map(outline, fast.trees_)) == list(map(outline, plain))
    assert fast.predict(near(X)).tolist() == textbook.predict_bagging(plain, near(X)).tolist()


def test_its_own_samples_leave_out_about_a_third_of_the_rows():
    samples = textbook.draw_samples(1000, n_trees=5, seed=0)
    assert samples.shape == (5, 1000)
    assert [len(set(rows)) for rows in samples] == pytest.approx([632] * 5, abs=40)
    assert np.array_equal(samples, textbook.draw_samples(1000, n_trees=5, seed=0))


@pytest.mark.parametrize("data", [onda, plano])
@pytest.mark.parametrize(("rate", "depth"), [(0.1, 3), (1.0, 1), (0.5, 2)])
def test_boosting(data, rate, depth):
    X, y = data()
    fast = GradientBoostingRegressor(n_estimators=8, learning_rate=rate, max_depth=depth).fit(X, y)
    plain = textbook.fit_boosting(X, y, 8, rate, depth)
    assert fast.predict(near(X)) == pytest.approx(textbook.predict_boosting(plain, near(X)))
