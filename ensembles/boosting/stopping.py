"""Early stopping: hold some rows out, and end boosting when their loss no longer falls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ensembles.arrays import Bools, Ints
from ensembles.base.checks import as_integer, as_real, is_fraction
from ensembles.base.draws import Seed
from ensembles.evaluation.partitions import shuffles

# Given the last n_iter_no_change + 1 losses and a tolerance, has progress stopped?
Rule: TypeAlias = Callable[[Sequence[float], float], bool]


def last_beats_none(recent: Sequence[float], tol: float) -> bool:
    """Gradient boosting's rule: the newest loss improves on none of those before it."""
    return recent[-1] + tol >= max(recent[:-1])


def none_beats_first(recent: Sequence[float], tol: float) -> bool:
    """Histogram boosting's rule: no later loss improves on the oldest."""
    return min(recent[1:]) + tol >= recent[0]


def stopping_round(
    losses: Iterable[float], n_iter_no_change: int, tol: float = 1e-4, rule: Rule = last_beats_none
) -> int | None:
    """How many of these validation losses are read before stopping; None if it never stops.

    Given the loss after each round, that is the number of rounds which gradient boosting keeps.
    """
    patience, tol = as_integer("n_iter_no_change", n_iter_no_change, 1), as_real("tol", tol)
    seen: list[float] = []
    for loss in losses:
        seen.append(loss)
        if len(seen) > patience and rule(seen[-patience - 1 :], tol):
            return len(seen)
    return None


@dataclass(frozen=True)
class Stopping:
    """A model's early stopping. With no `validation_fraction`, it watches the training loss."""

    validation_fraction: float | None
    n_iter_no_change: int
    tol: float
    rule: Rule = last_beats_none
    counts_start: bool = False  # whether the loss before any round is the first to beat

    def __post_init__(self) -> None:
        as_integer("n_iter_no_change", self.n_iter_no_change, 1)
        as_real("tol", self.tol)
        share = self.validation_fraction
        if share is not None and not (is_fraction(share) and share < 1):
            raise ValueError(f"validation_fraction must be between 0 and 1, not {share!r}")

    def is_due(self, losses: Sequence[float]) -> bool:
        """Whether to stop now, given the loss at the start and after each round."""
        recent = (losses if self.counts_start else losses[1:])[-self.n_iter_no_change - 1 :]
        return stopping_round(recent, self.n_iter_no_change, self.tol, self.rule) is not None

    def hold_out(self, groups: Ints, random_state: Seed) -> Bools:
        """Mark the same share of every group, at random. Each keeps a row to train on."""
        held = np.zeros(len(groups), dtype=np.bool_)
        if self.validation_fraction is None:
            return held
        shuffled = shuffles(len(groups), 1, random_state)[0]
        for group in np.unique(groups):
            members = shuffled[groups[shuffled] == group]
            wanted = max(1, round(self.validation_fraction * len(members)))
            held[members[: min(wanted, len(members) - 1)]] = True
        if not held.any():
            raise ValueError(f"early stopping cannot hold out any of only {len(groups)} rows")
        return held
