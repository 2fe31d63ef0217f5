"""Step 7: how much the forest leans on each column, measured in two ways."""

from dataclasses import dataclass, replace

from app.live.jobs import Task
from app.own_data.table import Column, Table
from app.pages.tables.model import models, prepare
from app.pages.tables.model.budget import SHUFFLES, budget
from ensembles import permutation_importance
from ensembles.evaluation.partitions import shuffles

_NOISE_SEED = 7


@dataclass(frozen=True)
class Importance:
    column: int  # the noise comes after the table's own columns
    gini: float
    drop: float
    spread: float


def tasks(table: Table, noise: bool) -> list[Task[list[Importance]]]:
    """A few columns each. All grow the same forest, which costs less than the shuffles."""
    columns, size = range(len(table.columns) + noise), budget(table).shuffled_columns
    return [Task(measure, table, noise, columns[first : first + size]) for first in columns[::size]]


def measure(table: Table, noise: bool, columns: range) -> list[Importance]:
    model = models.forest(table)
    if noise:
        values = shuffles(len(table.y), 1, _NOISE_SEED)[0] / len(table.y)
        table = replace(table, columns=(*table.columns, Column("", values)))
    part, every_group = prepare.whole(table), prepare.groups(table)
    groups = [every_group[column] for column in columns]
    shares = model.fit(part.X, part.y).feature_importances_
    falls = permutation_importance(
        model, part.X_new, part.y_new, n_repeats=SHUFFLES, random_state=0, groups=groups
    )
    return [
        Importance(column, float(shares[group].sum()), float(drops.mean()), float(drops.std()))
        for column, group, drops in zip(columns, groups, falls.importances, strict=True)
    ]
