"""Judge a model on rows that it has not seen."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_column, as_integer, encode_labels
from ensembles.evaluation.partitions import LeaveOneOut, StratifiedKFold, count_rows, take_rows


def cross_val_score(
    estimator: Any,
    X: Any,
    y: Any,
    *,
    cv: int | StratifiedKFold | LeaveOneOut | Iterable[tuple[ArrayLike, ArrayLike]] = 5,
) -> Floats:
    """The `score` in each fold of a copy of `estimator` fitted on the other rows.

    `cv` is a number of unshuffled folds (stratified for a classifier), an object with a `split`
    method, or the (training rows, validation rows) of each fold.
    """
    n_rows, scores = count_rows(X, y), []
    for fold in _folds(cv, estimator, X, y):
        train, validation = _as_fold(fold, n_rows)
        model = deepcopy(estimator).fit(take_rows(X, train), take_rows(y, train))
        scores.append(model.score(take_rows(X, validation), take_rows(y, validation)))
    if not scores:
        raise ValueError("cv has no folds; an iterator of folds can be used only once")
    return np.array(scores, dtype=np.float64)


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


def _folds(cv: Any, estimator: Any, X: Any, y: Any) -> Any:
    if hasattr(cv, "get_n_splits"):
        return cv.split(X, y)
    if isinstance(cv, Iterable) and not isinstance(cv, str):
        return cv
    # A regressor has no classes to balance, and one class makes folds of consecutive rows.
    classes = y if hasattr(estimator, "predict_proba") else np.zeros(len(y))
    return StratifiedKFold(as_integer("cv", cv, 2)).split(X, classes)


def _as_fold(fold: Any, n_rows: int) -> list[Ints]:
    parts = [np.asarray(rows) for rows in fold] if isinstance(fold, Iterable) else []
    if len(parts) != 2 or any(r.ndim != 1 or not r.size or r.dtype.kind not in "iu" for r in parts):
        raise ValueError("each fold of cv must be a pair of lists of row numbers, neither empty")
    if any(rows.min() < 0 or rows.max() >= n_rows for rows in parts):
        raise ValueError(f"a fold of cv names a row outside 0 to {n_rows - 1}")
    return parts
