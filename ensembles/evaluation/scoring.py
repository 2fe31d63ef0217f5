"""The names that `scoring=` takes. With each of them, higher is better."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from ensembles.base.checks import as_column, check_choice
from ensembles.evaluation import metrics

Scorer: TypeAlias = Callable[[Any, Any, Any], float]  # of a fitted model, X and y


def _balanced_accuracy(y: Any, said: Any) -> Any:
    return metrics.recall_score(y, said, labels=np.unique(as_column(y)), average="macro")


_OF_PREDICTIONS: dict[str, Callable[[Any, Any], Any]] = {
    "accuracy": metrics.accuracy_score,
    "balanced_accuracy": _balanced_accuracy,
    **{
        name + ending: partial(metric, average=ending[1:] or "binary")
        for name, metric in (
            ("precision", metrics.precision_score),
            ("recall", metrics.recall_score),
            ("f1", metrics.f1_score),
        )
        for ending in ("", "_macro", "_weighted")
    },
    "r2": metrics.r2_score,
    "neg_mean_absolute_error": lambda y, said: -metrics.mean_absolute_error(y, said),
    "neg_mean_squared_error": lambda y, said: -metrics.mean_squared_error(y, said),
    "neg_root_mean_squared_error": lambda y, said: -(metrics.mean_squared_error(y, said) ** 0.5),
}


def _roc_auc(model: Any, X: Any, y: Any) -> float:
    """The chance that a row of the second class outscores one of the first. A tie counts half."""
    is_second = as_column(y) == model.classes_[-1]
    if len(model.classes_) != 2 or is_second.all() or not is_second.any():
        raise ValueError("roc_auc needs two classes, both in every fold")
    shares = model.predict_proba(X)[:, 1]
    first, second = np.sort(shares[~is_second]), shares[is_second]
    beaten = first.searchsorted(second, "left") + first.searchsorted(second, "right")
    return float(beaten.mean() / (2 * len(first)))


def scorer(scoring: str | Scorer | None) -> Scorer:
    """None is the model's own `score`."""
    if scoring is None:
        return lambda model, X, y: float(model.score(X, y))
    if callable(scoring):
        return scoring
    check_choice("scoring", scoring, [*_OF_PREDICTIONS, "roc_auc"])
    if scoring == "roc_auc":
        return _roc_auc
    return lambda model, X, y: float(_OF_PREDICTIONS[scoring](y, model.predict(X)))
