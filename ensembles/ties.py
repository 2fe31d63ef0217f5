"""Who wins, and what counts as a tie.

Two sums that are equal on paper can differ in their last digits: 0.1 + 0.2 is not 0.3 in floating
point. So numbers that are close enough count as equal, and a tie goes to the first.
"""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from ensembles.arrays import Bools, Floats, Ints

# For scores: the gain of a cut, or the accuracy of a model.
TIE_TOLERANCE = 1e-12
# Wider, because a vote adds up the rounding errors of hundreds of trees.
VOTE_TOLERANCE = 1e-10


def compare_scores(first: float, second: float, margin: float = 0.0) -> int:
    """1 if the first is higher, −1 if it is lower, 0 if they differ by no more than `margin`."""
    if abs(first - second) <= margin + TIE_TOLERANCE:
        return 0
    return 1 if first > second else -1


def best_scores(scores: Iterable[float], decimals: int | None = None) -> list[int]:
    """The positions of the scores that tie for highest, in order; none if there are no scores.

    With `decimals`, scores that read the same when rounded to that many are a tie.
    """
    values = [score if decimals is None else round(score, decimals) for score in scores]
    top = max(values, default=0.0)
    return [position for position, value in enumerate(values) if compare_scores(value, top) == 0]


def most_voted(votes: Floats | Ints) -> Bools:
    """Marks the classes that tie for most votes. Classes run along the last axis."""
    # Class by class: `max(axis=-1)` is several times slower along so short an axis.
    top = reduce(np.maximum, votes.T).T
    marks: Bools = votes >= top[..., np.newaxis] - VOTE_TOLERANCE
    return marks


def winners(votes: Floats | Ints) -> Ints:
    """The class with most votes along the last axis; on a tie, the first."""
    first: Ints = most_voted(votes).argmax(axis=-1)
    return first


def is_tied(votes: Floats | Ints) -> Bools:
    """Whether two classes or more share the most votes along the last axis."""
    return np.asarray(sum(most_voted(votes).T) > 1).T
