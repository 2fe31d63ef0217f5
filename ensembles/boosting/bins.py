"""Binning: each value becomes one byte, so that a node's rows can be counted instead of sorted."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ensembles.arrays import Floats, Ints, Pairs, Ranks, pick
from ensembles.growth.search import midpoint

MISSING = 255  # NaN has the last bin to itself
N_BINS = MISSING + 1
_BLOCK_SIZE = 30_000  # values counted at once: few enough to stay in the processor's cache


class Histogram(NamedTuple):
    """By feature, and then by bin: (n_features × N_BINS,)."""

    counts: Ints
    sums: Pairs  # Σ residual + Σ curvature × i, since NumPy adds up both parts in one pass


@dataclass(frozen=True)
class Bins:
    codes: NDArray[np.uint8]  # (n_features, n_rows): the bin of each value
    tops: Floats  # (n_features, N_BINS): the threshold that sends a bin, and those below, left

    @classmethod
    def of(cls, X: Floats, max_bins: int) -> "Bins":
        codes = np.full(X.T.shape, MISSING, dtype=np.uint8)
        tops = np.full((X.shape[1], N_BINS), np.inf)
        # A cut straight after the missing values, when they come first, sends no number left.
        tops[:, MISSING] = -np.inf
        for feature, column in enumerate(X.T):
            known = ~np.isnan(column)
            edges = bin_edges(column[known], max_bins)
            codes[feature, known] = edges.searchsorted(column[known])
            tops[feature, : len(edges)] = edges
        return cls(codes, tops)

    def histogram(self, rows: Ints, slopes: Pairs) -> Histogram:
        """Of these rows. `slopes` has every row's residual + curvature × i."""
        sums = np.zeros(self.tops.size, np.complex128)
        if len(rows) == len(slopes):  # the root has every row, so none need be picked
            for by_bin, codes in zip(sums.reshape(-1, N_BINS), self.codes, strict=True):
                np.add.at(by_bin, codes.astype(np.intp), slopes)
            return Histogram(self._counts, sums)
        counts, per_block = np.zeros(len(sums), np.intp), max(1, _BLOCK_SIZE // len(self.tops))
        for first in range(0, len(rows), per_block):
            block = rows[first : first + per_block]
            cells = pick(self._cells, block, axis=0).ravel().astype(np.intp)
            np.add.at(sums, cells, pick(slopes, block).repeat(len(self.tops)))
            counts += np.bincount(cells, minlength=len(sums))
        return Histogram(counts, sums)

    @cached_property
    def _cells(self) -> Ranks:
        """Row by row, each value's place among the bins of all the features."""
        starts = np.arange(0, self.tops.size, N_BINS, dtype=np.min_scalar_type(self.tops.size))
        cells: Ranks = np.add(self.codes.T, starts, order="C")
        return cells

    @cached_property
    def _counts(self) -> Ints:
        return np.concatenate([np.bincount(codes, minlength=N_BINS) for codes in self.codes])


def bin_edges(values: Floats, max_bins: int) -> Floats:
    """Rising edges: between all distinct values if they are few, otherwise at quantiles."""
    distinct = np.unique(values)
    if len(distinct) <= max_bins:
        return midpoint(distinct[:-1], distinct[1:])
    # A quantile that falls exactly between two rows takes their midpoint.
    ordered = np.sort(values)
    n_below, remainder = np.divmod(np.arange(1, max_bins, dtype=np.int64) * len(values), max_bins)
    return np.unique(midpoint(ordered[n_below - (remainder == 0)], ordered[n_below]))
