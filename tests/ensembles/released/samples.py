"""Models, and what they answered in each release.

Each pickle beside this file was written by running it with that commit on PYTHONPATH. They stand
for what users have, so they are never written again.
"""

import pickle
import sys
from pathlib import Path

import numpy as np

import ensembles as e
from ensembles.regions import boxes, frontier, value_map, vote_map

FOLDER = Path(__file__).parent
PICKLES = FOLDER / "1215ffd.pickle"  # the oldest

# Made by arithmetic, since NumPy's random draws may change between its versions.
X = np.array([[i * 7 % 13, i * i % 17, i * 5 % 4] for i in range(40)]) / 2
NUMBERS = X[:, 0] * X[:, 1] - X[:, 2]
CODES = (X[:, 0] > 3).astype(int) + (X[:, 1] + X[:, 2] > 5)
LABELS = np.array(["a", "b", "c"])[CODES]
WITH_GAPS = np.where(np.arange(X.size).reshape(X.shape) % 7 == 0, np.nan, X)
BOUNDS = [[0, 7], [0, 9]]


def fit_models():
    """Every estimator, with each argument that may be positional given by position."""
    stops = {"n_iter_no_change": 2, "validation_fraction": 0.2, "random_state": 5}
    classifiers = {
        "tree": e.DecisionTreeClassifier(criterion="entropy", max_features=1, random_state=1),
        "bagging": e.BaggingClassifier(
            e.DecisionTreeClassifier(max_depth=2), 3, oob_score=True, random_state=2
        ),
        "forest": e.RandomForestClassifier(3, max_depth=3, oob_score=True, random_state=2**40),
        "hard forest": e.RandomForestClassifier(
            4, max_depth=2, voting="hard", feature_draw="tree", random_state=3
        ),
        "portable": e.PortableForestClassifier(3, 2, 2, 7),
        "boosting": e.GradientBoostingClassifier(n_estimators=2, max_depth=1, **stops),
    }
    regressors = {
        "regression tree": e.DecisionTreeRegressor(max_depth=3, max_features=2, random_state=4),
        "boosted regressor": e.GradientBoostingRegressor(n_estimators=3, max_depth=2, **stops),
    }
    histogram = e.HistGradientBoostingClassifier(
        max_iter=2, min_samples_leaf=4, max_bins=6, early_stopping=True, **stops
    )
    return (
        {name: model.fit(X, LABELS) for name, model in classifiers.items()}
        | {name: model.fit(X, NUMBERS) for name, model in regressors.items()}
        | {"histogram": histogram.fit(WITH_GAPS, CODES > 0)}
    )


def fit_newer_models():
    """The estimators and arguments that came after 1215ffd."""
    weights = 1 + CODES / 2
    bagging = e.BaggingRegressor(e.DecisionTreeRegressor(max_depth=2), 3, random_state=6)
    forest = e.RandomForestRegressor(4, max_samples=0.5, oob_score=True, random_state=7)
    pruned = e.DecisionTreeClassifier(ccp_alpha=0.02, class_weight="balanced")
    return {
        "bagged regressor": bagging.fit(X, NUMBERS),
        "regression forest": forest.fit(WITH_GAPS, NUMBERS, sample_weight=weights),
        "pruned tree": pruned.fit(WITH_GAPS, LABELS, sample_weight=weights),
    }


def answers(model):
    rows = (WITH_GAPS if isinstance(model, e.HistGradientBoostingClassifier) else X)[:12] + 0.2
    methods = ["predict", "predict_proba", "decision_function", "apply", "tree_votes"]
    attributes = ["feature_importances_", "oob_score_", "estimators_samples_", "validation_rows_"]
    found = {name: getattr(model, name)(rows) for name in methods if hasattr(model, name)}
    found |= {name: getattr(model, name) for name in attributes if hasattr(model, name)}
    return {name: np.asarray(value).tolist() for name, value in found.items()}


def hand_tree():
    return e.Tree.single_leaf(CODES, 3).cut(0, 0, 3.0, X, CODES).cut(2, 1, 4.0, X, CODES)


def call_functions():
    tree, stump = hand_tree(), e.DecisionTreeClassifier(max_depth=1).fit(X, LABELS)
    folds = e.StratifiedKFold(3, shuffle=True, random_state=6)
    split, votes = e.best_split(X, LABELS, "entropy"), vote_map([tree], BOUNDS, 4, "soft")
    found = {
        "best_split": [split.feature, split.threshold, split.gain],
        "gain_curve": e.gain_curve(X[:, 2], LABELS, "gini").gains,
        "train_test_split": e.train_test_split(range(40), stratify=LABELS, random_state=8)[1],
        "folds": next(folds.split(X, LABELS))[1],
        "cross_val_score": e.cross_val_score(stump, X, LABELS, cv=folds),
        "confusion_matrix": e.confusion_matrix(CODES, tree.predict(X)),
        "permutation": e.permutation_importance(stump, X, LABELS, random_state=9).importances,
        "export_text": e.export_text(stump),
        "boxes": boxes(tree, BOUNDS),
        "vote_map": votes,
        "value_map": value_map([tree], BOUNDS, 4),
        "frontier": frontier(votes.argmax(axis=-1), BOUNDS),
    }
    return {name: np.asarray(value).tolist() for name, value in found.items()}


if __name__ == "__main__":
    models = fit_models() | fit_newer_models()
    stored = {
        "answers": {name: answers(model) for name, model in models.items()},
        "functions": call_functions(),
        "models": models,
        "tree": hand_tree(),
    }
    (FOLDER / f"{sys.argv[1]}.pickle").write_bytes(pickle.dumps(stored))
