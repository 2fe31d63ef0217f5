"""Names for the array types used throughout the package, and a quick way to index them."""

from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
# Rows, nodes, classes and counts. `np.intp` has 32 bits in a browser and 64 elsewhere, and is the
# one type that `take`, `repeat` and `bincount` accept on both. A product that may pass 2³¹ is
# worked out in `np.int64`.
Ints: TypeAlias = NDArray[np.intp]
Bools: TypeAlias = NDArray[np.bool_]
Pairs: TypeAlias = NDArray[np.complex128]  # two floats that are moved and added together
Seeds: TypeAlias = NDArray[np.uint64]
Ranks: TypeAlias = NDArray[np.integer[Any]]
Labels: TypeAlias = NDArray[Any]

Item = TypeVar("Item", bound=np.generic)


def pick(array: NDArray[Item], indices: Ints, axis: int | None = None) -> NDArray[Item]:
    """`array.take`, sparing NumPy the check that each index is in range: a third of its time."""
    return array.take(indices, axis, None, "wrap")
