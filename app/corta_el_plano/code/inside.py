"""«Por dentro»: lines of ensembles/textbook.py, read from that file, and what they do."""

import ast
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

import numpy as np
from markupsafe import Markup

from corta_el_plano.code import walk
from corta_el_plano.code.colours import coloured
from corta_el_plano.language import Catalog, locale
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats

say = Catalog(__name__)

Topic = Literal["asking", "mixture", "gain", "tree", "sample", "bagging", "error", "boosting"]

_MOST_POINTS = 200  # the textbook's search takes the square of this
_SIZE = np.array([300, 190])  # of the drawing
# The functions that each topic shows. A tree is walked through instead.
EXPLAINED = {
    "asking": ["predict_row"],
    "mixture": ["gini", "entropy"],
    "gain": ["all_cuts"],
    "error": ["variance"],
    "sample": ["draw_samples"],
    "bagging": ["draw_samples", "fit_bagging", "predict_bagging", "majority"],
    "boosting": ["fit_boosting", "predict_boosting"],
}


class Line(NamedTuple):
    html: Markup
    is_current: bool


@cache
def functions() -> dict[str, list[str]]:
    source = (files("ensembles") / "textbook.py").read_text(encoding="utf-8")
    lines = source.splitlines()
    return {
        node.name: lines[node.lineno - 1 : node.end_lineno]
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef)
    }


def explained(
    topic: Topic, points: PointSet | None, criterion: Criterion, step: int
) -> dict[str, object]:
    """For inside.html."""
    if topic != "tree":
        sections = [(say("inside-function")[name], _lines(name)) for name in EXPLAINED[topic]]
        return {"sections": sections, "now": None}
    is_own = points is not None and 0 < len(points.y) <= _MOST_POINTS
    plane = points if points and is_own else shipped_points("plano")
    steps = walk.steps(plane, criterion, locale.current.get())
    now = steps[step := min(step, len(steps) - 1)]

    def placed(box: Floats) -> list[float]:
        """Left, top, width and height."""
        (left, bottom), (right, top) = _on_drawing(plane, box.T).tolist()
        return [left, top, round(right - left, 1), round(bottom - top, 1)]

    return {
        "sections": [("", _lines(now.function, now.line))],
        "now": now,
        "step": step,
        "last": len(steps) - 1,
        "is_own": is_own,
        "size": _SIZE.tolist(),
        "placed": placed,
        "dots": zip(_on_drawing(plane, plane.X).tolist(), plane.y.tolist(), now.rows, strict=True),
    }


def _lines(function: str, current: str = "") -> list[Line]:
    return [
        Line(coloured(line), bool(current) and line.lstrip().startswith(current))
        for line in functions()[function]
    ]


def _on_drawing(points: PointSet, places: Floats) -> Floats:
    low, high = points.bounds.T
    shares = (places - low) / (high - low)
    drawn: Floats = np.abs(shares - (0, 1)) * _SIZE  # the drawing's y runs downwards
    return drawn.round(1)
