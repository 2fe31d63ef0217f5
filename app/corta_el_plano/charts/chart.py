"""A picture of curves, dots and straight marks: accuracy by depth, error by round, a wave."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from corta_el_plano.charts.columns import Columns, framed, joined, segments
from corta_el_plano.common import palette
from corta_el_plano.language import Words

Limits = tuple[float, float]
# «whole x» has whole numbers for ticks; «stacked» ones line up their x axes.
Kind = Literal["chart", "whole x", "log x", "stacked"]
_DASHES = {"solid": [], "dashed": [8, 5], "dotted": [2, 3]}  # Bokeh's own are too alike


@dataclass(frozen=True)
class Curve:
    """Curves differ in dash as well as in colour. `label` is for plots.html's key."""

    x: ArrayLike
    y: ArrayLike
    label: Words = ""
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


@dataclass(frozen=True)
class Chart:
    x_limits: Limits
    y_limits: Limits
    curves: Sequence[Curve] = ()
    dots: Sequence[Columns] = ()  # from `markers`
    lines: Sequence[Columns] = ()  # from `upright` or `segments`
    kind: Kind = "chart"

    def in_percent(self, across: bool = False) -> "Chart":
        """For shares of 1 on the vertical axis and, with `across`, on both."""
        wide = 100 if across else 1
        factors = {"x": wide, "x0": wide, "x1": wide, "y": 100, "y0": 100, "y1": 100}

        def scaled(marks: Columns) -> Columns:
            return marks | {name: by * marks[name] for name, by in factors.items() if name in marks}

        return Chart(
            (wide * self.x_limits[0], wide * self.x_limits[1]),
            (100 * self.y_limits[0], 100 * self.y_limits[1]),
            [replace(c, x=np.multiply(wide, c.x), y=np.multiply(100, c.y)) for c in self.curves],
            [scaled(marks) for marks in self.dots],
            [scaled(marks) for marks in self.lines],
            self.kind,
        )

    def marks(self) -> dict[str, object]:
        curves = {
            "xs": [np.array(curve.x, float) for curve in self.curves],
            "ys": [np.array(curve.y, float) for curve in self.curves],
            "line_color": [curve.colour for curve in self.curves],
            "line_width": [curve.width for curve in self.curves],
            "line_dash": [_DASHES[curve.dash] for curve in self.curves],
        }
        layers = {"lines": joined(self.lines), "curves": curves, "dots": joined(self.dots)}
        return framed(self.kind, self.x_limits, self.y_limits, layers)
