"""The Bokeh figure that draws any `Picture`."""

from functools import cache

from bokeh.models import Image, LinearColorMapper, Quad, Scatter, Segment, Text
from bokeh.plotting import figure
from markupsafe import Markup

from corta_el_plano.charts.columns import ENDS
from corta_el_plano.charts.figures import (
    add_layer,
    blank_figure,
    browser_scale,
    chart_figures,
    scaled,
    serialized,
)
from corta_el_plano.common import palette
from corta_el_plano.plane.marks import EDGES, LABEL_PLACE, SHADE_PALETTE


@cache
def figures_json() -> Markup:
    """Every figure, as the shell holds them."""
    return Markup(serialized({"plane": plane_figure(), **chart_figures()}).replace("<", r"\u003c"))


def plane_figure() -> figure:
    plot = blank_figure()
    shades = LinearColorMapper(palette=SHADE_PALETTE, low=-0.5, high=len(SHADE_PALETTE) - 0.5)
    add_layer(plot, "shading", Image, ("image", "x", "y", "dw", "dh"), color_mapper=shades)
    add_layer(plot, "boxes", Quad, (*EDGES, "fill_color"), line_color=palette.MUTED, line_width=1.2)
    # A layer of its own: given a column of patterns, Bokeh paints one anew for each box.
    hatch = {"hatch_pattern": "/", "hatch_color": palette.MUTED, "hatch_alpha": 0.45}
    add_layer(
        plot, "hatched", Quad, EDGES, fill_color=None, line_color=None, hatch_scale=8, **hatch
    )

    size = scaled("size", browser_scale("zoom"))
    width = scaled("line_width", browser_scale("weight"))
    line = (*ENDS, "line_color", "line_width")
    ring = ("x", "y", "size", "line_alpha")
    dot = (*ring, "marker", "fill_color", "line_color", "fill_alpha")
    # Not clipped, so that a point or an outline on the plane's edge shows whole.
    add_layer(plot, "lines", Segment, line, line_width=width, line_cap="square").level = "guide"
    for layer in (
        add_layer(plot, "dots", Scatter, dot, size=size, line_width=1.3),
        add_layer(plot, "rings", Scatter, ring, size=size, fill_color=None, line_color=palette.INK),
    ):
        layer.level = "annotation"

    add_layer(
        plot,
        "labels",
        Text,
        ("x", "y", "text", *LABEL_PLACE),
        text_align="center",
        text_baseline="middle",
        text_color=palette.INK,
        text_font={"value": "system-ui"},
        text_font_size={"value": "0.75rem"},
        text_font_style="bold",
    ).level = "annotation"
    # A cutter's scripts fill the rest: the trial cut, the regions during a drag, and the cuts.
    dashed = {"line_color": palette.ACTION, "line_width": 3, "line_dash": [8, 5]}
    add_layer(plot, "trial", Segment, (*ENDS, "line_alpha"), **dashed).level = "overlay"
    add_layer(plot, "moved", Quad, (*EDGES, "fill_color"), line_color=None)
    add_layer(plot, "cuts", Segment, line, line_width=width).level = "guide"
    return plot
