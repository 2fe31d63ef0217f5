"""How many trees a table can afford, so that no fit takes much over two seconds.

The costs depend on the table's shape alone, so every server shows the same figures.
"""

from dataclasses import dataclass
from math import sqrt

from corta_el_plano.live.jobs.fitting import round_cost, tree_cost
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model.prepare import features

TREE_COUNTS = (1, 2, 5, 10, 20, 50, 100, 200, 400, 1000)
SHUFFLES = 20
_TASK = 2800


@dataclass(frozen=True)
class Budget:
    curve: int  # where the curve by number of trees ends
    voters: int  # the trees of bagging and of the forest
    rounds: int  # of step 6's boosting
    trial: int  # the most trees or rounds that the bench offers
    shuffling_cost: float  # of one column


def budget(table: Table) -> Budget:
    rows, width = len(table.splits.folds[0][0]), len(features(table))
    classes = len(table.classes)
    drawn = width / 2 if table.is_numeric else sqrt(width)
    forest, bagging = tree_cost(rows, drawn, classes), tree_cost(rows, width, classes)
    boosting = round_cost(rows, width, classes)
    histogram = round_cost(rows, width, classes, histogram=True)
    voters = _affordable(bagging, 200)
    prediction = 1 + voters * len(table.splits.test) * 0.00004
    return Budget(
        curve=_affordable(max(forest, boosting), 1000),
        voters=voters,
        rounds=_affordable(boosting, 400) if table.is_numeric else _affordable(histogram, 100),
        trial=_affordable(max(bagging, boosting) / 2, 400),
        shuffling_cost=SHUFFLES * prediction,
    )


def _affordable(cost: float, most: int) -> int:
    return max((n for n in TREE_COUNTS if n <= most and n * cost <= _TASK), default=1)
