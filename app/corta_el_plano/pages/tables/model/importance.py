"""Step 7: how much the forest leans on each column, measured in two ways."""

from dataclasses import dataclass, replace

import numpy as np

from corta_el_plano.language import Catalog
from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import InSteps, Steps, part_of, step
from corta_el_plano.own_data.table import Column, Table
from corta_el_plano.pages.tables.model import models, prepare, recipes, scores
from corta_el_plano.pages.tables.model.budget import SHUFFLES, budget
from corta_el_plano.pages.tables.model.prepare import Part
from ensembles import RandomForestClassifier, RandomForestRegressor
from ensembles.arrays import Floats
from ensembles.evaluation.partitions import shuffles
from ensembles.forest.shuffling import shuffled_votes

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
    shares = yield from step(0.5, getattr, model, "feature_importances_")
    falls = []
    for done, columns in fitting.in_ranges(len(groups), cost):
        some = groups[columns.start : columns.stop]
        falls += yield from step(0.5 + done / 2, _falls, table, model, part, some)
    return [
        Importance(column, float(shares[group].sum()), float(drops.mean()), float(drops.std()))
        for column, (group, drops) in enumerate(zip(groups, falls, strict=True))
    ]


def _falls(
    table: Table,
    model: RandomForestClassifier | RandomForestRegressor,
    part: Part,
    groups: list[list[int]],
) -> list[Floats]:
    """What `permutation_importance` gives for each group, in a third of its time."""
    if not len(part.y_new):  # a table used whole has no test rows to shuffle
        return [np.array([np.nan])] * len(groups)
    voting, orders = getattr(model, "voting", None), shuffles(len(part.y_new), SHUFFLES, 0)
    intact = model.score(part.X_new, part.y_new)

    def fall(votes: Floats) -> float:
        said = scores.answers(table, recipes.for_every_class(table, part, votes))
        return intact - scores.score(table, part.y_new, said)

    each = (shuffled_votes(model.trees_, part.X_new, voting, group, orders) for group in groups)
    return [np.array([*map(fall, votes)]) for votes in each]
