"""Fitting in steps gives exactly what one `fit` gives."""

import numpy as np
import pytest

from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import finish
from ensembles import (
    BaggingClassifier,
    GradientBoostingClassifier,
    HistGradientBoostingClassifier,
    RandomForestClassifier,
)


@pytest.fixture(params=[(0, 1), (0, 2, 5)], ids=["two classes", "three classes"])
def rows(request, monkeypatch):
    monkeypatch.setattr(fitting, "STEP_COST", 1.5)
    draw = np.random.default_rng(0)
    return draw.random((80, 4)), draw.choice(request.param, 80), draw.random((50, 4))


@pytest.mark.parametrize(
    "model",
    [
        RandomForestClassifier(12, random_state=3),
        RandomForestClassifier(12, random_state=2**64 - 1, voting="hard", feature_draw="tree"),
        BaggingClassifier(n_estimators=12, random_state=0),
    ],
)
def test_a_forest(model, rows):
    X, y, X_new = rows
    assert len(list(fitting._forest_ranges(model, X, y))) > 1
    joined = finish(fitting.grow(model, X, y))
    answers = finish(fitting.vote(model, X, y, X_new, range(1, 13)))
    model.fit(X, y)
    assert np.array_equal(answers, list(model.staged_predict_proba(X_new)))
    assert np.array_equal(joined.predict_proba(X_new), model.predict_proba(X_new))
    assert np.array_equal(joined.estimators_samples_, model.estimators_samples_)
    assert np.array_equal(joined.feature_importances_, model.feature_importances_)


@pytest.mark.parametrize(
    "model",
    [
        GradientBoostingClassifier(n_estimators=12),
        GradientBoostingClassifier(n_estimators=12, leaf_values="mean", learning_rate=1),
        HistGradientBoostingClassifier(max_iter=12, min_samples_leaf=5),
    ],
)
def test_boosting(model, rows):
    X, y, X_new = rows
    fitted = finish(fitting.boost(model, X, y, X_new, range(1, 13), keeps_trees=True))
    model.fit(X, y)
    assert np.array_equal(fitted.answers, list(model.staged_predict(X_new)))
    for stepped, whole in zip(fitted.trees[-1], model.trees_[-1], strict=True):
        assert np.array_equal(stepped.value, whole.value)
