"""A DataFrame or arrays as points on a plane, by the rules that an uploaded table follows."""

import hashlib
from collections.abc import Hashable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.own_data.reading import Choice, Sheet, SheetColumn, default_choice, to_points
from corta_el_plano.plane.datasets import SHIPPED, shipped_points
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Labels
from ensembles.base.checks import as_column, as_numbers

say = Catalog(__name__)

_MOST_LISTED = 20


class Labelled(NamedTuple):
    points: PointSet
    classes: Labels  # the user's own labels, in the order of the points' classes
    columns: list[str] | None  # the names of the two axes, if the user's data has names


def labelled(data: Any, x: Any, y: Any, target: Any) -> Labelled:
    if isinstance(data, str):
        if data not in SHIPPED:
            raise RefusalError(say("unknown-set", name=repr(data), names=list(map(repr, SHIPPED))))
        points = shipped_points(data)
        return Labelled(points, np.arange(len(points.class_names)), list(points.axes))
    if not (isinstance(x, Hashable) and isinstance(y, Hashable)):
        raise RefusalError(say("axis-is-no-name"))
    table = _table(data)
    if not isinstance(target, Hashable):
        values, target = target, str(getattr(target, "name", None) or say("class"))
        # A column of that name may be an axis.
        target += "_" * (target in table)
        table[target] = values
    for name in (x, y, target):
        if name is not None and name not in table:
            names = [repr(each) for each in table][:_MOST_LISTED]
            raise RefusalError(say("unknown-column", name=repr(name), names=names))
    if len(table) < 3:
        raise RefusalError(say("too-few-columns"))
    needed = table if None in (x, y, target) else (x, y, target)
    cells = {name: _cells(name, table[name]) for name in needed}
    if len(sizes := {len(each) for each in cells.values()}) > 1:
        raise RefusalError(say("uneven-columns", fewest=min(sizes), most=max(sizes)))
    if None in (x, y, target):
        x, y, target = _guessed(cells, x, y, target)
    return _on_plane(cells, x, y, target)


def _table(data: Any) -> dict[Hashable, Any]:
    if hasattr(data, "columns") or isinstance(data, Mapping):
        return {name: data[name] for name in getattr(data, "columns", data)}
    rows = data if isinstance(data, np.ndarray) else np.asarray(data, dtype=object)
    if rows.ndim != 2:
        raise RefusalError(say("not-a-table"))
    return dict(enumerate(np.asarray(rows).T))


def _title(name: Hashable) -> str:
    return f"x[{name}]" if isinstance(name, int) else str(name)


def _cells(name: Hashable, values: Any) -> Labels:
    try:
        # Left to itself, NumPy would turn a NaN in a list of texts into the word «nan».
        return as_column(np.array(values, dtype=object) if isinstance(values, list) else values)
    except ValueError:
        raise RefusalError(say("not-a-column", column=_title(name))) from None


def _guessed(cells: dict[Hashable, Labels], x: Any, y: Any, target: Any) -> tuple[Any, Any, Any]:
    names = list(cells)
    columns = (_numbers(name, each) or _texts(name, each)[0] for name, each in cells.items())
    known = None if target is None else names.index(target)
    choice = default_choice(Sheet(tuple(columns), ()), known)
    spare = (names[at] for at in (choice.x, choice.y) if names[at] not in (x, y))
    return next(spare) if x is None else x, next(spare) if y is None else y, names[choice.label]


def _on_plane(cells: dict[Hashable, Labels], x: Any, y: Any, target: Any) -> Labelled:
    label, label_of = _texts(target, cells[target])
    columns = [label]
    for name in (x, y):
        if (axis := _numbers(name, cells[name])) is None:
            raise RefusalError(say("not-numbers", column=_title(name)))
        columns.append(axis)
    # The axes may be one column, as they are for a moment while two widgets swap them.
    choice = Choice(0, 0 if x == target else 1, 0 if y == target else 2)
    key = hashlib.sha256(repr([x, y, target, label_of]).encode())
    for column in columns:
        key.update(column.values.tobytes())
    points, _ = to_points(Sheet(tuple(columns), ()), choice, key.hexdigest()[:20])
    labels = [label_of[name] for name in points.classes]
    classes = np.array(labels, dtype=object if len(set(map(type, labels))) > 1 else None)
    return Labelled(points, classes, [x, y] if isinstance(x, str) and isinstance(y, str) else None)


def _numbers(name: Hashable, cells: Labels) -> SheetColumn | None:
    if cells.dtype.kind not in "mM":  # NumPy would count dates in microseconds
        with suppress(ValueError):
            return SheetColumn.of(_title(name), as_numbers(cells, "", allow_nan=True))
    return None


def _texts(name: Hashable, cells: Labels) -> tuple[SheetColumn, dict[str, Any]]:
    """With the label that each text stands for."""
    labels = cells.tolist()
    texts = list(map(_text, labels))
    pairs = zip(texts, labels, strict=True)
    label_of = {text: label for text, label in pairs if text is not None}
    order = sorted(label_of)
    with suppress(TypeError):  # as a classifier sorts them, so that its ties fall the same way
        order = sorted(order, key=label_of.__getitem__)
    code_of = {None: np.nan} | {text: float(code) for code, text in enumerate(order)}
    codes = np.array([code_of[text] for text in texts], float)
    return SheetColumn.of(_title(name), codes, tuple(order)), label_of


def _text(label: Any) -> str | None:
    if label is None or label != label:  # NaN
        return None
    # One gap makes floats of a column of integers.
    return str(label).removesuffix(".0") if isinstance(label, float) else str(label)
