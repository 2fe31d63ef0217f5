"""Which accuracy is higher. Two that read the same on a page are a tie, on every page."""

from collections.abc import Iterable

from corta_el_plano.language.numbers import as_shown
from ensembles.ties import best_scores, compare_scores


def lead(first: float, second: float, margin: float = 0.0) -> int:
    """1 if the first is higher, −1 if it is lower, 0 if they differ by no more than `margin`."""
    return compare_scores(as_shown(first), as_shown(second), margin)


def leaders(accuracies: Iterable[float]) -> list[int]:
    """The positions of those that tie for highest, in order."""
    return best_scores(map(as_shown, accuracies))


def difference(first: float, second: float) -> float:
    """What a reader gets by subtracting the two figures."""
    return as_shown(as_shown(first) - as_shown(second))
