"""Judge a model on rows that it has not seen."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_integer
from ensembles.evaluation.partitions import LeaveOneOut, StratifiedKFold, count_rows, take_rows
from ensembles.evaluation.scoring import Scorer, scorer


def cross_val_score(
    estimator: Any,
    X: Any,
    y: Any,
    *,
    cv: int | StratifiedKFold | LeaveOneOut | Iterable[tuple[ArrayLike, ArrayLike]] = 5,
    scoring: str | Scorer | None = None,
) -> Floats:
    """The score in each fold of a copy of `estimator` fitted on the other rows.

    `cv` is a number of unshuffled folds (stratified for a classifier), an object with a `split`
    method, or the (training rows, validation rows) of each fold.
    """
    n_rows, scores, judge = count_rows(X, y), [], scorer(scoring)
    for fold in _folds(cv, estimator, X, y):
        train, validation = _as_fold(fold, n_rows)
        model = deepcopy(estimator).fit(take_rows(X, train), take_rows(y, train))
        scores.append(judge(model, take_rows(X, validation), take_rows(y, validation)))
    if not scores:
        raise ValueError("cv has no folds; an iterator of folds can be used only once")
    return np.array(scores, dtype=np.float64)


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
