"""«Dibujar»: make a point set by hand. It is reached from «Datos»."""

import numpy as np
from msgspec.structs import replace

from app.common import palette
from app.common import texts as common
from app.live import link as links
from app.live.link import DRAWN, Link
from app.live.page import Page, View, action
from app.own_data import drawing as model
from app.own_data import texts
from app.own_data.drawing import Drawing, Pen, Spot
from app.plane import picture as scene
from app.plane import texts as activity_texts
from app.plane.figure import Plane

_PEN_ARMS = np.array([[-1, 0, 1, 0], [0, -1, 0, 1]]) * 0.35


class DrawingPage(Page[Pen]):
    slug = "dibujar"
    title = texts.DRAWING_TITLE
    in_header = False
    state_type = Pen
    options = frozenset(Pen.__struct_fields__)
    assets = ("drawing.js",)

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._earlier: list[Drawing] = []
        self._later: list[Drawing] = []
        self._held: int | None = None
        self._plane = Plane()
        self.plots = [self._plane.figure]

    @property
    def drawing(self) -> Drawing:
        return self._link.drawing

    @action
    def touch(self, x: float, y: float) -> None:
        across, up = model.spot_at(x, y)
        self.change(x=across, y=up)
        self.apply()

    @action
    def apply(self) -> None:
        """Use the tool where the pen is. Moving takes two goes: the point, then its place."""
        pen, drawing = self.state, self.drawing
        spot: Spot = (pen.x, pen.y)
        if pen.tool == "add":
            self._edit(drawing.adding(spot, pen.label))
        elif pen.tool == "erase":
            self._edit(drawing.erasing(drawing.dot_near(spot)))
        elif self._held is None:
            self._held, self.notice = drawing.dot_near(spot), texts.HOLDING
        else:
            self._edit(drawing.moving(self._held, spot))

    @action
    def drag(self, x0: float, y0: float, x1: float, y1: float) -> None:
        across, up = model.spot_at(x1, y1)
        self._edit(self.drawing.moving(self.drawing.dot_near(model.spot_at(x0, y0)), (across, up)))
        self.change(x=across, y=up)

    @action
    def choose_label(self, label: model.Label) -> None:
        self.change(label=label, tool="add")

    @action
    def hold_out(self, value: bool) -> None:
        self._edit(replace(self.drawing, hold_out=value))

    @action
    def clear(self) -> None:
        self._edit(Drawing())

    @action
    def undo(self) -> None:
        if self._earlier:
            self._later.append(self.drawing)
            self._show(self._earlier.pop())
            self.notice = activity_texts.UNDONE

    @action
    def redo(self) -> None:
        if self._later:
            self._earlier.append(self.drawing)
            self._show(self._later.pop())
            self.notice = activity_texts.REDONE

    def _edit(self, drawing: Drawing) -> None:
        self._earlier = [*self._earlier[-model.MOST_DRAWN :], self.drawing]
        self._later = []
        self._show(drawing)

    def _show(self, drawing: Drawing) -> None:
        self._link, self._held = replace(self._link, drawing=drawing), None

    def view(self) -> View:
        drawing, pen = self.drawing, self.state
        canvas = drawing.canvas()
        classes = max([1, pen.label, *drawing.labels]) + 1
        tally = common.tally(np.bincount(canvas.y, minlength=classes), canvas.classes[:classes])
        picture = scene.Scene(canvas, common.plane_with(len(canvas.y), tally))
        scene.add_points(picture)
        place = model.place_of((pen.x, pen.y))
        picture.lines.append(scene.segments(np.tile(place, 2) + _PEN_ARMS, palette.ACTION, 1))
        if self._held is not None and pen.tool == "move":
            scene.add_chosen_point(picture, self._held)
        self._plane.show(picture)
        link = self.link
        on_drawings = {name for name in link.sections if f"/{model.KEY_PREFIX}" in name}
        outdated = {name for name in on_drawings if not name.endswith(drawing.key)}
        sections = {name: raw for name, raw in link.sections.items() if name not in outdated}
        in_use = replace(link, data=DRAWN, sections=sections).trimmed()
        context = {
            "canvas": canvas,
            "scene": picture,
            "drawing": drawing,
            "model": model,
            "place": place,
            "tally": tally,
            # One class more than those in use, so that they leave no gap.
            "classes": canvas.classes[: max(classes, max(drawing.labels, default=0) + 2)],
            "has_work": bool(on_drawings),
            "can_undo": bool(self._earlier),
            "can_redo": bool(self._later),
            "use_address": links.address(links.HOME_SLUG, links.encode(in_use)),
        }
        return View(context, {"tool": pen.tool})
