"""A page about a point set, which «Datos» chooses."""

from typing import ClassVar

from msgspec.structs import replace

from app.model.datasets import SHIPPED, shipped_points
from app.model.errors import RefusalError
from app.model.link import Link
from app.model.points import PointSet
from app.pages.base import Page, State, action
from app.texts import common

# A forest on this many points grows in less time than handing it to another process takes.
_FEW_POINTS = 200


class PlanePage(Page[State]):
    example: ClassVar[str]  # the lesson's point set, shown until the visitor picks one
    points: PointSet

    @property
    def section(self) -> str:
        return f"{self.slug}/{self.points.key}"

    @property
    def few_points(self) -> bool:
        return len(self.points.y) <= _FEW_POINTS

    def load_data(self, link: Link) -> None:
        key = link.data or self.example
        if key not in SHIPPED:
            raise RefusalError(common.DAMAGED_LINK)
        self.points = shipped_points(key)

    @action
    def choose_points(self, key: str) -> None:
        link = self.link
        try:
            self.open(replace(link, data=key))
        except RefusalError:
            self.open(link)
            raise
