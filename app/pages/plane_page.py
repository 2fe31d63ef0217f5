"""A page about a point set, which «Datos» chooses."""

from typing import ClassVar, Literal

from app.model import exports
from app.model.datasets import SHIPPED, shipped_points
from app.model.drawing import Drawing
from app.model.errors import RefusalError
from app.model.link import DRAWN, UPLOADED, Link
from app.model.partition import Partition
from app.model.points import PointSet
from app.model.reading import to_points
from app.pages.base import State, action
from app.pages.data_page import DataPage
from app.texts import common
from app.texts.exports import FILE_NAMES
from app.texts.own_data import NO_TREE
from app.views import diagram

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
