"""Ways to set rows aside: a sample, one test set, or folds that take turns."""

import math
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Ints
from ensembles.base.checks import as_integer, check_flag, encode_labels, is_fraction
from ensembles.base.draws import Seed, many_seeds, stream

Fold: TypeAlias = tuple[Ints, Ints]  # the rows to train on, and the rows to judge on


def train_test_split(
    *arrays: Any,
    test_size: int | float | None = None,
    train_size: int | float | None = None,
    random_state: Seed = None,
    shuffle: bool = True,
    stratify: ArrayLike | None = None,
) -> list[Any]:
    """The training part and the test part of each array, shuffled alike.

    A size is a share or a number of rows. One that is left out is the rest; with neither, the test
    takes a quarter. With labels as `stratify`, each class gives each part its share, to within one.
    """
    n_rows = count_rows(*arrays)
    n_train, n_test = _sizes(train_size, test_size, n_rows)
    check_flag("shuffle", shuffle)
    if shuffle:
        codes = (
            np.zeros(n_rows, np.intp) if stratify is None else encode_labels(stratify, n_rows)[1]
        )
        test, rest = _first_of_each_class(shuffles(n_rows, 1, random_state)[0], codes, n_test)
        train, _ = _first_of_each_class(rest, codes, n_train)
    elif stratify is None:
        train, test = np.arange(n_train), np.arange(n_train, n_train + n_test)
    else:
        raise ValueError("stratify needs shuffle=True")
    return [take_rows(array, rows) for array in arrays for rows in (train, test)]


def hold_out(y: Ints, seed: int) -> Fold:
    """Set a stratified quarter aside. A class's only row stays, unless every class has just one."""
    alone = np.bincount(y)[y] == 1
    alone &= not alone.all()
    rows = np.flatnonzero(~alone)
    kept, held = train_test_split(rows, random_state=seed, stratify=y[rows])
    return np.concatenate([kept, np.flatnonzero(alone)]), held


def stratified_sample(y: Ints, size: int, seed: int = 0) -> Ints:
    """At most `size` row numbers, rising, with each class's share and at least one row of each."""
    rows = np.arange(len(y))
    if len(y) <= size:
        return rows
    order = shuffles(len(y), 1, seed)[0]
    one_each = order[np.unique(y[order], return_index=True)[1]]
    rest = np.delete(rows, one_each)
    wanted = size - len(one_each)
    drawn = train_test_split(rest, test_size=wanted, random_state=seed, stratify=y[rest])[1]
    return np.sort(np.concatenate([one_each, drawn]))


@dataclass(frozen=True)
class StratifiedKFold:
    """Folds with equal shares of each class. Unshuffled, they are exactly scikit-learn's."""

    n_splits: int = 5
    _: KW_ONLY
    shuffle: bool = False
    random_state: Seed = None

    def __post_init__(self) -> None:
        as_integer("n_splits", self.n_splits, 2)
        check_flag("shuffle", self.shuffle)
        if self.random_state is not None and not self.shuffle:
            raise ValueError("random_state has no effect without shuffle=True")

    def split(self, X: Any, y: ArrayLike, groups: object = None) -> Iterator[Fold]:
        """Each fold's (training rows, validation rows). `groups` is ignored."""
        _, codes = encode_labels(y, count_rows(X))
        if self.n_splits > len(codes):
            raise ValueError(f"cannot make {self.n_splits} folds out of {len(codes)} rows")
        rows = np.arange(len(codes))
        if self.shuffle:
            rows = shuffles(len(codes), 1, self.random_state)[0]

        # Deal one class after another like cards, to learn how many rows of it each fold gets.
        fold_of, dealt = np.empty_like(rows), 0
        for code in dict.fromkeys(codes.tolist()):
            members = rows[codes[rows] == code]
            fold_of[members] = np.sort((dealt + np.arange(len(members))) % self.n_splits)
            dealt += len(members)
        return iter(folds_from_ids(fold_of))

    def get_n_splits(self, X: object = None, y: object = None, groups: object = None) -> int:
        return self.n_splits


