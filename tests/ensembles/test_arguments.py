"""Limits, pruning, weights and samples mean what they mean in scikit-learn."""

import pickle

import numpy as np
import pytest
import sklearn.ensemble
import sklearn.tree
from numpy.testing import assert_allclose

import ensembles

# Some tests use one column, LINE: between columns, scikit-learn breaks ties at random.
DICE = np.random.default_rng(0)
X = DICE.normal(size=(240, 3)).astype(np.float32).astype(float)
NUMBER = X[:, 0] + X[:, 1] ** 2 + DICE.normal(size=240)
CLASS = np.digitize(NUMBER, [0, 2])
WEIGHTS = DICE.uniform(0.2, 3, 240)
LINE = X[:, :1]

LIMITS = [
    {"min_samples_split": 40},
    {"min_samples_split": 0.3},
    {"min_weight_fraction_leaf": 0.07},
    {"max_leaf_nodes": 7},
    {"max_leaf_nodes": 9, "max_depth": 4},
    {"min_impurity_decrease": 0.008},
    {"ccp_alpha": 0.012},
    {"ccp_alpha": 0.01, "max_leaf_nodes": 12, "min_impurity_decrease": 0.004},
]


def both(name, rows=X, weights=None, **arguments):
    theirs = getattr(sklearn.tree if "Tree" in name else sklearn.ensemble, name)
    y = CLASS if "Classifier" in name else NUMBER
    return [
        kind(random_state=0, **arguments).fit(rows, y, weights)
        for kind in (getattr(ensembles, name), theirs)
    ]


def assert_same_answers(ours, theirs, rows=X, tolerance=1e-9):
    method = "predict_proba" if hasattr(ours, "classes_") else "predict"
    assert_allclose(getattr(ours, method)(rows), getattr(theirs, method)(rows), atol=tolerance)


@pytest.mark.parametrize("limits", LIMITS, ids=str)
@pytest.mark.parametrize("weights", [None, WEIGHTS], ids=["plain", "weighted"])
@pytest.mark.parametrize("name", ["DecisionTreeClassifier", "DecisionTreeRegressor"])
def test_a_trees_limits(name, weights, limits):
    ours, theirs = both(name, LINE, weights, **limits)
    assert_same_answers(ours, theirs, LINE)
    assert 1 < ours.get_n_leaves() == theirs.get_n_leaves()


@pytest.mark.parametrize("limits", LIMITS, ids=str)
def test_the_limits_reach_forests_and_boosting(limits):
    forests = both("RandomForestRegressor", X, WEIGHTS, n_estimators=2, bootstrap=False, **limits)
    assert_same_answers(*forests)
    assert_same_answers(*both("GradientBoostingRegressor", X, WEIGHTS, n_estimators=4, **limits))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("DecisionTreeClassifier", {"criterion": "log_loss", "max_depth": 3}),
        ("DecisionTreeClassifier", {"class_weight": "balanced", "max_depth": 3}),
        ("DecisionTreeClassifier", {"class_weight": {0: 5, 2: 0.5}, "max_depth": 3}),
        (
            "RandomForestClassifier",
            {"class_weight": {1: 3}, "bootstrap": False, "max_features": None, "max_depth": 3},
        ),
        *(
            (
                "RandomForestClassifier",
                {"class_weight": preset, "bootstrap": False, "max_features": None, "max_depth": 3},
            )
            for preset in ("balanced", "balanced_subsample")
        ),
        ("GradientBoostingClassifier", {"n_estimators": 5, "max_depth": 2}),
        ("HistGradientBoostingClassifier", {"max_iter": 5, "class_weight": {0: 4}}),
        ("HistGradientBoostingClassifier", {"max_iter": 5, "class_weight": "balanced"}),
    ],
)
def test_weights(name, arguments):
    ours, theirs = both(name, X, WEIGHTS, **arguments)
    assert_same_answers(ours, theirs, tolerance=1e-6)
    assert ours.score(X, CLASS, sample_weight=WEIGHTS) == pytest.approx(
        theirs.score(X, CLASS, sample_weight=WEIGHTS)
    )


