"""Early stopping, alone and inside the three boosted models."""

import numpy as np
import pytest
import sklearn.ensemble
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.model_selection import train_test_split

from ensembles import (
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    HistGradientBoostingClassifier,
    stopping_round,
)
from ensembles.boosting.stopping import none_beats_first
from tests.ensembles.datasets import moons, onda

STOPPING = {"learning_rate": 0.5, "n_iter_no_change": 3, "validation_fraction": 0.2}


@pytest.mark.parametrize(
    ("losses", "patience", "tol", "expected"),
    [
        ([], 1, 0, None),
        ([5, 4, 3, 2], 1, 0, None),
        ([5, 4, 4, 2], 1, 0, 3),
        ([5, 4, 3.9, 2], 1, 0.2, 3),
        ([5, 3, 4, 3.5, 4.5], 2, 0, 5),
        ([1, 2, 3], 3, 0, None),
    ],
)
def test_the_stopping_round(losses, patience, tol, expected):
    assert stopping_round(losses, patience, tol) == expected


def test_the_histogram_rule_compares_with_the_oldest_loss():
    assert stopping_round([5, 3, 4, 3.5, 4.5], 2, 0, none_beats_first) == 4


@pytest.mark.parametrize("patience", [1, 3, 6])
def test_the_stopping_round_is_scikit_learns(patience):
    X, y = onda()
    settings = {"learning_rate": 0.3, "max_depth": 1, "random_state": 0}
    Theirs = sklearn.ensemble.GradientBoostingRegressor
    stopped = Theirs(**settings, n_iter_no_change=patience, validation_fraction=0.25).fit(X, y)
    X_train, X_held, y_train, y_held = train_test_split(X, y, test_size=0.25, random_state=0)
    stages = Theirs(**settings).fit(X_train, y_train).staged_predict(X_held)
    losses = [np.mean((stage - y_held) ** 2) for stage in stages]
    assert stopping_round(losses, patience) == stopped.n_estimators_ < 100


@pytest.mark.parametrize("kind", [GradientBoostingRegressor, GradientBoostingClassifier])
def test_a_stopped_model_is_the_start_of_a_longer_one_on_the_other_rows(kind):
    X, y = moons()
    model = kind(**STOPPING, random_state=0).fit(X, y)
    held = np.isin(np.arange(len(y)), model.validation_rows_)
    longer = kind(learning_rate=0.5, n_estimators=40).fit(X[~held], y[~held])
    losses = list(longer.staged_loss(X[held], y[held]))
    assert held.sum() == 30
    assert model.n_estimators_ == stopping_round(losses, 3)
    assert model.trees_ == longer.trees_[: model.n_estimators_]
    assert_allclose(model.validation_losses_, losses[: model.n_estimators_])


def test_the_held_out_rows_are_stratified_and_follow_the_seed():
    X, y = np.arange(101).reshape(-1, 1), np.repeat([0, 1, 2], [80, 20, 1])
    model = GradientBoostingClassifier(n_estimators=1, **STOPPING)
    first, again, other = (
        clone(model).set_params(random_state=seed).fit(X, y).validation_rows_ for seed in (0, 0, 1)
    )
    assert np.bincount(y[first], minlength=3).tolist() == [16, 4, 0]
    assert first.tolist() == again.tolist() != other.tolist()


def test_too_few_rows_to_hold_any_out():
    with pytest.raises(ValueError, match="cannot hold out"):
        GradientBoostingClassifier(n_iter_no_change=2).fit([[0], [1]], [0, 1])


@pytest.mark.parametrize(
    ("n_rows", "early_stopping", "stops"),
    [(10_000, "auto", False), (10_001, "auto", True), (10_001, False, False), (200, True, True)],
)
def test_histogram_boosting_stops_by_itself_only_on_large_tables(n_rows, early_stopping, stops):
    X, y = np.zeros((n_rows, 1)), np.arange(n_rows) % 2
    model = HistGradientBoostingClassifier(
        max_iter=12, early_stopping=early_stopping, random_state=0
    ).fit(X, y)
    assert model.n_iter_ == (10 if stops else 12)
    assert len(model.validation_rows_) == (n_rows // 10 if stops else 0)


def test_histogram_boosting_stops_on_the_training_loss_where_scikit_learn_does():
    X, y = moons()
    settings = {"early_stopping": True, "validation_fraction": None, "tol": 0.05}
    ours = HistGradientBoostingClassifier(**settings).fit(X, y)
    theirs = sklearn.ensemble.HistGradientBoostingClassifier(**settings).fit(X, y)
    assert ours.n_iter_ == theirs.n_iter_ < 100
