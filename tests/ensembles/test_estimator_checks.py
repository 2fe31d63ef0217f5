"""scikit-learn's own checks of an estimator, and the inputs that its tutorials pass."""

import pickle

import numpy as np
import pandas as pd
import pytest
import sklearn.ensemble
import sklearn.exceptions
from sklearn.base import clone
from sklearn.inspection import permutation_importance
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import ensembles as e
from tests.ensembles.datasets import moons
from tests.ensembles.released import samples

TREES = [e.DecisionTreeClassifier(), e.DecisionTreeRegressor()]
BAGGED = [
    e.BaggingClassifier(n_estimators=5),
    e.BaggingRegressor(n_estimators=5),
    e.RandomForestClassifier(5),
    e.RandomForestRegressor(5),
]
BOOSTED = [
    e.GradientBoostingClassifier(n_estimators=10),
    e.GradientBoostingRegressor(n_estimators=10),
    e.HistGradientBoostingClassifier(max_iter=10),
    e.HistGradientBoostingRegressor(max_iter=30),
]
DRAWN = {"check_sample_weight_equivalence_on_dense_data": "repeating rows changes what is drawn"}


@pytest.fixture(params=TREES + BAGGED + BOOSTED, ids=lambda model: type(model).__name__)
def model(request):
    return clone(request.param)


@pytest.mark.filterwarnings("ignore:Estimator .* does not inherit", "ignore:Skipping check")
def test_check_estimator(model):
    exempt = {} if hasattr(model, "get_depth") else DRAWN
    results = check_estimator(model, expected_failed_checks=exempt, on_fail=None)
    assert {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"} == {}
    assert sum(result["status"] == "passed" for result in results) > 45


def test_scikit_learns_tools_on_a_nullable_frame(model):
    X, y = moons()
    frame = pd.DataFrame({"a": X[:, 0], "b": (100 * X[:, 1]).round(), "c": X[:, 0] > 1})
    nullable, labels = frame.convert_dtypes(), pd.Series(y, dtype="Int64")
    model.set_params(random_state=0)
    expected = clone(model).fit(frame.to_numpy(float), y).predict(frame)
    assert (model.fit(nullable, labels).predict(nullable) == expected).all()
    assert permutation_importance(model, nullable, labels, random_state=0).importances_mean[1] > 0
    steps = make_pipeline(StandardScaler(), model)
    search = GridSearchCV(steps, {f"{steps.steps[1][0]}__random_state": [0]}, cv=2)
    scores = cross_val_score(steps, nullable, labels, cv=2)
    assert search.fit(nullable, labels).best_score_ == pytest.approx(scores.mean())


def test_a_nullable_gap_is_nan(model):
    X, y = moons()
    X = np.column_stack([X[:, 0], (10 * X[:, 1]).round(), X[:, 1] > 0])
    X[::7, 1] = X[::5, 2] = np.nan
    frame = pd.DataFrame(X, columns=["a", "b", "c"])
    frame = frame.astype({"a": "Float64", "b": "Int64", "c": "boolean"})
    assert frame.iloc[0, 1] is frame.iloc[0, 2] is pd.NA
    model.set_params(random_state=0)
    if isinstance(model, e.GradientBoostingClassifier | e.GradientBoostingRegressor):
        with pytest.raises(ValueError, match=r"NaN .* in column 'b'. Fill it in"):
            model.fit(frame, y)
    else:
        assert (model.fit(frame, y).predict(frame) == clone(model).fit(X, y).predict(X)).all()
    for kind in "Int64", "string", "boolean":
        with pytest.raises(ValueError, match=r"y contains .*missing"):
            model.fit([[0], [1]], pd.Series([1, None]).astype(kind))


@pytest.mark.parametrize("generator", [np.random.RandomState, np.random.default_rng])
def test_a_generator_is_a_seed_that_moves_on(generator):
    def trees(seed):
        return e.RandomForestClassifier(3, random_state=seed).fit(*moons()).trees_

    shared = generator(0)
    assert trees(shared) == trees(generator(0)) != trees(shared)


def test_an_argument_that_is_not_offered_is_named(model):
    with pytest.raises(TypeError, match="monotonic_cst"):
        type(model)(monotonic_cst=[1, 0])
    with pytest.raises(ValueError, match="warm_start"):
        model.set_params(warm_start=True)


def test_an_unfitted_models_error_is_of_both_libraries_and_pickles():
    with pytest.raises(e.NotFittedError) as caught:
        e.DecisionTreeClassifier().predict([[0]])
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), sklearn.exceptions.NotFittedError)


def test_a_released_pickle_has_the_defaults_of_newer_arguments():
    fresh = samples.fit_models()
    for name, old in pickle.loads(samples.PICKLES.read_bytes())["models"].items():
        assert repr(clone(old)) == repr(fresh[name])


def test_inside_scikit_learns_own_ensembles():
    members = [(str(n), e.DecisionTreeClassifier(max_depth=n)) for n in (2, 3)]
    for outer in (
        sklearn.ensemble.AdaBoostClassifier(members[0][1], n_estimators=10),
        sklearn.ensemble.VotingClassifier(members, voting="soft"),
        sklearn.ensemble.StackingClassifier(members, cv=2),
    ):
        assert outer.fit(*moons()).score(*moons(training=False)) > 0.8
