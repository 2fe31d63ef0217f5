"""A set of labelled points on a plane."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np

from corta_el_plano.common import phrases
from corta_el_plano.common.thresholds import Ruler, places_for
from corta_el_plano.language import Words
from corta_el_plano.language.numbers import in_full
from corta_el_plano.live.jobs.jobs import Dataset
from ensembles.arrays import Floats, Ints
from ensembles.tree import Tree

P = ParamSpec("P")
R = TypeVar("R")


@dataclass(frozen=True, eq=False)
class PointSet(Dataset):
    key: str
    axes: tuple[str, str]
    class_names: tuple[Words, ...]
    bounds: Floats  # (axis, low or high)
    X: Floats
    y: Ints  # positions in `classes`
    X_new: Floats
    y_new: Ints
    # Trial cuts move on this grid; without one they move between neighbouring points.
    step: float | None = None
    sampled_from: int = 0  # the rows of a table too large to show whole
    drawn_from: "PointSet | None" = None  # for a bootstrap sample, whose trees are scored on it
    caches: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"caches": {}}  # a worker process gets the points alone

    @property
    def classes(self) -> tuple[str, ...]:
        """In the visitor's language. Whatever is kept or shared must hold `class_names`."""
        return tuple(map(str, self.class_names))

    @property
    def original(self) -> "PointSet":
        """What a sample was drawn from. It keeps what holds for a whole class's samples."""
        return self.drawn_from or self

    @property
    def are_few(self) -> bool:
        """So few that a forest grows on them sooner than another process could be asked."""
        return len(self.y) <= 200

    @cached_property
    def rulers(self) -> list[Ruler]:
        if self.drawn_from:
            return self.drawn_from.rulers
        return [
            Ruler(values, places_for(self.step or (high - low) / 100))
            for values, (low, high) in zip(
                np.vstack([self.X, self.X_new]).T, self.bounds.tolist(), strict=True
            )
        ]

    def position(self, axis: int, value: float) -> str:
        """A threshold, with every digit of the one that a tree on this plane uses."""
        ruler = self.rulers[axis]
        return in_full(ruler.plain(value), ruler.places)

    def coordinate(self, axis: int, index: int, tree: Tree | None = None) -> str:
        """A training point's, with enough digits to answer the tree's questions."""
        ruler = self.rulers[axis]
        asked = tree.threshold[tree.feature == axis] if tree else np.empty(0)
        return in_full(ruler.reading(self.X[index, axis], asked), ruler.places)

    def condition(self, axis: int, threshold: float) -> str:
        return phrases.condition(phrases.shortened(self.axes[axis]), self.position(axis, threshold))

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