def test_a_balanced_forest_draws_each_class_equally_often_whatever_its_rows_weigh():
    y = np.arange(400) % 2
    forest = ensembles.RandomForestClassifier(class_weight="balanced", random_state=0)
    forest.fit(np.zeros((400, 1)), y, sample_weight=np.where(y, 20, 1))
    assert forest.predict_proba([[0]])[0] == pytest.approx([0.5, 0.5], abs=0.02)


def test_weights_of_very_different_sizes_still_separate_every_row():
    tree = ensembles.DecisionTreeClassifier().fit(X, CLASS, sample_weight=WEIGHTS**20)
    assert not tree.tree_.impurity[tree.apply(X)].any()


@pytest.mark.parametrize("name", ["DecisionTreeClassifier", "DecisionTreeRegressor"])
def test_the_pruning_path(name):
    y, models = CLASS if "Classifier" in name else NUMBER, both(name, LINE, max_depth=6)
    ours, theirs = (m.cost_complexity_pruning_path(LINE, y, sample_weight=WEIGHTS) for m in models)

    def steps(path):
        """Branches that tie may go in either order: keep the last entry of each alpha."""
        last = np.diff(path.ccp_alphas, append=np.inf) > 1e-12
        return np.column_stack([path.ccp_alphas, path["impurities"]])[last]

    assert_allclose(steps(ours), steps(theirs), atol=1e-12)
    for alpha, left in steps(ours):
        tree = models[0].set_params(ccp_alpha=alpha).fit(LINE, y, sample_weight=WEIGHTS).tree_
        assert (tree.impurity * tree.weight)[tree.leaves()].sum() == pytest.approx(
            left * WEIGHTS.sum()
        )
    assert tree.node_count == 1


@pytest.mark.parametrize("weights", [None, WEIGHTS * (WEIGHTS > 0.5)], ids=["plain", "weighted"])
@pytest.mark.parametrize("name", ["DecisionTreeClassifier", "DecisionTreeRegressor"])
def test_paths_and_the_arrays_of_a_tree(name, weights):
    ours, theirs = both(name, X, weights, max_depth=3, min_samples_leaf=10)
    mine, other = pickle.loads(pickle.dumps(ours.tree_)), theirs.tree_
    assert (mine.node_count, mine.max_depth) == (other.node_count, other.max_depth)
    # The two number their nodes differently, but a row visits the same ones in the same order.
    paths, expected = ours.decision_path(X), theirs.decision_path(X)
    assert (paths.indptr == expected.indptr).all()
    assert paths.toarray()[0].nonzero()[0].tolist() == ours.path(X[0])
    for array in "impurity", "n_node_samples", "weighted_n_node_samples":
        found = getattr(mine, array)[paths.indices]
        assert_allclose(found, getattr(other, array)[expected.indices], atol=1e-12)
    depths = mine.compute_node_depths()[paths.indices]
    assert (depths == other.compute_node_depths()[expected.indices]).all()
    assert (mine.children_left[ours.apply(X)] == -1).all()
    assert {mine.children_left[0], mine.children_right[0]} == {1, 2}


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("RandomForestClassifier", {"bootstrap": False, "max_features": None, "max_depth": 3}),
        ("RandomForestRegressor", {"bootstrap": False, "ccp_alpha": 0.05}),
        ("GradientBoostingClassifier", {"max_depth": 2}),
        ("GradientBoostingRegressor", {"max_leaf_nodes": 5}),
    ],
)
def test_an_ensembles_trees_read_like_single_ones(name, arguments):
    members = [np.array(m.estimators_) for m in both(name, X, WEIGHTS, n_estimators=2, **arguments)]
    assert members[0].shape == members[1].shape
    for ours, theirs in zip(members[0].flat, members[1].flat, strict=True):
        assert_same_answers(ours, theirs)
        visits = ours.decision_path(X).indices, theirs.decision_path(X).indices
        for array in "impurity", "n_node_samples":
            found, expected = getattr(ours.tree_, array), getattr(theirs.tree_, array)
            assert_allclose(found[visits[0]], expected[visits[1]], atol=1e-12)


def test_a_row_drawn_twice_is_one_of_n_node_samples():
    for forest in both("RandomForestClassifier", n_estimators=1):
        (member,), (drawn,) = forest.estimators_, forest.estimators_samples_
        visits = member.decision_path(X[np.unique(drawn)]).toarray()
        assert (member.tree_.n_node_samples == visits.sum(axis=0)).all()


