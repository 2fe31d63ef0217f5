"""A set of labelled points on a plane."""

import math
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np

from app.common import texts as common
from app.common.numbers import decimal
from app.live.jobs import Dataset
from ensembles.arrays import Floats, Ints

P = ParamSpec("P")
R = TypeVar("R")

_MOST_EXTRA_DECIMALS = 9


@dataclass(frozen=True, eq=False)
class PointSet(Dataset):
    key: str
    axes: tuple[str, str]
    classes: tuple[str, ...]
    bounds: Floats  # (axis, low or high)
    X: Floats
    y: Ints  # positions in `classes`
    X_new: Floats
    y_new: Ints
    # Trial cuts move on this grid; without one they move between neighbouring points.
    step: float | None = None
    sampled_from: int = 0  # the rows of a table too large to show whole
    caches: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"caches": {}}  # a worker process gets the points alone

    @property
    def are_few(self) -> bool:
        """So few that a forest grows on them sooner than another process could be asked."""
        return len(self.y) <= 200

    def position(self, axis: int, value: float) -> str:
        """A coordinate, with enough decimals for the plane's scale and to pass no point."""
        low, high = self.bounds[axis].tolist()
        fewest = max(0, math.ceil(-math.log10(self.step or (high - low) / 100) - 1e-9))
        if self.step:
            return decimal(value, fewest)
        taken, value = self._coordinates[axis], float(value)
        rank = bisect_right(taken, value)
        faithful = (
            places
            for places in range(fewest, fewest + _MOST_EXTRA_DECIMALS)
            if bisect_right(taken, round(value, places)) == rank
        )
        return decimal(value, next(faithful, fewest + _MOST_EXTRA_DECIMALS))

    @cached_property
    def _coordinates(self) -> list[list[float]]:
        return [np.unique(values).tolist() for values in np.vstack([self.X, self.X_new]).T]

    def condition(self, axis: int, threshold: float) -> str:
        return common.condition(common.shortened(self.axes[axis]), self.position(axis, threshold))

    def nearest(self, x: float, y: float) -> int:
        """The training point that looks closest on the screen."""
        return int((((self.X - (x, y)) / np.diff(self.bounds).T) ** 2).sum(axis=1).argmin())

    def verify_index(self, index: int | None) -> None:
        if index is not None and index >= len(self.y):
            raise ValueError(f"there is no point {index}")


def remembered(
    size: int,
) -> Callable[[Callable[Concatenate[PointSet, P], R]], Callable[Concatenate[PointSet, P], R]]:
    """Like `lru_cache`, but kept on the point set, so that results go when their points go."""

    def decorate(
        function: Callable[Concatenate[PointSet, P], R],
    ) -> Callable[Concatenate[PointSet, P], R]:
        @wraps(function)
        def cached(points: PointSet, /, *args: P.args, **kwargs: P.kwargs) -> R:
            if function not in points.caches:
                points.caches[function] = lru_cache(size)(partial(function, points))
            result: R = points.caches[function](*args, **kwargs)
            return result

        return cached

    return decorate
