"""The Titanic's small tree, grown with its columns as they are or rewritten, and its diagram."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.shared.tables import titanic
from corta_el_plano.plane.cards import Card, class_card
from corta_el_plano.plane.diagram.diagram import Diagram, lay_out
from ensembles import DecisionTreeClassifier, Tree
from ensembles.arrays import Floats

SEX, TICKET, AGE, FARE = range(4)
CUTS = 4  # as many as a phone shows whole


class Rewrite(NamedTuple):
    label: str
    column: int
    apply: Callable[[Floats], Floats]
    kept: str = ""  # why the order of the rows holds, if it does


REWRITES = {
    "libras": Rewrite("Libras", FARE, lambda fare: fare),
    "chelines": Rewrite("Chelines", FARE, lambda fare: 20 * fare),
    "peniques": Rewrite("Peniques", FARE, lambda fare: 240 * fare),
    "meses": Rewrite(
        "Contar la edad en meses", AGE, lambda age: 12 * age, "Quien era mayor sigue siendo mayor"
    ),
    "suma": Rewrite(
        "Sumar 100 a cada tarifa", FARE, lambda fare: fare + 100, "Quien pagó más sigue por delante"
    ),
    "cuadrado": Rewrite(
        "Elevar la tarifa al cuadrado", FARE, np.square, "Cambian las distancias, pero no el orden"
    ),
    "raiz": Rewrite(
        "Usar la raíz cuadrada de la edad", AGE, np.sqrt, "Cambian las distancias, pero no el orden"
    ),
    "decenas": Rewrite("Dar la edad en decenas enteras", AGE, lambda age: age // 10),
    "redondeo": Rewrite("Redondear la tarifa a decenas", FARE, lambda fare: np.round(fare, -1)),
}


def four_columns() -> Floats:
    """The training rows' sex, ticket, age and fare: all that a phone has room for."""
    return titanic().X[:, [0, 1, 2, 5]]


@cache
def grown(rewrite: str = "libras") -> tuple[Tree, list[int]]:
    """The tree, and each training row's leaf."""
    X, (_, column, apply, _) = four_columns(), REWRITES[rewrite]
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


@cache
def diagram(rewrite: str) -> Diagram:
    tree = grown(rewrite)[0]

    def describe(node: int) -> Card:
        column, threshold = tree.feature[node], tree.threshold[node]
        if column < 0:
            counts = tree.value[node].astype(int).tolist()
            card = class_card(counts, titanic().classes, roomy=False, few=False)
            card.title = titanic().classes[tree.majority[node]]
            card.spoken = f"{card.title} {card.spoken.partition(' ')[2]}"
            return card
        if column in (SEX, TICKET):
            return Card(
                "¿hombre?" if column == SEX else "¿1.ª o 2.ª?" if threshold > 2 else "¿1.ª?"
            )
        limit = decimal(threshold, 1).removesuffix(",0")
        return Card(f"¿{'edad' if column == AGE else 'tarifa'} ≤ {limit}?")

    return lay_out(tree, describe)
