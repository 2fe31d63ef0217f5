"""From what a model gives for some rows to its answers and its scores.

A model's `outputs` have a column for each class, with its probability, or a single one with the
predicted number. A score is an accuracy, or for a numeric target an R².
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from msgspec import Meta

from corta_el_plano.own_data.table import Table
from ensembles import r2_score
from ensembles.arrays import Floats, Ints, Labels
from ensembles.ties import winners

Threshold = Annotated[int, Meta(ge=5, le=95)]  # in percent
EVEN = 50


def score(table: Table, real: Labels, said: Labels) -> float:
    return r2_score(real, said) if table.is_numeric else float(np.mean(real == said))


def fold_scores(table: Table, folds: Sequence[tuple[Labels, Labels]]) -> list[float]:
    """From each fold's (real, said). A lone row has no R², so leave-one-out gives one score."""
    if len(table.splits.test):
        return [score(table, *fold) for fold in folds]
    return [score(table, *map(np.concatenate, zip(*folds, strict=True)))]


def training_counts(table: Table) -> Ints:
    return np.bincount(table.y[table.splits.train], minlength=len(table.classes))


def rare_class(table: Table) -> int:
    """The class with fewest training rows; of two equal ones, the second."""
    return len(table.classes) - 1 - int(training_counts(table)[::-1].argmin())


def answers(table: Table, outputs: Floats, threshold: int = EVEN) -> Labels:
    """Of two classes, the rare one is said once its probability passes the threshold."""
    if table.is_numeric:
        return outputs[:, 0]
    if len(table.classes) != 2:
        return winners(outputs)
    is_rare = np.arange(2) == rare_class(table)
    return winners(outputs + is_rare * 2 * (EVEN - threshold) / 100)


def usual_answer(table: Table) -> float:
    """What can be said with no look at a row: the training rows' mean, or commonest class."""
    if table.is_numeric:
        return float(table.y[table.splits.train].mean())
    return int(winners(training_counts(table)))


@dataclass(frozen=True, eq=False)
class HeldOut:
    """A model's outputs for rows that it did not learn from."""

    rows: Ints
    outputs: Floats

    @classmethod
    def joined(cls, folds: Sequence["HeldOut"]) -> "HeldOut":
        rows, outputs = zip(*((fold.rows, fold.outputs) for fold in folds), strict=True)
        return cls(np.concatenate(rows), np.concatenate(outputs))

    def marked(self, table: Table, threshold: int = EVEN) -> tuple[Labels, Labels]:
        """What is real, and what is said."""
        return table.y[self.rows], answers(table, self.outputs, threshold)


def cross_scores(table: Table, folds: Sequence[HeldOut], threshold: int = EVEN) -> list[float]:
    return fold_scores(table, [fold.marked(table, threshold) for fold in folds])
