"""Every figure of lesson A: the Titanic, the two moons and the wave.

A figure that depends on ties or on random draws has a band instead of a value.
"""

from functools import cache

import numpy as np
import pytest

from ensembles import (
    BaggingClassifier,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    HistGradientBoostingClassifier,
    RandomForestClassifier,
    StratifiedKFold,
    best_split,
    cross_val_score,
    folds_from_ids,
    gini,
    permutation_importance,
)
from tests.ensembles.datasets import SPLITS, moons, onda, passengers, plano, titanic
from tests.ensembles.figures import FIGURES, Computations

COLUMNS = ["clase", "edad", "hermanos_pareja", "padres_hijos", "tarifa", "sexo_mujer"]
COLUMNS += ["puerto_C", "puerto_Q", "puerto_S"]
GROUPS = {name: i for i, name in enumerate(COLUMNS[:5])} | {"sexo": 5, "puerto": [6, 7, 8]}
X, y = titanic()
TEST = titanic(SPLITS["test_rows"])
figure = Computations()


@pytest.mark.parametrize("name", FIGURES["a_exact"])
def test_exact(name):
    expected = np.array(FIGURES["a_exact"][name])
    assert np.array(figure.compute(name)) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("name", FIGURES["a_band"])
def test_band(name):
    low, high = FIGURES["a_band"][name]
    assert low <= figure.compute(name) <= high


def test_five_folds_are_the_lessons_plain_folds():
    for k, (_, rows) in enumerate(StratifiedKFold(5).split(X, y)):
        assert np.array_equal(rows, np.flatnonzero(np.array(SPLITS["plain_fold_ids"]) == k))


@figure.of(r"titanic\.(\w+)")
def table(fact):
    rows = passengers()
    return {
        "rows": len(rows),
        "columns": len(rows[0].keys() - {"survived"}),
        "missing_edad": sum(not row["age"] for row in rows),
        "missing_puerto": sum(not row["embarked"] for row in rows),
        "survival_rate": np.mean([int(row["survived"]) for row in rows]),
        "train_rows": len(X),
        "test_rows": len(TEST[0]),
    }[fact]


@figure.of(r"gini\.(\w+)")
def impurity(group):
    small = {"pure": [1, 1, 1, 1], "half": [0, 1, 0, 1], "three_to_one": [0, 0, 0, 1]}
    return gini((small | {"titanic_train": y, "activity": plano()[1]})[group])


@figure.of(r"root\.(\w+)\.(threshold|gain)")
def root_cut(column, field):
    return getattr(best_split(X[:, COLUMNS.index(column)], y), field)


@figure.of(r"men\.(\w+)")
def cut_of_the_men(fact):
    men = X[:, COLUMNS.index("sexo_mujer")] == 0
    age, survived = X[men, COLUMNS.index("edad")], y[men]
    split = best_split(age, survived)
    left = survived[age <= split.threshold]
    return (vars(split) | {"left_rows": len(left), "left_survival_rate": left.mean()})[fact]


@figure.of(r"depth_2\.(\w+)")
def small_tree(fact):
    model = DecisionTreeClassifier(max_depth=2).fit(X, y)
    tree, woman = model.tree_, [1, 30, 0, 0, 80, 1, 1, 0, 0]
    return {
        "cuts": np.column_stack([tree.feature, tree.threshold])[:3],
        "leaves": tree.value[tree.leaves()],
        "first_class_woman_probability": model.predict_proba([woman])[0, 1],
    }[fact]


@figure.of(r"moons\.(?:depth_(\d+)|forest)\.(leaves|train|validation)")
def on_the_moons(depth, fact):
    model = DecisionTreeClassifier(max_depth=depth) if depth else forest(min_samples_leaf=5)
    model.fit(*moons())
    return model.get_n_leaves() if fact == "leaves" else model.score(*moons(fact == "train"))


@figure.of(r"tree\.(max_depth|min_samples_leaf)_(\w+)\.(train|cv)")
def limited_tree(limit, value, part):
    model = DecisionTreeClassifier(**{limit: value})
    return model.fit(X, y).score(X, y) if part == "train" else fold_scores(model).mean()


