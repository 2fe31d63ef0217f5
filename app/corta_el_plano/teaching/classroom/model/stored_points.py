"""A room's points, as the database holds them."""

import msgspec
import numpy as np
from msgspec import Struct

from corta_el_plano.plane.class_names import from_stored, to_stored
from corta_el_plano.plane.points import PointSet


class _StoredPoints(Struct):
    key: str
    axes: tuple[str, str]
    classes: tuple[str, ...]
    bounds: list[tuple[float, float]]
    X: list[tuple[float, float]]
    y: list[int]
    X_new: list[tuple[float, float]]
    y_new: list[int]
    step: float | None


def encoded(points: PointSet) -> bytes:
    values = {name: getattr(points, name) for name in _StoredPoints.__struct_fields__}
    values["classes"] = to_stored(points.class_names)
    return msgspec.json.encode(values, enc_hook=lambda array: array.tolist())


def decoded(text: bytes) -> PointSet:
    it = msgspec.json.decode(text, type=_StoredPoints)
    bounds, X, X_new = (np.reshape(each, (-1, 2)) for each in (it.bounds, it.X, it.X_new))
    y, y_new = np.array(it.y, np.intp), np.array(it.y_new, np.intp)
    return PointSet(it.key, it.axes, from_stored(it.classes), bounds, X, y, X_new, y_new, it.step)
