"""Which guess is right, and what the figures on show add up to. Guesses are positions."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from corta_el_plano.common.ranking import difference, lead, leaders
from corta_el_plano.language.numbers import as_shown
from corta_el_plano.pages.tables.model.importance import Importance
from corta_el_plano.pages.tables.model.pruning import Pruned
from corta_el_plano.pages.tables.model.voting import Jury
from ensembles.ties import best_scores, compare_scores

_DEPTH_ANSWERS = (2, 6)  # the last depth of each answer but the last
_DISPUTE_ANSWERS = (0.1, 0.25)  # where each answer but the first begins


@dataclass(frozen=True)
class Gap:
    """How far apart the models are, beside how much each varies from fold to fold."""

    best: list[int]
    between: float
    within: float

    @property
    def is_close(self) -> bool:
        return lead(self.between, self.within) <= 0

    def is_right(self, guess: int) -> bool:
        return self.is_close == (guess == 0)


def highest(values: Sequence[float]) -> list[int]:
    """The positions of the gains or counts that tie for highest; none if all are 0."""
    return best_scores(values) if compare_scores(max(values), 0) > 0 else []


def largest_shares(shares: Sequence[float]) -> list[int]:
    """The same for percentages, as they read."""
    return leaders(shares) if lead(max(shares), 0) > 0 else []


def best_pruned(results: Sequence[Pruned]) -> list[Pruned]:
    return [results[at] for at in leaders(each.validation for each in results)]


def is_best_depth(best: Sequence[Pruned], guess: int) -> bool:
    return guess in [bisect_left(_DEPTH_ANSWERS, each.depth) for each in best]


def is_dispute(jury: Jury, guess: int) -> bool:
    return guess == bisect_right(_DISPUTE_ANSWERS, as_shown(jury.disagreement))


def is_beaten(jury: Jury, guess: int) -> bool:
    """Whether their mean beats none of the trees, some or all."""
    return guess == (jury.beaten > 0) + (jury.beaten == len(jury.alone))


def variety(roots: Sequence[Sequence[int]]) -> list[int]:
    """How many different columns each ensemble starts with."""
    return [int(np.count_nonzero(counts)) for counts in roots]


def decline(curve: Sequence[float]) -> float:
    return difference(max(curve), curve[-1])


def gap(fold_scores: Sequence[Sequence[float]]) -> Gap:
    """The scores are by model and by fold."""
    means = np.mean(fold_scores, axis=1).tolist()
    within = float(np.std(fold_scores, axis=1).mean())
    return Gap(leaders(means), difference(max(means), min(means)), within)


def beaten_by_noise(with_noise: Sequence[Importance]) -> int:
    *real, noise = with_noise
    return sum(lead(each.gini, noise.gini) < 0 for each in real)
