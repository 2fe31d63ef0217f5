"""A program's data, as Python. Users' names reach it only through `repr`, so they stay text."""

import textwrap
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from corta_el_plano.language.numbers import count
from corta_el_plano.plane.points import PointSet

_WIDTH, _FIRST_ITEMS = 96, 2


class Data(NamedTuple):
    about: str  # our own words: it becomes a comment
    values: Mapping[str, object]  # by the name of their variable

    def source(self, whole: bool) -> str:
        """On screen, an array shows only how it begins."""
        write = _whole if whole else _beginning
        return "\n".join(
            f"{name} = {write(value) if isinstance(value, np.ndarray) else repr(value)}"
            for name, value in self.values.items()
        )


def of_points(points: PointSet, new: bool = True) -> Data:
    """The new points stay out until they are on show."""
    values: dict[str, object] = {
        "columnas": list(map(str, points.axes)),
        "clases": list(map(str, points.classes)),
        "X": points.X,
        "y": points.y,
    }
    if new and len(points.y_new):
        values |= {"X_nuevos": points.X_new, "y_nuevos": points.y_new}
    return Data(
        "X tiene una fila por punto. En y va la clase de cada uno: 0 es la primera.", values
    )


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
    items = ", ".join(
        f"{each:.0f}" if abs(each) >= 100 else f"{each:.3g}" for each in first.ravel().tolist()
    ).replace("nan", "np.nan")
    if array.ndim > 1:
        items = f"[{items}{', …' * (array.shape[1] > _FIRST_ITEMS)}]"
    size = f"  # {count(len(array), 'fila')}" * (array.ndim > 1)
    return f"np.array([{items}{', …' * (len(array) > len(first))}]){size}"
