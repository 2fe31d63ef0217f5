"""Marks as columns, the form in which a Bokeh layer takes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from corta_el_plano.common import palette
from ensembles.arrays import Floats

Columns = dict[str, Any]
ENDS = ("x0", "y0", "x1", "y1")


def segments(ends: Floats, colour: str = palette.INK, width: float = 2) -> Columns:
    """`ends` holds a row x0, y0, x1, y1 per segment."""
    ends = ends.reshape(-1, 4)
    return dict(
        zip(ENDS, ends.T.copy(), strict=True),
        line_color=[colour] * len(ends),
        line_width=np.full(len(ends), width, np.float32),
    )


def joined(parts: Iterable[Columns]) -> Columns | None:
    first, *others = [*parts] or [{}]
    columns = dict(first)
    for part in others:
        for name, values in part.items():
            is_array = isinstance(values, np.ndarray)
            columns[name] = np.append(columns[name], values) if is_array else columns[name] + values
    return columns or None


def framed(
    kind: str, x: Sequence[float], y: Sequence[float], layers: Mapping[str, Columns | None]
) -> dict[str, object]:
    """A key for each column, so that a reply carries only those that changed."""
    frame = {"kind": kind, "x": [*map(float, x)], "y": [*map(float, y)]}
    return {"frame": frame} | {
        f"{layer}/{column}": values
        for layer, columns in layers.items()
        for column, values in (columns or {}).items()
    }
