"""The plane: one Bokeh figure that draws any scene."""

from bokeh.models import (
    ColumnDataSource,
    Image,
    LinearColorMapper,
    Quad,
    Scatter,
    Segment,
    Text,
)

from app.charts.figures import Layer, blank_figure, browser_scale
from app.common import palette
from app.plane.picture import EDGES, SHADE_PALETTE, Scene, joined

_ENDS = ("x0", "y0", "x1", "y1")


class Plane:
    def __init__(self, name: str = "plano") -> None:
        self.figure = plot = blank_figure(name)
        size = {"field": "size", "transform": browser_scale(f"{name}-zoom")}
        width = {"field": "line_width", "transform": browser_scale(f"{name}-weight")}
        shades = LinearColorMapper(palette=SHADE_PALETTE, low=-0.5, high=len(SHADE_PALETTE) - 0.5)
        self._shading = Layer(plot, Image, ("image", "x", "y", "dw", "dh"), color_mapper=shades)
        self._boxes = Layer(
            plot, Quad, (*EDGES, "fill_color"), line_color=palette.MUTED, line_width=1.2
        )
        self._lines = Layer(
            plot, Segment, (*_ENDS, "line_color", "line_width"), line_width=width, line_cap="square"
        )
        self._dots = Layer(
            plot,
            Scatter,
            ("x", "y", "size", "marker", "fill_color", "line_color", "fill_alpha", "line_alpha"),
            size=size,
            line_width=1.3,
        )
        self._rings = Layer(
            plot,
            Scatter,
            ("x", "y", "size", "line_alpha"),
            size=size,
            fill_color=None,
            line_color=palette.INK,
        )
        self._hatching: Layer | None = None
        self._labels: Layer | None = None
        # Not clipped, so that a point or an outline on the plane's edge shows whole.
        for layer in (self._lines, self._dots, self._rings):
            layer.renderer.level = "guide"

    def add_labels(self) -> None:
        """Only for the pages that show them: each layer adds to the cost of joining."""
        self._labels = Layer(
            self.figure,
            Text,
            ("x", "y", "text"),
            x_offset=6,
            y_offset=-3,
            text_color=palette.INK,
            text_font={"value": "system-ui"},
            text_font_size={"value": "0.75rem"},
            text_font_style="bold",
        )
        self._labels.renderer.level = "annotation"

    def add_hatching(self) -> None:
        """A layer of its own: given a column of patterns, Bokeh paints one anew for each box."""
        self._hatching = Layer(
            self.figure,
            Quad,
            EDGES,
            fill_color=None,
            line_color=None,
            hatch_pattern="/",
            hatch_color=palette.MUTED,
            hatch_alpha=0.45,
            hatch_scale=8,
        )

    def add_trial_line(self) -> None:
        """A dashed line that cutter.js moves. Unsynced, or every hover would send a message."""
        ends = ColumnDataSource({end: [] for end in _ENDS}, name="trial", syncable=False)
        line = Segment(line_color=palette.ACTION, line_width=3, line_dash=[8, 5])
        self.figure.add_glyph(ends, line, level="overlay")

    def show(self, scene: Scene) -> None:
        (left, right), (bottom, top) = scene.points.bounds.tolist()
        self.figure.x_range.update(start=left, end=right)
        self.figure.y_range.update(start=bottom, end=top)
        place = {"x": [left], "y": [bottom], "dw": [right - left], "dh": [top - bottom]}
        self._shading.show(None if scene.shading is None else {"image": [scene.shading], **place})
        self._boxes.show(scene.boxes)
        self._lines.show(joined(scene.lines))
        self._dots.show(joined(scene.dots))
        self._rings.show(joined(scene.rings))
        if self._hatching:
            self._hatching.show(scene.hatched)
        if self._labels:
            self._labels.show(scene.labels)
