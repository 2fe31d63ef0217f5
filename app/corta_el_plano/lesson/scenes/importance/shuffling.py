"""How much a forest leans on each of the Titanic's columns, and on two made-up ones."""

from functools import cache
from typing import NamedTuple

import numpy as np

from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.shared.tables import four_columns, four_names, titanic
from ensembles import RandomForestClassifier, permutation_importance
from ensembles.arrays import Floats, Ints

say = Catalog(__name__)

COLUMNS = ("sexo", "billete", "edad", "tarifa")
SHOWN_ROWS, SHUFFLES, REPEATS = 6, 12, 10
TREES = 30
PRESS_IS_RIGHT = 0.85


class Importances(NamedTuple):
    accuracy: float  # on the rows held out
    falls: Floats  # of that accuracy, as the mean of several shuffles of each column
    gini: Floats
    with_last_blank: float  # the accuracy if the last column said «no» of everybody


class ByHand(NamedTuple):
    untouched: Ints  # 1 for each held-out row that the forest gets right
    shuffled: Ints  # the same, by column and shuffle


def names(extra: str = "") -> dict[str, Words]:
    """The columns' labels, by key."""
    made_up = {"rifa": say("raffle"), "prensa": say("press")}
    return dict(zip(COLUMNS, four_names(), strict=True)) | (
        {extra: made_up[extra]} if extra else {}
    )


@cache
def rows(extra: str = "") -> tuple[Floats, Floats, Ints, Ints]:
    """X and y, for training and held out. `extra` names a made-up column to add."""
    X, y, random = four_columns(), titanic().y, np.random.RandomState(0)
    made_up = {"rifa": random.permutation(len(y)) + 1}
    made_up["prensa"] = y ^ (random.permutation(len(y)) >= PRESS_IS_RIGHT * len(y))
    if extra:
        X = np.column_stack([X, made_up[extra]])
    out = titanic().folds == 0
    return X[~out], X[out], y[~out], y[out]


@cache
def order(shuffle: int) -> Ints:
    """The rows on show trade values among themselves, so that the eye can follow each one."""
    random, size = np.random.RandomState(shuffle), len(rows()[1])
    rest = SHOWN_ROWS + random.permutation(size - SHOWN_ROWS)
    return np.concatenate([random.permutation(SHOWN_ROWS), rest])


def forest(X: Floats, y: Ints) -> RandomForestClassifier:
    return RandomForestClassifier(TREES, random_state=0).fit(X, y)


def by_hand() -> ByHand:
    X, X_out, y, y_out = rows()
    model = forest(X, y)
    tables = np.tile(X_out, (len(COLUMNS), SHUFFLES, 1, 1))
    for column, shuffle in np.ndindex(len(COLUMNS), SHUFFLES):
        tables[column, shuffle, :, column] = X_out[order(shuffle), column]
    said = model.predict(tables.reshape(-1, len(COLUMNS))).reshape(tables.shape[:3])
    return ByHand((model.predict(X_out) == y_out).astype(int), (said == y_out).astype(int))


def importances(extra: str) -> Importances:
    X, X_out, y, y_out = rows(extra)
    model, blank = forest(X, y), X_out.copy()
    blank[:, -1] = 0
    falls = permutation_importance(model, X_out, y_out, n_repeats=REPEATS, random_state=0)
    return Importances(
        model.score(X_out, y_out),
        falls.importances_mean,
        model.feature_importances_,
        model.score(blank, y_out),
    )