@dataclass(frozen=True)
class KFold(StratifiedKFold):
    """Folds that take no notice of y, for a numeric target. Unshuffled, of consecutive rows."""

    def split(self, X: Any, y: object = None, groups: object = None) -> Iterator[Fold]:
        return super().split(X, np.zeros(count_rows(X), np.intp))


@dataclass(frozen=True)
class LeaveOneOut:
    """A fold for each row, which is judged by a model of all the others."""

    def split(self, X: Any, y: object = None, groups: object = None) -> Iterator[Fold]:
        rows = np.arange(count_rows(X))
        if len(rows) < 2:
            raise ValueError("cannot leave one row out of 1")
        return ((np.delete(rows, row), np.array([row])) for row in rows)

    def get_n_splits(self, X: Any, y: object = None, groups: object = None) -> int:
        return count_rows(X)


def folds_from_ids(fold_ids: ArrayLike) -> list[Fold]:
    """Each fold's (training rows, validation rows), given the fold that validates each row."""
    ids, fold_of = encode_labels(fold_ids)
    if len(ids) < 2:
        raise ValueError(f"fold_ids must name at least 2 folds, not {len(ids)}")
    return [(np.flatnonzero(fold_of != k), np.flatnonzero(fold_of == k)) for k in range(len(ids))]


def shuffles(n_rows: int, count: int, random_state: Seed) -> Ints:
    """`count` random orders of the rows: (count, n_rows)."""
    return np.argsort(stream(many_seeds(random_state, count), n_rows), axis=1)


def count_rows(*arrays: Any) -> int:
    """The length that all these arrays share."""
    try:
        lengths = [len(array) for array in arrays]
    except TypeError as error:
        raise ValueError(f"the data must be lists, arrays or data frames: {error}") from error
    if len(set(lengths)) > 1:
        raise ValueError(f"the arrays differ in their number of rows: {lengths}")
    if not any(lengths):
        raise ValueError("the data is empty")
    return lengths[0]


def take_rows(array: Any, rows: Ints) -> Any:
    """Some rows by position, in the same kind of container: a data frame keeps its columns."""
    if hasattr(array, "iloc"):
        return array.iloc[rows]
    if isinstance(array, list | tuple):
        return [array[row] for row in rows]
    return np.asarray(array)[rows]


def _first_of_each_class(rows: Ints, codes: Ints, amount: int) -> tuple[Ints, Ints]:
    """So many of the rows, with each class's share, and the others."""
    own, is_taken = codes[rows], np.zeros(len(rows), dtype=np.bool_)
    for code, quota in enumerate(_proportional_shares(amount, np.bincount(own))):
        is_taken[np.flatnonzero(own == code)[:quota]] = True
    return rows[is_taken], rows[~is_taken]


def _sizes(train_size: float | None, test_size: float | None, n_rows: int) -> tuple[int, int]:
    if train_size is None:
        n_test = _test_rows(0.25 if test_size is None else test_size, n_rows)
        return n_rows - n_test, n_test
    if is_fraction(train_size):
        n_train = math.floor(train_size * n_rows)
    else:
        n_train = as_integer("train_size, unless it is a share between 0 and 1,", train_size, 1)
    n_test = n_rows - n_train if test_size is None else _test_rows(test_size, n_rows)
    if min(n_train, n_test) < 1 or n_train + n_test > n_rows:
        raise ValueError(f"train_size={train_size} and a test part do not fit in {n_rows} rows")
    return n_train, n_test


def _test_rows(test_size: float, n_rows: int) -> int:
    if is_fraction(test_size):
        n_test = math.ceil(test_size * n_rows)
    else:
        n_test = as_integer("test_size, unless it is a share between 0 and 1,", test_size, 1)
    if n_test >= n_rows:
        raise ValueError(f"test_size={test_size} leaves none of the {n_rows} rows to train on")
    return n_test


def _proportional_shares(total: int, sizes: Ints) -> Ints:
    """Whole shares of `total` in proportion to `sizes`; the largest remainders round up."""
    shares, remainders = np.divmod(np.multiply(total, sizes, dtype=np.int64), sizes.sum())
    shares[np.argsort(-remainders, kind="stable")[: total - shares.sum()]] += 1
    return np.asarray(shares, dtype=np.intp)
