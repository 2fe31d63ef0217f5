"""How mixed a group of labels is, and how much a cut unmixes it."""

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats
from ensembles.base.checks import check_choice, encode_labels

CRITERIA = ("gini", "entropy", "log_loss")  # the last two are the same


def gini(labels: ArrayLike) -> float:
    """The chance that two labels drawn with replacement differ: 1 − Σ p²."""
    return float(impurity(_class_counts(labels), "gini"))


def entropy(labels: ArrayLike) -> float:
    """The bits needed on average to tell one label: −Σ p log₂ p."""
    return float(impurity(_class_counts(labels), "entropy"))


def impurity(counts: ArrayLike, criterion: str = "gini") -> Floats:
    """Impurity of class counts shaped (..., n_classes). An empty group has none."""
    check_choice("criterion", criterion, CRITERIA)
    counts = np.asarray(counts, dtype=np.float64)
    shares = _share(counts, counts.sum(axis=-1, keepdims=True))
    # Gini is Σ p (1 − p) and entropy is Σ p log₂(1 / p). In this form no result is −0.0.
    factor = 1 - shares if criterion == "gini" else np.log2(1 / np.where(shares > 0, shares, 1))
    result: Floats = (shares * factor).sum(axis=-1)
    return result


def gain(left_counts: ArrayLike, right_counts: ArrayLike, criterion: str = "gini") -> Floats:
    """The parent's impurity minus its two sides', each weighted by its share of the rows."""
    return sides_and_gain(left_counts, right_counts, criterion)[1]


def sides_and_gain(left: ArrayLike, right: ArrayLike, criterion: str) -> tuple[Floats, Floats]:
    """The two sides' impurities, shaped (2, ...), and the gain, from one pass over the counts."""
    left, right = np.asarray(left, dtype=np.float64), np.asarray(right, dtype=np.float64)
    both = left + right
    # Class after class in memory: NumPy is slow to add along a short last axis.
    counts = np.moveaxis(np.empty((both.shape[-1], 3, *both.shape[:-1])), 0, -1)
    counts[0], counts[1], counts[2] = left, right, both
    impurities, sizes = impurity(counts, criterion), counts.sum(axis=-1)
    after = _share(sizes[:2], sizes[2]) * impurities[:2]
    # No cut raises impurity: anything below zero is rounding.
    return impurities[:2], np.maximum(impurities[2] - (after[0] + after[1]), 0.0)


def _share(part: Floats, whole: Floats) -> Floats:
    return part / np.where(whole > 0, whole, 1)


def _class_counts(labels: ArrayLike) -> ArrayLike:
    _, codes = encode_labels(labels)
    if len(codes) == 0:
        raise ValueError("labels is empty")
    return np.bincount(codes)
