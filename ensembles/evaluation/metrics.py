"""Scores that compare predictions with the truth."""

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_column, as_numbers, check_choice, encode_labels
from ensembles.base.estimator import explained_share
from ensembles.evaluation.partitions import count_rows


def confusion_matrix(
    y_true: ArrayLike, y_pred: ArrayLike, *, labels: ArrayLike | None = None
) -> Ints:
    """Item [i, j] counts the rows of class i that were predicted as class j.

    Classes come sorted, or in the order of `labels`; rows of any other class are left out.
    """
    count_rows(y_true, y_pred)
    for column in y_true, y_pred:
        encode_labels(column)  # refuses missing labels
    # As objects, or NumPy would join the number 1 and the text "1" into one class.
    both = np.concatenate([as_column(y_true), as_column(y_pred)], dtype=object)
    classes, codes = encode_labels(both)
    order = classes.tolist() if labels is None else as_column(labels).tolist()
    if len(set(order)) != len(order) or set(order).isdisjoint(classes):
        raise ValueError(f"labels must list some of {classes.tolist()} once each, not {order}")

    place = np.array([order.index(label) if label in order else -1 for label in classes])
    true, predicted = place[codes].reshape(2, -1)
    cell = (true * len(order) + predicted)[(true >= 0) & (predicted >= 0)]
    return np.bincount(cell, minlength=len(order) ** 2).reshape(len(order), len(order))


def accuracy_score(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The share of rows predicted right."""
    counts = confusion_matrix(y_true, y_pred)
    return float(counts.trace() / counts.sum())


def recall_score(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    labels: ArrayLike | None = None,
    pos_label: object = 1,
    average: str | None = "binary",
    zero_division: float = 0.0,
) -> float | Floats:
    """Of the rows that are of a class, the share predicted as it."""
    return _class_score(y_true, y_pred, 1, labels, pos_label, average, zero_division)


def precision_score(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    labels: ArrayLike | None = None,
    pos_label: object = 1,
    average: str | None = "binary",
    zero_division: float = 0.0,
) -> float | Floats:
    """Of the rows predicted as a class, the share that are of it."""
    return _class_score(y_true, y_pred, 0, labels, pos_label, average, zero_division)


def f1_score(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    labels: ArrayLike | None = None,
    pos_label: object = 1,
    average: str | None = "binary",
    zero_division: float = 0.0,
) -> float | Floats:
    """The harmonic mean of precision and recall."""
    return _class_score(y_true, y_pred, None, labels, pos_label, average, zero_division)


def r2_score(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """1 for no error, 0 for the error of always saying the mean, and negative for more."""
    return explained_share(*_as_pair(y_true, y_pred))


def mean_absolute_error(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    return float(np.mean(np.abs(np.subtract(*_as_pair(y_true, y_pred)))))


def mean_squared_error(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    return float(np.mean(np.subtract(*_as_pair(y_true, y_pred)) ** 2))


def _as_pair(y_true: ArrayLike, y_pred: ArrayLike) -> tuple[Floats, Floats]:
    count_rows(y_true, y_pred)
    return as_numbers(as_column(y_true), "y_true"), as_numbers(as_column(y_pred), "y_pred")


def _class_score(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    axis: int | None,
    labels: ArrayLike | None,
    pos_label: object,
    average: str | None,
    zero_division: float,
) -> float | Floats:
    """The confusion matrix's diagonal over its sums along `axis`, or over the mean of both."""
    if average is not None:
        check_choice("average, unless it is None,", average, ["binary", "macro", "weighted"])
    counts = confusion_matrix(y_true, y_pred)
    present = sorted({*as_column(y_true).tolist(), *as_column(y_pred).tolist()})
    wanted = present if labels is None else as_column(labels).tolist()
    if average == "binary":
        if len(present) > 2:
            raise ValueError(f"there are {len(present)} classes: choose an average, or None")
        if len(present) == 2 and pos_label not in present:
            raise ValueError(f"pos_label={pos_label!r} is not one of {present}")
        wanted = [pos_label]
    # A last row and column of zeros stand for any class that is in neither array.
    counts = np.pad(counts, (0, 1))
    places = [present.index(label) if label in present else -1 for label in wanted]
    sums = (counts + counts.T).sum(axis=0) / 2 if axis is None else counts.sum(axis=axis)
    hits, totals = counts.diagonal()[places], sums[places]
    scores: Floats = np.where(totals > 0, hits / np.maximum(totals, 0.5), float(zero_division))
    if average is None:
        return scores
    weights = counts.sum(axis=1)[places] if average == "weighted" else np.ones(len(places))
    weights = weights * ~np.isnan(scores)
    return float(np.nansum(scores * weights) / weights.sum() if weights.any() else zero_division)
