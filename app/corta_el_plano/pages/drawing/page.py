"""«Dibujar»: make a point set by hand. It is reached from «Datos»."""

import numpy as np
import param
from msgspec.structs import replace

from corta_el_plano.charts.columns import segments
from corta_el_plano.common import palette, phrases
from corta_el_plano.language import Catalog
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import DRAWN, DRAWN_KEY_PREFIX, Drawing, Label, SavedWork
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.drawing import canvas
from corta_el_plano.own_data.table import FEWEST_TO_HOLD_OUT
from corta_el_plano.pages.drawing import model
from corta_el_plano.pages.drawing.history import History
from corta_el_plano.pages.drawing.model import Pen, Spot
from corta_el_plano.plane.cutting import REDONE, UNDONE
from corta_el_plano.plane.picture import Picture

say = Catalog(__name__)

_PEN_ARMS = np.array([[-1, 0, 1, 0], [0, -1, 0, 1]]) * 0.35


class DrawingPage(Page[Pen]):
    slug = "dibujar"
    title = say("title")
    in_header = False
    may_be_framed = True
    state_type = Pen
    options = frozenset(Pen.__struct_fields__)

    history = param.ClassSelector(class_=History, default=History(), instantiate=False)
    held = param.Integer(None, allow_None=True, doc="The dot that waits for its new place.")

    @property
    def drawing(self) -> Drawing:
        return self.visit.link.drawing

    def actions(self) -> Actions:
        pen = offer(self.set, self.touch, self.apply, self.drag, self.choose_label)
        return pen | offer(self.hold_out, self.clear, self.undo, self.redo, self.use)

    def recall(self, memo: str) -> None:
        self.history = History.from_memo(memo)

    def touch(self, x: float, y: float) -> None:
        across, up = model.spot_at(x, y)
        self.change(x=across, y=up)
        self.apply()

    def apply(self) -> None:
        """Use the tool where the pen is. Moving takes two goes: the point, then its place."""
        pen, drawing = self.state, self.drawing
        spot: Spot = (pen.x, pen.y)
        if pen.tool == "add":
            self._edit(model.adding(drawing, spot, pen.label))
        elif pen.tool == "erase":
            self._edit(model.erasing(drawing, model.dot_near(drawing, spot)))
        elif self.held is None:
            self.held, self.notice = model.dot_near(drawing, spot), say("holding")
        else:
            self._edit(model.moving(drawing, self.held, spot))

    def drag(self, x0: float, y0: float, x1: float, y1: float) -> None:
        if self.state.tool != "move":
            return
        dot = model.dot_near(self.drawing, model.spot_at(x0, y0))
        across, up = model.spot_at(x1, y1)
        self._edit(model.moving(self.drawing, dot, (across, up)))
        self.change(x=across, y=up)

    def choose_label(self, label: Label) -> None:
        self.change(label=label, tool="add")

    def hold_out(self, value: bool) -> None:
        self._edit(replace(self.drawing, hold_out=value))

    def clear(self) -> None:
        self._edit(Drawing())

    def undo(self) -> None:
        earlier, later = self.history.earlier, self.history.later
        if earlier:
            self._show(earlier[-1], History(earlier[:-1], (*later, self.drawing)))
            self.notice = UNDONE

    def redo(self) -> None:
        earlier, later = self.history.earlier, self.history.later
        if later:
            self._show(later[-1], History((*earlier, self.drawing), later[:-1]))
            self.notice = REDONE

    def use(self) -> None:
        self.visit.link = self._in_use()

    def _in_use(self) -> SavedWork:
        """Cuts belong to the points they were made on, so those on earlier drawings go."""
        link = self.visit.link
        sections = {
            name: raw
            for name, raw in link.sections.items()
            if f"/{DRAWN_KEY_PREFIX}" not in name or name.endswith(link.drawing.key)
        }
        return replace(link, data=DRAWN, sections=sections).trimmed()

    def _edit(self, drawing: Drawing) -> None:
        self._show(drawing, self.history.after_editing(self.drawing))

    def _show(self, drawing: Drawing, history: History) -> None:
        self.visit.link = replace(self.visit.link, drawing=drawing)
        self.param.update(history=history, held=None)

    def view(self) -> View:
        drawing, pen = self.drawing, self.state
        points = canvas(drawing)
        classes = max([1, pen.label, *drawing.labels]) + 1
        tally = phrases.tally(np.bincount(points.y, minlength=classes), points.classes[:classes])
        picture = Picture(points, say("description", points=len(points.y), tally=tally))
        picture.add_points()
        place = model.place_of((pen.x, pen.y))
        picture.lines.append(segments(np.tile(place, 2) + _PEN_ARMS, palette.ACTION, 1))
        if self.held is not None and pen.tool == "move":
            picture.add_chosen_point(self.held)
        context = {
            "canvas": points,
            "picture": picture,
            "drawing": drawing,
            "fewest_to_hold_out": FEWEST_TO_HOLD_OUT,
            "place": place,
            "tally": tally,
            # One class more than those in use, so that they leave no gap.
            "classes": points.classes[: max(classes, max(drawing.labels, default=0) + 2)],
            "has_work": any(f"/{DRAWN_KEY_PREFIX}" in name for name in self.visit.link.sections),
            "can_undo": bool(self.history.earlier),
            "can_redo": bool(self.history.later),
            "use_address": links.address(links.HOME_SLUG, links.encode(self._in_use())),
        }
        return View(context, {"plano": picture}, {"tool": pen.tool, "memo": self.history.memo()})
