"""What every Bokeh plot here shares: its plain look, and layers that send only what changed."""

from collections.abc import Mapping
from typing import Any, cast

import numpy as np
from bokeh.models import (
    ColumnDataSource,
    CustomJSTickFormatter,
    LinearInterpolator,
    NoOverlap,
    Range1d,
)
from bokeh.models.glyph import Glyph
from bokeh.plotting import figure

from app.common import palette

_SPANISH_TICK = """
const notation = ticks.some((each) => Math.abs(each) >= 1e6) ? "compact" : "standard"
const text = tick.toLocaleString("es-ES", {notation, maximumFractionDigits: 12})
return text.replaceAll(".", " ").replace(/^-0$/, "0").replace("-", "−")
"""


def blank_figure(name: str, **options: Any) -> figure:
    plot = figure(
        name=name,
        tools=[],
        toolbar_location=None,
        sizing_mode="stretch_both",
        x_range=Range1d(),
        y_range=Range1d(),
        background_fill_color=None,
        border_fill_color=None,
        outline_line_color=palette.LINE,
        min_border=12,
        **options,
    )
    plot.grid.visible = False
    formatter = CustomJSTickFormatter(code=_SPANISH_TICK)
    for axis in plot.axis:
        axis.update(
            formatter=formatter,
            major_label_policy=NoOverlap(),
            axis_line_color=None,
            minor_tick_line_color=None,
            major_tick_line_color=palette.LINE,
            major_tick_in=0,
            major_tick_out=4,
            major_label_standoff=3,
            major_label_text_color=palette.MUTED,
            major_label_text_font="system-ui",
            major_label_text_font_size="0.8rem",
        )
    return plot


def browser_scale(name: str) -> LinearInterpolator:
    """A factor that marks.js sets from the screen and «Proyector». Python never hears of it."""
    return LinearInterpolator(name=name, x=[0, 100], y=[0, 100], syncable=False)


class Layer:
    """One glyph and its columns."""

    def __init__(
        self, plot: figure, glyph: type[Glyph], columns: tuple[str, ...], **fixed: Any
    ) -> None:
        self._empty: dict[str, Any] = {column: [] for column in columns}
        self._shown = dict(self._empty)
        self._source = ColumnDataSource(dict(self._empty))
        fields: dict[str, Any] = {column: {"field": column} for column in columns}
        self.renderer = plot.add_glyph(self._source, glyph(**(fields | fixed)))

    def show(self, columns: Mapping[str, Any] | None) -> None:
        wanted = dict(columns or self._empty)
        changed = {
            name: values for name, values in wanted.items() if not _same(values, self._shown[name])
        }
        if len(changed) == len(wanted):
            self._source.data = dict(wanted)
        elif changed:
            cast(dict[str, Any], self._source.data).update(changed)
        self._shown = wanted


def _same(column: Any, other: Any) -> bool:
    if len(column) != len(other):
        return False
    if isinstance(column, list) and column and isinstance(column[0], np.ndarray):
        return all(map(_same, column, other))
    if isinstance(column, list) and isinstance(other, list):
        return column == other
    return np.array_equal(column, other, equal_nan=True)
