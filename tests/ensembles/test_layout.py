"""Blocks and narrow ranks save time and memory, and change no tree."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensembles import DecisionTreeClassifier, DecisionTreeRegressor, RandomForestClassifier
from ensembles.growth import layout
from tests.ensembles.strategies import criteria, tables


@given(tables(), criteria)
def test_searching_one_feature_at_a_time_changes_no_tree(table, criterion):
    def trees():
        forest = RandomForestClassifier(3, criterion=criterion, max_features=3, random_state=0)
        return forest.fit(*table).trees_, DecisionTreeRegressor().fit(*table).tree_

    in_one_block = trees()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layout, "BLOCK_SIZE", 1)
        assert trees() == in_one_block


@given(tables(), criteria, st.booleans())
def test_leaving_out_the_cuts_inside_a_stretch_of_one_class_changes_no_tree(table, criterion, gaps):
    X, y = table
    spread = X + np.random.default_rng(0).random(X.shape).round(1)  # a few values still repeat
    X = np.column_stack([X, spread, np.argsort(y, kind="stable"), spread + y[:, np.newaxis]])
    X[::4, -1] *= np.nan if gaps else 1

    def trees():
        return RandomForestClassifier(5, criterion=criterion, random_state=0).fit(X, y).trees_

    fewer_cuts, lay_out = trees(), layout.Table.lay_out
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layout.Table, "lay_out", lambda *given: lay_out(*given[:4]))
        assert trees() == fewer_cuts


@pytest.mark.parametrize("n_rows", [2**16, 2**16 + 1])
def test_the_highest_rank_fits(n_rows):
    x = np.arange(n_rows)
    tree = DecisionTreeClassifier().fit(x[:, np.newaxis], x == n_rows - 1).tree_
    assert (tree.n_leaves, tree.threshold[0]) == (2, n_rows - 1.5)


@pytest.mark.parametrize(
    ("model", "megabytes"),
    [
        (DecisionTreeClassifier(max_depth=1), 30),
        (RandomForestClassifier(30, max_depth=2, max_features=1, random_state=0), 80),
    ],
)
def test_a_wide_table_needs_little_memory(model, megabytes):
    rng = np.random.default_rng(0)
    X, y = rng.random((200, 5_000)), rng.integers(0, 4, 200)
    X[:, ::2] = 0  # constant columns make nodes draw again
    tracemalloc.start()
    try:
        model.fit(X, y)
        assert tracemalloc.get_traced_memory()[1] < megabytes * 1e6
    finally:
        tracemalloc.stop()
