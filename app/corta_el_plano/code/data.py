"""A program's data, as Python. Users' names reach it only through `repr`, so they stay text."""

import textwrap
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from corta_el_plano.common.python import comment, name, remark
from corta_el_plano.language import Catalog, Words
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

_WIDTH, _FIRST_ITEMS = 96, 2


class Data(NamedTuple):
    about: Words  # it becomes a comment
    values: Mapping[str, object]  # by the English name of their variable

    def source(self, whole: bool) -> str:
        """On screen, an array shows only how it begins."""
        write = _whole if whole else _beginning
        lines = (
            f"{name(variable)} = {write(value) if isinstance(value, np.ndarray) else repr(value)}"
            for variable, value in self.values.items()
        )
        return "\n".join([comment(self.about), *lines])


def of_points(points: PointSet, new: bool = True) -> Data:
    """The new points stay out until they are on show."""
    values: dict[str, object] = {
        "columns": list(map(str, points.axes)),
        "classes": list(map(str, points.classes)),
        "X": points.X,
        "y": points.y,
    }
    if new and len(points.y_new):
        values |= {"X_new": points.X_new, "y_new": points.y_new}
    return Data(say("data-of-points"), values)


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
    size = f"  {remark(say('data-rows', count=len(array)))}" * (array.ndim > 1)
    return f"np.array([{items}{', …' * (len(array) > len(first))}]){size}"
