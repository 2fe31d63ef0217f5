"""Binning: each value becomes one byte, so that a node's rows can be counted instead of sorted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ensembles.arrays import Floats, Ints
from ensembles.growth.search import midpoint

MISSING = 255  # NaN has the last bin to itself
N_BINS = MISSING + 1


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

    def histogram(self, rows: Ints, residuals: Floats, curvatures: Floats) -> Floats:
        """These rows' count, residual and curvature in each bin: (3, n_features, N_BINS)."""
        weights = None, residuals.take(rows), curvatures.take(rows)
        sums = np.empty((len(weights), len(self.codes), N_BINS))
        is_root = len(rows) == len(residuals)
        for feature, codes in enumerate(self.codes if is_root else self.codes.take(rows, axis=1)):
            bins = codes.astype(np.intp)
            for statistic, weight in enumerate(weights):
                sums[statistic, feature] = np.bincount(bins, weight, N_BINS)
        return sums


def bin_edges(values: Floats, max_bins: int) -> Floats:
    """Rising edges: between all distinct values if they are few, otherwise at quantiles."""
    distinct = np.unique(values)
    if len(distinct) <= max_bins:
        return midpoint(distinct[:-1], distinct[1:])
    # A quantile that falls exactly between two rows takes their midpoint.
    ordered = np.sort(values)
    n_below, remainder = np.divmod(np.arange(1, max_bins, dtype=np.int64) * len(values), max_bins)
    return np.unique(midpoint(ordered[n_below - (remainder == 0)], ordered[n_below]))
