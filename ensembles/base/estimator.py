"""What all models share: scikit-learn's protocol, without depending on scikit-learn."""

import inspect
import sys
from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Labels
from ensembles.base.checks import as_column, as_numbers, as_table, column_names
from ensembles.base.weights import as_weights
from ensembles.ties import winners


class NotFittedError(ValueError, AttributeError):
    """A model was used before `fit`. It has the same two bases as scikit-learn's."""


def _not_fitted(message: str) -> NotFittedError:
    """In a program that uses scikit-learn, the error is also scikit-learn's own."""
    theirs = sys.modules.get("sklearn.exceptions")
    return (_joined_with(theirs.NotFittedError) if theirs else NotFittedError)(message)


@cache
def _joined_with(other: type) -> type[NotFittedError]:
    methods = {"__reduce__": lambda error: (_not_fitted, error.args), "__module__": __name__}
    return type("NotFittedError", (NotFittedError, other), methods)


class Estimator:
    """A model stores its arguments unchanged and checks them in `fit`, so it can be cloned.

    Most are dataclasses, whose defaults live on the class. So a model that was pickled before an
    argument existed has that argument's default.
    """

    n_features_in_: int
    feature_names_in_: Labels
    _allows_nan = False

    @property
    def n_outputs_(self) -> int:
        self._check_fitted()
        return 1

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The constructor's arguments; if deep, also an inner model's, as `outer__inner`."""
        params = {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}
        for name, value in list(params.items()):
            if deep and isinstance(value, Estimator):
                params |= {f"{name}__{key}": item for key, item in value.get_params().items()}
        return params

    def set_params(self, **params: Any) -> Self:
        # Outer arguments first, since one of them may replace the inner model.
        for key in sorted(params, key=lambda key: key.count("__")):
            if key not in self.get_params():
                known = ", ".join(self.get_params())
                raise ValueError(f"{type(self).__name__} has no argument {key!r}; it has {known}")
            name, _, inner = key.partition("__")
            if inner:
                getattr(self, name).set_params(**{inner: params[key]})
            else:
                setattr(self, name, params[key])
        return self

    def __repr__(self) -> str:
        defaults = inspect.signature(type(self)).parameters
        changed = [
            f"{name}={value!r}"
            for name, value in self.get_params(deep=False).items()
            if repr(value) != repr(defaults[name].default)
        ]
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "n_features_in_")

    def _tags(self, kind: str, **more: Any) -> Any:
        from sklearn.utils import InputTags, Tags, TargetTags  # type: ignore[import-untyped]

        takes = InputTags(allow_nan=self._allows_nan)
        return Tags(kind, TargetTags(required=True), input_tags=takes, **more)

    def _check_fitted(self) -> None:
        if not self.__sklearn_is_fitted__():
            raise _not_fitted(f"this {type(self).__name__} is not fitted yet: call fit first")

    def _start_fit(self, X: ArrayLike, n_columns: int) -> None:
        """Forget any earlier fit, and remember the columns of this one."""
        for name in [name for name in vars(self) if name.endswith("_")]:
            delattr(self, name)
        self.n_features_in_ = n_columns
        if (names := column_names(X)) is not None:
            self.feature_names_in_ = np.array(names, dtype=object)

    def _rows_to_predict(self, X: ArrayLike) -> Floats:
        self._check_fitted()
        rows, names = as_table(X, allow_nan=self._allows_nan), column_names(X)
        if (given := rows.shape[1]) != (wanted := self.n_features_in_):
            raise ValueError(
                f"X has {given} features, but {type(self).__name__} is expecting {wanted} features "
                f"as input (it has {given} columns, but the model was fitted on {wanted})"
            )
        fitted = list(getattr(self, "feature_names_in_", []))
        if names and fitted and names != fitted:
            raise ValueError(f"X has the columns {names}, but the model was fitted on {fitted}")
        return rows


class Classifier(Estimator, ABC):
    classes_: Labels

    @abstractmethod
    def predict_proba(self, X: ArrayLike) -> Floats:
        """(n_rows, n_classes), in the order of `classes_`."""

    @property
    def n_classes_(self) -> int:
        self._check_fitted()
        return len(self.classes_)

    def predict_log_proba(self, X: ArrayLike) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X))

    def predict(self, X: ArrayLike) -> Labels:
        """The most probable class of each row; on a tie, the lowest."""
        codes = winners(self.predict_proba(X))
        return self.classes_[codes]

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """Accuracy: the share of rows predicted right."""
        predicted = self.predict(X)
        is_right = predicted == as_column(y, len(predicted))
        return float(np.average(is_right, weights=as_weights(sample_weight, len(predicted))))

    def __sklearn_tags__(self) -> Any:
        # Only scikit-learn calls this. Unless told "classifier", it does not stratify its folds.
        from sklearn.utils import ClassifierTags

        return self._tags("classifier", classifier_tags=ClassifierTags())


class Regressor(Estimator, ABC):
    @abstractmethod
    def predict(self, X: ArrayLike) -> Floats:
        """One number per row."""

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """R²: the share of the target's variance that the predictions explain."""
        predicted = self.predict(X)
        targets = as_numbers(as_column(y, len(predicted)), "y")
        return explained_share(targets, predicted, as_weights(sample_weight, len(predicted)))

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import RegressorTags

        return self._tags("regressor", regressor_tags=RegressorTags())


def explained_share(targets: Floats, predicted: Floats, weights: Floats | None = None) -> float:
    """R². Constant targets have no variance to explain: it is then 1 if they are met, or 0."""
    error = np.average((targets - predicted) ** 2, weights=weights)
    variance = np.average((targets - np.average(targets, weights=weights)) ** 2, weights=weights)
    return float(1 - error / variance) if variance > 0 else float(error == 0)
