"""A forest grown with a die: six rows, three questions, and one stump for each student."""

from functools import cache
from itertools import product

import numpy as np

# Yes or no for each question, and then the class. A die picks a row.
ROWS = np.array(
    [[1, 0, 1, 0], [1, 1, 0, 0], [0, 0, 1, 0], [0, 1, 0, 1], [0, 1, 1, 1], [0, 0, 0, 1]]
)
NEW_ROWS = ((0, 1, 0), (1, 0, 1), (1, 1, 1), (0, 0, 0))  # for each version to predict
LEFT_OUT = len(ROWS) * (1 - 1 / len(ROWS)) ** len(ROWS)


@cache
def share_for_second_class(new: tuple[int, ...]) -> float:
    """Over every possible throw. A tie, or a leaf with no rows, says the first class."""
    samples = ROWS[np.array(list(product(range(len(ROWS)), repeat=len(ROWS))))]
    in_leaf = samples[:, :, :-1] == new
    lead = (in_leaf * (2 * samples[:, :, -1:] - 1)).sum(axis=1)
    return float((lead > 0).mean())
