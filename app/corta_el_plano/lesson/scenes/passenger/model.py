"""The Titanic's small tree, grown with its columns as they are or rewritten."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from corta_el_plano.language import Catalog, Text
from corta_el_plano.lesson.shared.tables import four_columns, titanic
from ensembles import DecisionTreeClassifier, Tree
from ensembles.arrays import Floats

say = Catalog(__name__)

SEX, TICKET, AGE, FARE = range(4)
CUTS = 4  # as many as a phone shows whole


class Rewrite(NamedTuple):
    label: Text
    column: int
    apply: Callable[[Floats], Floats]


REWRITES = {
    "libras": Rewrite(say("in-pounds"), FARE, lambda fare: fare),
    "chelines": Rewrite(say("in-shillings"), FARE, lambda fare: 20 * fare),
    "peniques": Rewrite(say("in-pence"), FARE, lambda fare: 240 * fare),
    "meses": Rewrite(say("age-in-months"), AGE, lambda age: 12 * age),
    "suma": Rewrite(say("fare-plus-100"), FARE, lambda fare: fare + 100),
    "cuadrado": Rewrite(say("fare-squared"), FARE, np.square),
    "raiz": Rewrite(say("root-of-age"), AGE, np.sqrt),
    "decenas": Rewrite(say("age-in-tens"), AGE, lambda age: age // 10),
    "redondeo": Rewrite(say("fare-rounded"), FARE, lambda fare: np.round(fare, -1)),
}


@cache
def grown(rewrite: str = "libras") -> tuple[Tree, list[int]]:
    """The tree, and each training row's leaf."""
    X, (_, column, apply) = four_columns(), REWRITES[rewrite]
    X[:, column] = apply(X[:, column])
    tree = DecisionTreeClassifier(max_depth=3, min_samples_leaf=20).fit(X, titanic().y).tree_
    tree = tree.first_cuts(CUTS)
    return tree, tree.apply(X).tolist()


@cache
def moved_by(rewrite: str) -> int:
    """How many people part from most of their old leaf. The leaves' own numbers may change."""
    before, after = np.array(grown()[1]), np.array(grown(rewrite)[1])
    together = sum(np.bincount(after[before == leaf]).max() for leaf in np.unique(before))
    return len(before) - int(together)


def counts_at(node: int) -> tuple[int, int]:
    """Those who died, and those who survived."""
    died, survived = grown()[0].value[node]
    return int(died), int(survived)