@figure.of(r"five_trees\.tree_(\d)\.distinct_rows")
def distinct_rows(number):
    return len(set(SPLITS["five_bootstraps"][number - 1]))


@figure.of(r"five_trees\.(?:tree_(\d)\.validation|(mean_validation|disagreement|vote))")
def five_trees(number, fact):
    inner, held = np.array(SPLITS["inner_train_positions"]), SPLITS["inner_validation_positions"]
    samples = inner[SPLITS["five_bootstraps"]]
    votes = np.array([DecisionTreeClassifier().fit(X[s], y[s]).predict(X[held]) for s in samples])
    scores = (votes == y[held]).mean(axis=1)
    if number:
        return scores[number - 1]
    return {
        "mean_validation": scores.mean(),
        "disagreement": np.mean(votes.min(axis=0) != votes.max(axis=0)),
        "vote": np.mean((votes.mean(axis=0) > 0.5) == y[held]),
    }[fact]


@figure.of(r"forest\.cv")
def forest_in_folds():
    return fold_scores(forest()).mean()


@figure.of(r"forest\.oob")
def forest_out_of_bag():
    return forest(oob_score=True).fit(X, y).oob_score_


@figure.of(r"(?:compare\.|(?=bagging))(tree|bagging|forest|hist)\.(cv|cv_std)")
def comparison(kind, fact):
    return compared_scores(kind).mean() if fact == "cv" else compared_scores(kind).std()


@figure.of(r"final\.test")
def final_score():
    return forest(min_samples_leaf=3).fit(X, y).score(*TEST)


@figure.of(r"permutation\.(\w+)")
def importance(column):
    model, groups = forest(min_samples_leaf=3).fit(X, y), [GROUPS[column]]
    result = permutation_importance(model, *TEST, n_repeats=20, random_state=0, groups=groups)
    return result.importances_mean[0]


@figure.of(r"curve\.(forest|boosting)_(\d+)")
def learning_curve(kind, n_trees):
    return staged_scores(kind)[n_trees - 1]


@figure.of(r"wave\.(?:mse_(\d+)|(library_mse|max_difference))")
def on_the_wave(rounds, fact):
    x, target = onda()
    model = GradientBoostingRegressor(max_depth=2).fit(x, target)
    predicted = list(model.staged_predict(x))[rounds - 1] if rounds else model.predict(x)
    if fact != "max_difference":
        return np.mean((target - predicted) ** 2)
    by_hand = np.full(len(x), target.mean())
    for _ in range(100):
        by_hand += 0.1 * DecisionTreeRegressor(max_depth=2).fit(x, target - by_hand).predict(x)
    return np.abs(by_hand - predicted).max()


def forest(n_estimators=200, **settings):
    return RandomForestClassifier(n_estimators, random_state=0, **settings)


def fold_scores(model):
    """Accuracy in the plain folds, each of which fills the gaps from its own training rows."""
    rows, scores = np.array(SPLITS["train_rows"]), []
    for train, validation in folds_from_ids(SPLITS["plain_fold_ids"]):
        prepared = titanic(rows, fitted_on=rows[train])
        scores += [*cross_val_score(model, *prepared, cv=[(train, validation)])]
    return np.array(scores)


@cache
def compared_scores(kind):
    if kind == "hist":
        return fold_scores(HistGradientBoostingClassifier(max_depth=3, learning_rate=0.05))
    models = {
        "tree": DecisionTreeClassifier(max_depth=4),
        "bagging": BaggingClassifier(n_estimators=200, random_state=0),
        "forest": forest(min_samples_leaf=3),
    }
    return fold_scores(models[kind])


@cache
def staged_scores(kind):
    """Mean accuracy in the shuffled folds after each tree: one fit serves every size."""
    model = forest(1000) if kind == "forest" else GradientBoostingClassifier(n_estimators=1000)
    right = [
        np.array(list(model.fit(X[train], y[train]).staged_predict(X[held]))) == y[held]
        for train, held in folds_from_ids(SPLITS["shuffled_fold_ids"])
    ]
    return np.mean([fold.mean(axis=1) for fold in right], axis=0)
