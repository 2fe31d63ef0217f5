"""How many trees a table can afford, so that no task takes much over two seconds.

The costs are rough milliseconds on labels that are pure noise, which grow the deepest trees.
They depend on the table's shape alone, so every server shows the same figures.
"""

from dataclasses import dataclass
from math import sqrt

from app.own_data.table import Table
from app.pages.tables.model.prepare import features

TREE_COUNTS = (1, 2, 5, 10, 20, 50, 100, 200, 400, 1000)
SHUFFLES = 20
_TASK = 2800
_SMALL_CELLS = 8000


@dataclass(frozen=True)
class Budget:
    curve: int  # where the curve by number of trees ends
    voters: int  # the trees of bagging and of the forest
    rounds: int  # of histogram boosting
    shuffled_columns: int  # in one task
    small: bool  # a search of one node is quicker than a trip to another process


def budget(table: Table) -> Budget:
    rows, width = len(table.splits.folds[0][0]), len(features(table))
    classes = len(table.classes)
    scores = classes if classes > 2 else 1
    per_cell = 0.0007 + 0.00007 * classes
    forest = rows * (sqrt(width) + 2) * per_cell
    bagging = rows * (width + 2) * per_cell
    boosting = scores * (1.2 + rows * width / 3200)
    histogram = scores * (4 + width / 8)
    voters = _affordable(bagging, 200)
    prediction = 1 + voters * len(table.splits.test) * 0.0003
    return Budget(
        curve=_affordable(max(forest, boosting), 1000),
        voters=voters,
        rounds=_affordable(histogram, 100),
        shuffled_columns=max(1, int(_TASK / 2 / (SHUFFLES * prediction))),
        small=rows * width <= _SMALL_CELLS and width <= 15,
    )


def _affordable(cost: float, most: int) -> int:
    return max((n for n in TREE_COUNTS if n <= most and n * cost <= _TASK), default=1)
