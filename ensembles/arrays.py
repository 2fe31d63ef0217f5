"""Names for the array types used throughout the package."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Bools: TypeAlias = NDArray[np.bool_]
Seeds: TypeAlias = NDArray[np.uint64]
Ranks: TypeAlias = NDArray[np.integer[Any]]
Labels: TypeAlias = NDArray[Any]
