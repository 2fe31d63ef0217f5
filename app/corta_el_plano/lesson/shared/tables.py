"""The real tables as the lesson uses them. Stored answers are marked on their rows and splits."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.pages.tables.model.shipped import SHIPPED, shipped
from ensembles.arrays import Floats, Ints
from ensembles.evaluation.partitions import Fold

say = Catalog(__name__)

FOLDS = 5
_FOUR = [0, 1, 2, 5]  # sex, ticket, age and fare: all the columns that a phone has room for


@dataclass(frozen=True, eq=False)
class RealTable:
    key: str
    title: Words
    credit: Words
    columns: tuple[Words, ...]
    classes: tuple[Words, ...]
    X: Floats  # the training rows, with no gaps
    y: Ints
    folds: Ints  # the fold of each training row
    X_test: Floats  # shown only when the scene «pliegues» opens the test
    y_test: Ints


def fold_of_each_row(folds: Iterable[Fold], rows: int) -> Ints:
    numbers = np.zeros(rows, np.intp)
    for number, (_, held_out) in enumerate(folds):
        numbers[held_out] = number
    return numbers


@cache
def titanic() -> RealTable:
    """Sex is 1 for a woman. An unknown age is the training rows' median."""
    table, text = shipped("titanic"), say("titanic")
    names = ("sex", "ticket", "age", "siblings", "parents", "fare")
    values = {column.name: column.values for column in table.columns}
    X, y = np.column_stack([values[name] for name in names]), table.y.astype(np.intp)
    train, test = table.splits.train, table.splits.test
    X = np.where(np.isnan(X), np.nanmedian(X[train], axis=0), X)
    return RealTable(
        "titanic",
        text,
        SHIPPED["titanic"]["credit"],
        tuple(text[name] for name in names),
        (text["died"], text["survived"]),
        X[train],
        y[train],
        fold_of_each_row(table.splits.shuffled_folds, len(train)),
        X[test],
        y[test],
    )


def four_columns() -> Floats:
    """Of the Titanic's training rows."""
    return titanic().X[:, _FOUR]


def four_names() -> list[Words]:
    return [titanic().columns[place] for place in _FOUR]


def sex_name(value: float) -> Text:
    return say("sex-cell", woman=bool(value))


def ticket_name(value: float) -> Text:
    return say("ticket-cell", ticket=int(value))
