"""Permutation importance."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn import inspection
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from ensembles import (
    DecisionTreeClassifier,
    NotFittedError,
    RandomForestClassifier,
    RandomForestRegressor,
    permutation_importance,
)
from ensembles.evaluation.partitions import shuffles
from ensembles.forest.shuffling import shuffled_votes
from ensembles.tree import stack
from ensembles.tree.missing import ready_for

X = np.random.default_rng(0).normal(size=(200, 3))
X.setflags(write=False)
y = (X[:, 0] > 0) & (X[:, 1] > -1)
TREE = DecisionTreeClassifier().fit(X, y)


def test_it_agrees_with_scikit_learn_up_to_the_shuffles():
    ours = permutation_importance(TREE, X, y, n_repeats=100, random_state=0)
    theirs = inspection.permutation_importance(TREE, X, y, n_repeats=100, random_state=0)
    assert ours.importances.shape == (3, 100)
    assert ours.importances_mean == pytest.approx(theirs.importances_mean, abs=0.015)
    assert ours.importances_std == pytest.approx(theirs.importances_std, abs=0.01)
    assert not ours.importances[2].any()


def test_a_column_gets_the_same_result_whatever_else_is_listed():
    every = permutation_importance(TREE, X, y, random_state=3).importances
    some = permutation_importance(TREE, X.tolist(), y, random_state=3, groups=[[1], 0]).importances
    assert np.array_equal(some, every[[1, 0]])


def test_a_group_moves_as_one_column():
    one_hot = np.eye(3)[np.arange(200) % 3]
    valid_rows = SimpleNamespace(score=lambda X, y: np.mean(X.sum(axis=1) == 1))
    result = permutation_importance(valid_rows, one_hot, y, random_state=0, groups=[[0, 1, 2], 0])
    assert result.importances_mean[0] == 0
    assert result.importances_mean[1] > 0.3


def test_a_pipeline_gets_its_data_frame():
    frame = pd.DataFrame({"sex": np.where(y, "f", "m"), "port": "S"}, index=range(200, 0, -1))
    model = make_pipeline(OneHotEncoder(sparse_output=False), DecisionTreeClassifier())
    sex, port = permutation_importance(
        model.fit(frame, y), frame, y, random_state=0
    ).importances_mean
    assert sex > 0.3
    assert port == 0


@pytest.mark.parametrize(
    "bad", [{"n_repeats": 0}, *({"groups": g} for g in ([], [[]], [3], [[0, -1]], ["age"]))]
)
def test_a_bad_argument_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        permutation_importance(TREE, X, y, **bad)


def test_the_model_must_be_fitted():
    with pytest.raises(NotFittedError):
        permutation_importance(DecisionTreeClassifier(), X, y)


@pytest.mark.parametrize("kind", [RandomForestClassifier, RandomForestRegressor])
@pytest.mark.parametrize("has_gaps", [False, True])
@pytest.mark.parametrize("columns", [[0], [1, 2], [3]])
def test_setting_out_from_the_first_shuffled_question_gives_the_same_vote(kind, has_gaps, columns):
    rows = np.column_stack([X, np.zeros(len(X))])  # no tree asks about the last column
    forest, orders = kind(7, random_state=0).fit(rows[:120], y[:120]), shuffles(len(X), 3, 0)
    rows[::5, :2] *= np.nan if has_gaps else 1
    voting = getattr(forest, "voting", None)
    votes = shuffled_votes(*stack(ready_for(rows, forest.trees_)), rows, voting, columns, orders)
    for order, vote in zip(orders, votes, strict=True):
        moved = rows.copy()
        moved[:, columns] = rows[order][:, columns]
        expected = forest.predict_proba(moved) if voting else forest.predict(moved)[:, None]
        assert vote == pytest.approx(expected, abs=1e-12)
