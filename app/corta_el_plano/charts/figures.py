"""The Bokeh figures, without data. Each is built once; charts/plots.js makes a copy for every
plot on a page and fills its layers, so a visitor costs the server no figure."""

from collections.abc import Mapping
from typing import Any

from bokeh.core.json_encoder import serialize_json
from bokeh.core.serialization import Serializer
from bokeh.models import (
    BasicTicker,
    ColumnDataSource,
    CustomJSTickFormatter,
    LinearInterpolator,
    MultiLine,
    NoOverlap,
    Range1d,
    Scatter,
    Segment,
)
from bokeh.models.glyph import Glyph
from bokeh.models.renderers.glyph_renderer import GlyphRenderer
from bokeh.plotting import figure

from corta_el_plano.charts.chart import Kind
from corta_el_plano.charts.columns import ENDS
from corta_el_plano.common import palette

NAME = "$plot"  # in a model's name, the browser puts the plot's own here

# As language/numbers.py writes. Its marks come with the plot: a browser knows fewer regions.
_TICK = """
const notation = ticks.some((each) => Math.abs(each) >= 1e6) ? "compact" : "standard"
const [language, useGrouping] = [document.documentElement.lang, Math.abs(tick) >= 1e4]
// Bokeh writes every tick several times in each paint, and a format is slow to make.
const format = ((window.tickFormats ??= {})[[language, notation, useGrouping]] ??=
  new Intl.NumberFormat(
    [language, "es"], {notation, useGrouping, maximumFractionDigits: 12, numberingSystem: "latn"}
  ))
const {point, group} = (this.marks ??= document.querySelector("[data-group]")?.dataset ?? {})
const signs = {decimal: point, group, minusSign: "−"}
const text = format.formatToParts(tick).map(({type, value}) => signs[type] ?? value).join("")
return text === "−0" ? "0" : text
"""


def blank_figure(**options: Any) -> figure:
    plot = figure(
        name=NAME,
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
    formatter = CustomJSTickFormatter(code=_TICK)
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


def scaled(field: str, by: LinearInterpolator) -> dict[str, object]:
    return {"field": field, "transform": by}


def browser_scale(name: str) -> LinearInterpolator:
    """A factor that marks.js sets from the screen and «Proyector»."""
    return LinearInterpolator(name=f"{NAME}-{name}", x=[0, 100], y=[0, 100])


def add_layer(
    plot: figure, name: str, glyph: type[Glyph], columns: tuple[str, ...], **fixed: Any
) -> "GlyphRenderer[Glyph]":
    """One glyph and its columns. A picture's marks fill it by `name`."""
    source = ColumnDataSource({column: [] for column in columns}, name=f"{NAME}-{name}")
    fields: dict[str, Any] = {column: {"field": column} for column in columns}
    return plot.add_glyph(source, glyph(**(fields | fixed)))


def chart_figures() -> dict[Kind, figure]:
    whole = _chart()
    whole.xaxis[0].ticker = BasicTicker(min_interval=1)
    return {
        "chart": _chart(),
        "whole x": whole,
        "log x": _chart(x_axis_type="log"),
        "stacked": _chart(min_border_left=46),  # room for any tick label
    }


def _chart(**options: Any) -> figure:
    plot = blank_figure(**options)
    plot.yaxis[0].ticker = BasicTicker(desired_num_ticks=4)
    weight, stroke = browser_scale("weight"), ("line_color", "line_width")
    width, size = scaled("line_width", weight), scaled("size", weight)
    add_layer(plot, "lines", Segment, (*ENDS, *stroke), line_width=width)
    curve = ("xs", "ys", *stroke, "line_dash")
    add_layer(plot, "curves", MultiLine, curve, line_width=width, line_join="round")
    add_layer(plot, "dots", Scatter, ("x", "y", "size", "fill_color", "line_color"), size=size)
    return plot


def serialized(figures: Mapping[Any, figure]) -> str:
    """JSON, with each figure whole under its kind."""
    return serialize_json({kind: Serializer().encode(plot) for kind, plot in figures.items()})
