"""The lesson's two real tables. Stored answers are marked on them: never change their rows."""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from corta_el_plano.pages.tables.shipped_texts import CREDITS
from corta_el_plano.plane.datasets import DATA, read_rows
from ensembles import StratifiedKFold, train_test_split
from ensembles.arrays import Floats, Ints

FOLDS = 5
# Picked because the forest's lead over one tree is of its usual size, on the folds and the test.
GLASS_SEED = 12


@dataclass(frozen=True, eq=False)
class RealTable:
    title: str
    credit: str
    columns: tuple[str, ...]
    classes: tuple[str, ...]
    X: Floats  # the training rows, with no gaps
    y: Ints
    folds: Ints  # the fold of each training row
    X_test: Floats  # shown only when the scene «pliegues» opens the test
    y_test: Ints


@cache
def titanic() -> RealTable:
    """«sexo» is 1 for a woman. An unknown age is the training rows' median."""
    rows = read_rows("titanic.csv")
    y = np.array([row[0] for row in rows], np.intp)
    X = np.array(
        [
            [sex == "female", ticket, age or "nan", siblings, parents, fare]
            for _, ticket, sex, age, siblings, parents, fare, _ in rows
        ],
        object,
    ).astype(float)
    saved = json.loads((DATA / "titanic_splits.json").read_text(encoding="utf-8"))
    train, test = saved["train_rows"], saved["test_rows"]
    X = np.where(np.isnan(X), np.nanmedian(X[train], axis=0), X)
    return RealTable(
        "Titanic",
        CREDITS["titanic"],
        # «billete» is first, second or third class: «clase» already means what is predicted.
        ("sexo", "billete", "edad", "hermanos o pareja", "padres o hijos", "tarifa"),
        ("murió", "sobrevivió"),
        X[train],
        y[train],
        np.array(saved["shuffled_fold_ids"]),
        X[test],
        y[test],
    )


@cache
def glass() -> RealTable:
    rows = read_rows("vidrio.csv")
    classes = tuple(dict.fromkeys(row[-1] for row in rows))
    X = np.array([row[:-1] for row in rows], float)
    y = np.array([classes.index(row[-1]) for row in rows])
    X, X_test, y, y_test = train_test_split(X, y, stratify=y, random_state=GLASS_SEED)
    folds = np.zeros_like(y)
    splitter = StratifiedKFold(FOLDS, shuffle=True, random_state=GLASS_SEED)
    for fold, (_, held_out) in enumerate(splitter.split(X, y)):
        folds[held_out] = fold
    elements = ("sodio", "magnesio", "aluminio", "silicio", "potasio", "calcio", "bario", "hierro")
    return RealTable(
        "Vidrio",
        "Datos: German, UCI (CC BY 4.0), traducidos, sin repetidos.",
        ("refracción", *elements),
        tuple(name.lower() for name in classes),
        X,
        y,
        folds,
        X_test,
        y_test,
    )
