"""Turn what a caller passes into arrays, or say what is wrong with it.

Some messages hold a set phrase, which scikit-learn's `check_estimator` looks for.
"""

import sys
import warnings
from collections.abc import Collection
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints, Labels


class NotANumberError(ValueError, TypeError):
    """This package raises `ValueError` for bad input; scikit-learn expects `TypeError` here."""


class DataConversionWarning(UserWarning):
    """Input was read in another shape than it came in."""


def as_numbers(values: ArrayLike, name: str, allow_nan: bool = False) -> Floats:
    """Finite float64 numbers (or NaN, if allowed), in any shape."""
    array = _as_array(values, name)
    if array.dtype.kind == "c":
        raise ValueError(f"Complex data not supported: {name} must be real, not complex")
    try:
        numbers = array.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise NotANumberError(f"{name} must hold only numbers: {error}") from error
    if not allow_nan and np.isnan(numbers).any():
        raise ValueError(f"{name} contains NaN (a missing value)")
    if np.isinf(numbers).any():
        raise ValueError(f"{name} contains infinity")
    return numbers


def as_table(X: ArrayLike, n_columns: int | None = None, allow_nan: bool = False) -> Floats:
    """A (rows, columns) table of finite numbers, not empty."""
    table = as_numbers(X, "X", allow_nan=True)
    if table.ndim == 2 and table.shape[1] == 0:
        found = f"0 feature(s) (shape={table.shape})"
        raise ValueError(f"X is empty: it has {found} while a minimum of 1 is required.")
    if table.size == 0:
        raise ValueError(f"X is empty: its shape is {table.shape}")
    if table.ndim != 2:
        raise ValueError(
            f"X must be 2-D (rows, columns), but its shape is {table.shape}. "
            "Reshape your data: X.reshape(-1, 1) for a single column, or [X] for a single row"
        )
    if n_columns is not None and table.shape[1] != n_columns:
        raise ValueError(f"X has {table.shape[1]} columns, but the model was fitted on {n_columns}")
    if not allow_nan and (gaps := np.isnan(table)).any():
        first = int(gaps.any(axis=0).argmax())
        names = column_names(X)
        raise ValueError(
            f"X contains NaN (a missing value) in column {names[first] if names else first!r}. "
            "Fill it in, or use a model that takes gaps: a decision tree, bagging, a random forest "
            "or HistGradientBoostingClassifier"
        )
    return table


def column_names(X: object) -> list[str] | None:
    """A data frame's column names, if they are all text."""
    names = list(getattr(X, "columns", []))
    return names if names and all(isinstance(name, str) for name in names) else None


def as_column(y: ArrayLike, n_rows: int | None = None) -> Labels:
    """One target per row, of any type."""
    if y is None:
        raise ValueError("y should be a 1d array, one value per row, but it is missing")
    column = _as_array(y, "y")
    if column.ndim == 2 and column.shape[1] == 1:
        column = column[:, 0]
    if column.ndim != 1:
        raise ValueError(f"y must be 1-D, one value per row, but its shape is {column.shape}")
    if n_rows is not None and len(column) != n_rows:
        raise ValueError(f"X has {n_rows} rows, but y has {len(column)}")
    return column


def warn_of_column(y: ArrayLike) -> None:
    """For `fit`, once y has been accepted."""
    if np.asarray(y).ndim == 2:
        text = "A column-vector y was passed when a 1d array was expected. It is read as y.ravel()"
        warnings.warn(text, DataConversionWarning, stacklevel=3)


def encode_labels(y: ArrayLike, n_rows: int | None = None) -> tuple[Labels, Ints]:
    """The sorted classes, and each row's position among them."""
    labels = as_column(y, n_rows)
    if labels.dtype.kind == "f":
        if (as_numbers(labels, "y") % 1).any():
            raise ValueError("y holds continuous numbers, not classes: use a regressor")
    elif labels.dtype.kind in "OU":
        # Look at the originals: NumPy turns a NaN among strings into the word "nan".
        originals = _as_array(np.asarray(y, dtype=object), "y").ravel()
        if any(_is_missing(label) for label in originals):
            raise ValueError("y contains a missing label (None or NaN)")
    try:
        return np.unique(labels, return_inverse=True)
    except TypeError as error:
        raise ValueError(f"y has labels that cannot be sorted together: {error}") from error


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        options = " or ".join(repr(choice) for choice in choices)
        raise ValueError(f"{name} must be {options}, not {value!r}")


def check_flag(name: str, value: object) -> None:
    if not isinstance(value, bool | np.bool_):
        raise ValueError(f"{name} must be True or False, not {value!r}")


def check_jobs(n_jobs: object) -> None:
    """`n_jobs` permits parallel work. Trees grow together on one core, so none is done."""
    if n_jobs is not None and (not isinstance(n_jobs, Integral) or not n_jobs):
        raise ValueError(f"n_jobs must be None or an integer other than 0, not {n_jobs!r}")


def as_integer(name: str, value: object, minimum: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < minimum:
        raise ValueError(f"{name} must be an integer of at least {minimum}, not {value!r}")
    return int(value)


def as_real(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) < np.inf:
        raise ValueError(f"{name} must be a finite number of at least 0, not {value!r}")
    return float(value)


def is_fraction(value: object) -> bool:
    """Whether this is a float in (0, 1], which arguments read as a share of the whole."""
    return isinstance(value, Real) and not isinstance(value, Integral) and 0 < float(value) <= 1


def _as_array(values: ArrayLike, name: str) -> Labels:
    if hasattr(values, "tocsr"):
        raise ValueError(f"{name} is sparse, which is not supported: pass {name}.toarray()")
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise ValueError(f"{name} is ragged: its rows differ in length") from error
    # A nullable column's gaps are `pandas.NA`, which can exist only if pandas has been imported.
    if array.dtype == object and (pandas := sys.modules.get("pandas")):
        gaps = np.array([item is pandas.NA for item in array.flat], dtype=np.bool_)
        return np.where(gaps.reshape(array.shape), np.nan, array)
    return array


def _is_missing(label: Any) -> bool:
    return label is None or (isinstance(label, float) and label != label)
