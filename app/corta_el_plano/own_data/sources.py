"""The two shapes in which a page can take its data: points on a plane, or a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Words
from corta_el_plano.live.link.link import DAMAGED_LINK, Drawing
from corta_el_plano.own_data import drawing
from corta_el_plano.own_data.reading import to_points
from corta_el_plano.own_data.table import Table
from corta_el_plano.own_data.uploads import Converter
from corta_el_plano.plane.datasets import SHIPPED, TILES, shipped_points
from corta_el_plano.plane.points import PointSet

Data = TypeVar("Data", PointSet, Table)
# The link holds one key for all pages. A page of points shows its own example for a table's key,
# and the reverse.
SHIPPED_TABLES = ("titanic", "pinguinos", "vidrio", "vino", "hormigon", "animales")


@dataclass(frozen=True)
class Source(Generic[Data]):
    shipped: Callable[[str], Data]  # by its key; an empty one is the page's example
    tiles: Mapping[str, tuple[Words, Words]]  # each shipped set's name and description, by its key
    from_sheet: Converter[Data]
    from_drawing: Callable[[Drawing], Data]
    needs_axes: bool


def point_sets(example: str) -> Source[PointSet]:
    def shipped(key: str) -> PointSet:
        if key and key not in (*SHIPPED, *SHIPPED_TABLES):
            raise RefusalError(DAMAGED_LINK)
        return shipped_points(key if key in SHIPPED else example)

    return Source(shipped, TILES, to_points, drawing.as_points, needs_axes=True)
