"""The pen, and what it does to a drawing."""

from typing import Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.link import GRID, MOST_DRAWN, Drawing, Label, Step
from corta_el_plano.own_data.drawing import PER_UNIT

say = Catalog(__name__)

_REACH = 6  # grid steps within which a finger takes a point

Spot = tuple[int, int]


class Pen(Struct, frozen=True, omit_defaults=True):
    tool: Literal["add", "move", "erase"] = "add"
    label: Label = 0
    # Where the pen last touched; sliders move it for those who have no pointer.
    x: Step = GRID // 2
    y: Step = GRID // 2


def dot_near(drawing: Drawing, spot: Spot) -> int:
    distances = [np.hypot(x - spot[0], y - spot[1]) for x, y, _ in drawing.dots]
    if min(distances, default=np.inf) > _REACH:
        raise RefusalError(say("nothing-there"))
    return int(np.argmin(distances))


def adding(drawing: Drawing, spot: Spot, label: int) -> Drawing:
    if (*spot, label) in drawing.dots:
        raise RefusalError(say("already-there"))
    if len(drawing.dots) == MOST_DRAWN:
        raise RefusalError(say("drawing-full", limit=MOST_DRAWN))
    return replace(drawing, dots=(*drawing.dots, (*spot, label)))


def erasing(drawing: Drawing, index: int) -> Drawing:
    return replace(drawing, dots=drawing.dots[:index] + drawing.dots[index + 1 :])


def moving(drawing: Drawing, index: int, spot: Spot) -> Drawing:
    return adding(erasing(drawing, index), spot, drawing.dots[index][2])


def spot_at(x: float, y: float) -> Spot:
    across, up = np.clip(np.nan_to_num([x, y]), 0, GRID / PER_UNIT) * PER_UNIT
    return round(across), round(up)


def place_of(spot: Spot) -> tuple[float, float]:
    return spot[0] / PER_UNIT, spot[1] / PER_UNIT
