import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensembles import DecisionTreeClassifier, DecisionTreeRegressor, RandomForestClassifier
from ensembles.regions import boxes, frontier, value_map, vote_map
from tests.ensembles.strategies import seeds, tables


@given(tables())
def test_leaves_tile_the_bounds_and_hold_their_rows(table):
    X, y = table
    tree = DecisionTreeClassifier().fit(X, y).tree_
    box = boxes(tree, [[-2, 10]] * X.shape[1])
    assert np.diff(box[tree.leaves()]).prod(axis=1).sum() == 12 ** X.shape[1]
    low, high = box[tree.apply(X)].transpose(2, 0, 1)
    assert ((low < X) & (high >= X)).all()


@given(tables(n_features=2), st.sampled_from(["soft", "hard"]), st.sampled_from([1, 8, 13]), seeds)
def test_painting_equals_predicting_each_cell(table, voting, resolution, seed):
    # Some thresholds fall outside these bounds, and at resolution 8 some fall on a cell's centre.
    model = RandomForestClassifier(5, max_depth=3, voting=voting, random_state=seed).fit(*table)
    steps = np.arange(resolution) + 0.5
    cells = np.stack(np.meshgrid(-1 + steps * 4 / resolution, steps * 8 / resolution), axis=-1)
    painted = vote_map(model.trees_, [[-1, 3], [0, 8]], resolution, voting)
    expected = 5 * model.predict_proba(cells.reshape(-1, 2)).reshape(resolution, resolution, -1)
    np.testing.assert_allclose(painted, expected, atol=1e-9)
    assert not np.signbit(painted).any()


def test_the_frontier_merges_straight_runs():
    segments = frontier([[0, 1, 1], [0, 1, 1], [0, 0, 0]], [[0, 3], [10, 40]])
    assert segments.tolist() == [[1, 10, 1, 30], [1, 30, 3, 30]]


def test_one_class_has_no_frontier():
    assert frontier(np.zeros((4, 4)), [[0, 1], [0, 1]]).shape == (0, 4)


@pytest.mark.parametrize("bounds", [[0, 1], [[0, 1]], [[0, 1], [1, 1]], [[0, 1], [0, np.inf]]])
def test_bad_bounds_are_refused(bounds):
    with pytest.raises(ValueError, match="bounds"):
        frontier([[0]], bounds)


def test_a_value_map_sums_the_leaves_of_regression_trees():
    X = np.array([[0.0, 0.0], [2.0, 0.0], [0.0, 2.0], [2.0, 2.0]])
    trees = [DecisionTreeRegressor().fit(X, y).tree_ for y in ([-1, 2, -1, 2], [0, 0, -5, -5])]
    assert value_map(trees, [[0, 2], [0, 2]], 2)[..., 0].tolist() == [[-1, 2], [-6, -3]]