def test_a_forests_paths_end_in_its_leaves():
    forest = ensembles.RandomForestClassifier(3, random_state=0).fit(X, CLASS)
    paths, starts = forest.decision_path(X)
    assert paths.shape == (len(X), starts[-1])
    assert np.take_along_axis(paths.toarray(), forest.apply(X) + starts[:-1], axis=1).all()


@pytest.mark.parametrize(
    ("name", "weights", "arguments"),
    [
        ("RandomForestClassifier", None, {"max_samples": 0.33}),
        ("RandomForestClassifier", None, {"class_weight": {0: 6}}),
        ("RandomForestClassifier", None, {"class_weight": "balanced_subsample"}),
        ("RandomForestRegressor", 1.0 + CLASS**2, {"max_samples": 0.5}),
        ("BaggingClassifier", None, {"max_samples": 50, "bootstrap": False}),
        ("BaggingClassifier", 1.0 * CLASS, {"max_samples": 50, "bootstrap": False}),
        ("BaggingRegressor", 1.0 * CLASS, {}),
    ],
)
def test_samples_have_the_same_size_and_mix(name, weights, arguments):
    def summary(model):
        drawn = np.array(model.estimators_samples_)
        different = np.mean([len(set(sample)) for sample in drawn]) / drawn.shape[1]
        roots = np.mean([tree.tree_.value[0].ravel() for tree in model.estimators_], axis=0)
        mix = np.bincount(CLASS[drawn].ravel()) / drawn.size
        return drawn.shape, [different, *mix, *(roots / roots.sum())]

    ours, theirs = map(summary, both(name, LINE, weights, n_estimators=40, **arguments))
    assert ours[0] == theirs[0]
    assert_allclose(ours[1], theirs[1], atol=0.04)


def test_out_of_bag_on_small_samples_and_any_number_of_jobs():
    arguments = {"n_estimators": 200, "oob_score": True, "max_samples": 60}
    ours, theirs = both("RandomForestRegressor", **arguments)
    assert ours.oob_score_ == pytest.approx(theirs.oob_score_, abs=0.03)
    trees = ours.trees_
    assert ours.set_params(n_jobs=-1).fit(X, NUMBER).trees_ == trees


@pytest.mark.parametrize("name", ["GradientBoostingClassifier", "GradientBoostingRegressor"])
def test_a_subsample_is_drawn_again_each_round(name):
    ours, theirs = both(name, n_estimators=30, subsample=0.33, max_features=2)
    size = theirs.estimators_[0, 0].tree_.weighted_n_node_samples[0]
    assert {tree.weight[0] for trees in ours.trees_ for tree in trees} == {size}
    y = CLASS if "Classifier" in name else NUMBER
    assert ours.score(X, y) == pytest.approx(theirs.score(X, y), abs=0.05)
    trees = ours.trees_
    assert ours.set_params(n_estimators=3).fit(X, y).trees_ == trees[:3]
    still = ours.set_params(learning_rate=0).fit(X, y).trees_
    assert len({round_[0].value[0, 0] for round_ in still}) > 1


@pytest.mark.parametrize(
    ("kind", "arguments"),
    [
        (ensembles.RandomForestClassifier, {"min_samples_split": 1}),
        (ensembles.RandomForestClassifier, {"max_leaf_nodes": 1}),
        (ensembles.RandomForestClassifier, {"min_impurity_decrease": -1}),
        (ensembles.RandomForestClassifier, {"min_weight_fraction_leaf": 0.6}),
        (ensembles.RandomForestClassifier, {"ccp_alpha": np.nan}),
        (ensembles.RandomForestClassifier, {"n_jobs": 0}),
        (ensembles.RandomForestClassifier, {"class_weight": "even"}),
        (ensembles.RandomForestClassifier, {"class_weight": {"0": 2}}),
        (ensembles.RandomForestClassifier, {"max_samples": 0.5, "bootstrap": False}),
        (ensembles.BaggingClassifier, {"max_samples": 241, "bootstrap": False}),
        (ensembles.GradientBoostingClassifier, {"subsample": 0}),
        (ensembles.GradientBoostingRegressor, {"loss": "huber"}),
    ],
)
def test_a_bad_argument_is_named(kind, arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        kind(**arguments).fit(X, CLASS)
