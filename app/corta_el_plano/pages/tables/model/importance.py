"""Step 7: how much the forest leans on each column, measured in two ways."""

from dataclasses import dataclass, replace

import numpy as np

from corta_el_plano.language import Catalog
from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import InSteps, Steps, part_of, step
from corta_el_plano.own_data.table import Column, Table
from corta_el_plano.pages.tables.model import models, prepare, recipes
from corta_el_plano.pages.tables.model.budget import SHUFFLES, budget
from corta_el_plano.pages.tables.model.prepare import Part
from ensembles import RandomForestClassifier, RandomForestRegressor, permutation_importance
from ensembles.evaluation.partitions import shuffles

say = Catalog(__name__)

NOISE = say("noise")
_NOISE_SEED = 7


@dataclass(frozen=True)
class Importance:
    column: int  # the noise comes after the table's own columns
    gini: float
    drop: float
    spread: float


def with_noise(table: Table) -> Table:
    values = shuffles(len(table.y), 1, _NOISE_SEED)[0] / len(table.y)
    noise = Column("noise", values, translations={"noise": NOISE})
    return replace(table, columns=(*table.columns, noise))


@InSteps
def measure(table: Table, noise: bool) -> Steps[list[Importance]]:
    model = recipes.forest(table, models.candidates(table)["forest"])
    cost = budget(table).shuffling_cost
    if noise:
        table = with_noise(table)
    part, groups = prepare.whole(table), prepare.groups(table)
    model = yield from part_of(0, 0.5, fitting.grow(model, part.X, part.y))
    measured = []
    for done, columns in fitting.in_ranges(len(groups), cost):
        measured += yield from step(0.5 + done / 2, _of_columns, model, part, groups, columns)
    return measured


def _of_columns(
    model: RandomForestClassifier | RandomForestRegressor,
    part: Part,
    every_group: list[list[int]],
    columns: range,
) -> list[Importance]:
    groups = [every_group[column] for column in columns]
    shares = model.feature_importances_
    falls = np.full((len(groups), 1), np.nan)  # a table used whole has no test rows to shuffle
    if len(part.y_new):
        falls = permutation_importance(
            model, part.X_new, part.y_new, n_repeats=SHUFFLES, random_state=0, groups=groups
        ).importances
    return [
        Importance(column, float(shares[group].sum()), float(drops.mean()), float(drops.std()))
        for column, group, drops in zip(columns, groups, falls, strict=True)
    ]
