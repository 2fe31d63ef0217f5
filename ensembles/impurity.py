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
    left = np.asarray(left_counts, dtype=np.float64)
    right = np.asarray(right_counts, dtype=np.float64)
    n_left, n_right = left.sum(axis=-1), right.sum(axis=-1)
    after = _share(n_left, n_left + n_right) * impurity(left, criterion)
    after = after + _share(n_right, n_left + n_right) * impurity(right, criterion)
    # No cut raises impurity: anything below zero is rounding.
    return np.maximum(impurity(left + right, criterion) - after, 0.0)


def _share(part: Floats, whole: Floats) -> Floats:
    return part / np.where(whole > 0, whole, 1)


def _class_counts(labels: ArrayLike) -> ArrayLike:
    _, codes = encode_labels(labels)
    if len(codes) == 0:
        raise ValueError("labels is empty")
    return np.bincount(codes)
