"""Which rows each tree gets."""

from dataclasses import dataclass

import numpy as np

from ensembles.arrays import Floats, Ints, Seeds
from ensembles.base.checks import as_integer, is_fraction
from ensembles.base.draws import bootstrap_samples, sample_shares


@dataclass(frozen=True, eq=False)
class Sampling:
    """`size` of `n_rows` rows. With `chances`, a row is drawn in proportion to its own."""

    n_rows: int
    size: int
    replaces: bool
    chances: Floats | None = None

    def draw(self, seeds: Seeds) -> Ints:
        """(n_seeds, size)."""
        if self.replaces:
            if self.chances is None:
                return bootstrap_samples(seeds, self.n_rows, self.size)
            ends = self.chances.cumsum()
            drawn: Ints = ends.searchsorted(sample_shares(seeds, self.size) * ends[-1])
            return drawn
        if self.size == self.n_rows:
            return np.tile(np.arange(self.n_rows), (len(seeds), 1))
        # A race: each row waits a random time, shorter the higher its chance, and the first go in.
        waits = -np.log(sample_shares(seeds, self.n_rows))
        if self.chances is not None:
            waits = np.where(self.chances > 0, waits / np.maximum(self.chances, 1e-300), np.inf)
        return np.argsort(waits, axis=1, kind="stable")[:, : self.size]


def plan_samples(
    max_samples: float | None, n_rows: int, replaces: bool, weights: Floats | None
) -> Sampling:
    """A fraction is of the rows, or of their total weight."""
    available = n_rows if weights is None else int(np.count_nonzero(weights))
    if max_samples is None:
        size = n_rows if replaces else available
    elif is_fraction(max_samples):
        size = max(1, int(max_samples * (n_rows if weights is None else weights.sum())))
    else:
        size = as_integer("max_samples, unless it is a fraction up to 1.0,", max_samples, 1)
    if size > available and not replaces:
        raise ValueError(f"max_samples asks for {size} different rows, but there are {available}")
    return Sampling(n_rows, size, replaces, weights)
