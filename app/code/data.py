"""A program's data, as Python. Users' names reach it only through `repr`, so they stay text."""

import textwrap
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.plane.points import PointSet

_WIDTH, _FIRST_ITEMS = 96, 2


class Data(NamedTuple):
    about: str  # our own words: it becomes a comment
    values: Mapping[str, NDArray[Any] | list[Any]]  # by the name of their variable

    def source(self, whole: bool) -> str:
        """On screen, an array shows only how it begins."""
        write = _whole if whole else _beginning
        return "\n".join(
            f"{name} = {write(value) if isinstance(value, np.ndarray) else repr(value)}"
            for name, value in self.values.items()
        )


def of_points(points: PointSet) -> Data:
    values: dict[str, NDArray[Any] | list[Any]] = {
        "columnas": list(map(str, points.axes)),
        "clases": list(map(str, points.classes)),
        "X": points.X,
        "y": points.y,
    }
    if len(points.y_new):
        values |= {"X_nuevos": points.X_new, "y_nuevos": points.y_new}
    return Data("Cada fila de X es un punto; y dice su clase, contada desde 0.", values)


def _written(value: object) -> str:
    return repr(value).replace("nan", "np.nan")  # it holds nothing but numbers


def _whole(array: NDArray[Any]) -> str:
    if array.ndim > 1:
        lines = [f"{_written(row)}," for row in array.tolist()]
    else:
        lines = textwrap.wrap(_written(array.tolist())[1:-1], _WIDTH, break_on_hyphens=False)
    return "np.array([\n" + "".join(f"    {line}\n" for line in lines) + "])"


def _beginning(array: NDArray[Any]) -> str:
    first = array[:1, :_FIRST_ITEMS] if array.ndim > 1 else array[:_FIRST_ITEMS]
    items = ", ".join(f"{each:.3g}" for each in first.ravel().tolist())
    if array.ndim > 1:
        items = f"[{items}{', …' * (array.shape[1] > _FIRST_ITEMS)}]"
    return f"np.array([{items}, …])  # {len(array)}"
