"""A tree, a forest and boosting, scored on the same folds and on the test."""

from typing import NamedTuple

import numpy as np

from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.folds.glass import GLASS_SEED, glass
from corta_el_plano.lesson.shared.tables import FOLDS, RealTable, titanic
from corta_el_plano.live.jobs.steps import InSteps, Steps, step
from ensembles import (
    DecisionTreeClassifier,
    GradientBoostingClassifier,
    RandomForestClassifier,
    train_test_split,
)
from ensembles.arrays import Floats, Ints

say = Catalog(__name__)

MODELS = TREE, FOREST, BOOSTING = range(3)
KEYS = ("tree", "forest", "boosting")
NAMES = tuple(say("model", model=key) for key in KEYS)
OTHER_SPLITS = 10


class Contest(NamedTuple):
    folds: Floats  # accuracies, a row for each model
    test: Floats

    @property
    def means(self) -> list[float]:
        return [float(mean) for mean in self.folds.mean(axis=1)]


def new_model(
    model: int,
) -> DecisionTreeClassifier | RandomForestClassifier | GradientBoostingClassifier:
    """The ensembles are small, so that a phone can fit them all."""
    if model == TREE:
        return DecisionTreeClassifier(max_depth=4)
    if model == FOREST:
        return RandomForestClassifier(50, max_depth=8, random_state=0)
    return GradientBoostingClassifier(
        n_estimators=20, learning_rate=0.5, max_depth=2, min_samples_leaf=5
    )


def _score(model: int, X: Floats, X_new: Floats, y: Ints, y_new: Ints) -> float:
    return new_model(model).fit(X, y).score(X_new, y_new)


def _contest(table: RealTable) -> Steps[Contest]:
    X, y = table.X, table.y
    held_out = [table.folds == fold for fold in range(FOLDS)]
    parts = [(X[~rows], X[rows], y[~rows], y[rows]) for rows in held_out]
    parts.append((X, table.X_test, y, table.y_test))
    scores = np.zeros((len(MODELS), len(parts)))
    for place, part in enumerate(parts):
        for model in MODELS:
            scores[model, place] = yield from step(place / len(parts), _score, model, *part)
    return Contest(scores[:, :FOLDS], scores[:, FOLDS])


@InSteps
def on_the_titanic() -> Steps[Contest]:
    return _contest(titanic())


@InSteps
def on_the_glass() -> Steps[Contest]:
    return _contest(glass())


@InSteps
def other_leads() -> Steps[list[float]]:
    """The forest's lead over the tree on the glass's test, had other rows been kept for it."""
    leads = []
    for done in range(OTHER_SPLITS):
        leads.append((yield from step(done / OTHER_SPLITS, _lead, GLASS_SEED + 1 + done)))
    return leads


def _lead(seed: int) -> float:
    table = glass()
    X, y = np.concatenate([table.X, table.X_test]), np.concatenate([table.y, table.y_test])
    part = train_test_split(X, y, stratify=y, random_state=seed)
    return _score(FOREST, *part) - _score(TREE, *part)
