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
from ensembles.arrays import Floats, Ints
from ensembles.evaluation.partitions import shuffles
from ensembles.forest.shuffling import shuffled_votes
from ensembles.tree import Tree, stack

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
    falls, forest = [], stack(model.trees_)  # a stack reaches a worker much sooner than its trees
    for done, columns in fitting.in_ranges(len(groups), cost):
        some = groups[columns.start : columns.stop]
        falls += yield from step(0.5 + done / 2, _falls, table, forest, part, some)
    return [
        Importance(column, float(shares[group].sum()), float(drops.mean()), float(drops.std()))
        for column, (group, drops) in enumerate(zip(groups, falls, strict=True))
    ]


def _falls(
    table: Table, forest: tuple[Tree, Ints], part: Part, groups: list[list[int]]
) -> list[Floats]:
    """What `permutation_importance` gives for each group, in a third of its time."""
    if not (n_rows := len(part.y_new)):  # a table used whole has no test rows to shuffle
        return [np.array([np.nan])] * len(groups)

    def scored(columns: list[int], orders: Ints) -> Floats:
        voting = None if table.is_numeric else "soft"
        votes = shuffled_votes(*forest, part.X_new, voting, columns, orders)
        outputs = (recipes.for_every_class(table, part, each) for each in votes)
        said = (scores.answers(table, each) for each in outputs)
        return np.array([scores.score(table, part.y_new, each) for each in said])

    orders = shuffles(n_rows, SHUFFLES, 0)
    intact = scored([], orders[:1])
    return [intact - scored(group, orders) for group in groups]
