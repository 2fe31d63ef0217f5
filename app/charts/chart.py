"""A Bokeh figure of curves, dots and straight marks: accuracy by depth, error by round, a wave."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from bokeh.models import BasicTicker, MultiLine, Scatter, Segment
from numpy.typing import ArrayLike

from app.charts.figures import Layer, blank_figure, browser_scale
from app.common import palette
from app.plane.picture import Columns, joined, segments

Limits = tuple[float, float]
_DASHES = {"solid": [], "dashed": [8, 5], "dotted": [2, 3]}  # Bokeh's own are too alike


@dataclass(frozen=True)
class Curve:
    """Curves differ in dash as well as in colour. `label` is for parts/plots.html's key."""

    x: ArrayLike
    y: ArrayLike
    label: str = ""
    colour: str = palette.ACTION
    dash: str = "solid"  # or "dashed", "dotted"
    width: float = 2.5


def markers(
    x: ArrayLike, y: ArrayLike, colour: str = palette.ACTION, size: float = 10, hollow: bool = False
) -> Columns:
    across = np.array(x, float, ndmin=1)
    return {
        "x": across,
        "y": np.array(y, float, ndmin=1),
        "size": np.full(len(across), size, np.float32),
        "fill_color": ["#ffffff" if hollow else colour] * len(across),
        "line_color": [colour] * len(across),
    }


def upright(x: float, limits: Limits, colour: str = palette.LINE) -> Columns:
    """A line across the whole chart, to mark where a slider stands."""
    return segments(np.array([[x, limits[0], x, limits[1]]]), colour, 1.5)


def around(*values: ArrayLike, margin: float = 0.08) -> Limits:
    """Limits that hold every finite value, with some air."""
    every = np.concatenate([np.ravel(np.asarray(each, float)) for each in values])
    every = every[np.isfinite(every)]
    low, high = (float(every.min()), float(every.max())) if len(every) else (0.0, 1.0)
    air = margin * (high - low) or 0.05
    return low - air, high + air


class Chart:
    def __init__(self, name: str, log_x: bool = False, whole_x: bool = False) -> None:
        """`whole_x` keeps the horizontal ticks on whole numbers."""
        self.figure = plot = blank_figure(name, x_axis_type="log" if log_x else "linear")
        if whole_x:
            plot.xaxis[0].ticker = BasicTicker(min_interval=1)
        plot.yaxis[0].ticker = BasicTicker(desired_num_ticks=4)
        stroke = ("line_color", "line_width")
        weight = browser_scale(f"{name}-weight")
        width, size = ({"field": field, "transform": weight} for field in ("line_width", "size"))
        self._marks = Layer(plot, Segment, ("x0", "y0", "x1", "y1", *stroke), line_width=width)
        self._curves = Layer(
            plot, MultiLine, ("xs", "ys", *stroke, "line_dash"), line_width=width, line_join="round"
        )
        self._dots = Layer(plot, Scatter, ("x", "y", "size", "fill_color", "line_color"), size=size)

    def show(
        self,
        x_limits: Limits,
        y_limits: Limits,
        curves: Sequence[Curve] = (),
        dots: Sequence[Columns] = (),
        marks: Sequence[Columns] = (),
    ) -> None:
        """`dots` come from `markers`; `marks` from `upright` or `scene.segments`."""
        self.figure.x_range.update(start=x_limits[0], end=x_limits[1])
        self.figure.y_range.update(start=y_limits[0], end=y_limits[1])
        self._marks.show(joined(marks))
        self._dots.show(joined(dots))
        self._curves.show(
            {
                "xs": [np.array(curve.x, float) for curve in curves],
                "ys": [np.array(curve.y, float) for curve in curves],
                "line_color": [curve.colour for curve in curves],
                "line_width": [curve.width for curve in curves],
                "line_dash": [_DASHES[curve.dash] for curve in curves],
            }
        )
