"""A page about a point set, which «Datos» chooses."""

from typing import ClassVar, Literal

from app.common import texts as common
from app.common.errors import RefusalError
from app.live.link import DRAWN, UPLOADED, Link
from app.live.page import State, action
from app.own_data.chooser import DataPage
from app.own_data.drawing import Drawing
from app.own_data.reading import to_points
from app.own_data.texts import NO_TREE
from app.plane import diagram, exports
from app.plane.datasets import SHIPPED, shipped_points
from app.plane.export_texts import FILE_NAMES
from app.plane.partition import Partition
from app.plane.points import PointSet

# A forest on this many points grows in less time than handing it to another process takes.
_FEW_POINTS = 200
_WRITERS = {
    "diagram": diagram.svg,
    "rules": exports.rules,
    "python": exports.python,
    "predictions": exports.predictions,
}


class PlanePage(DataPage[State]):
    example: ClassVar[str]  # the lesson's point set, shown until the visitor picks one
    from_sheet = staticmethod(to_points)
    points: PointSet
    tree_on_show: Partition | None = None  # set by `view`; it is what the downloads describe

    @property
    def section(self) -> str:
        return f"{self.slug}/{self.points.key}"

    @property
    def few_points(self) -> bool:
        return len(self.points.y) <= _FEW_POINTS

    def from_drawing(self, drawing: Drawing) -> PointSet:
        return drawing.points()

    def use(self, own: PointSet | None, link: Link) -> None:
        key = self.example if link.data in (None, "", DRAWN, UPLOADED) else link.data
        if key not in SHIPPED:
            raise RefusalError(common.DAMAGED_LINK)
        self.points = own or shipped_points(key)

    @action
    def export(self, kind: Literal["diagram", "rules", "python", "predictions"]) -> None:
        if self.tree_on_show is None:
            raise RefusalError(NO_TREE)
        self.send_file(FILE_NAMES[kind], _WRITERS[kind](self.tree_on_show))
