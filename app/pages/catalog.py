"""The pages, in the header's order."""

from typing import Any

from app.pages.activity import ActivityPage
from app.pages.base import Page
from app.pages.boosting import BoostingPage
from app.pages.classroom.board import BoardPage
from app.pages.drawing import DrawingPage
from app.pages.gallery import GalleryPage
from app.pages.overfitting import OverfittingPage
from app.pages.tables import TablesPage

HOME = ActivityPage
_ALL: list[type[Page[Any]]] = [
    ActivityPage,
    OverfittingPage,
    GalleryPage,
    BoostingPage,
    TablesPage,
    BoardPage,
    DrawingPage,
]
PAGES = {page.slug: page for page in _ALL}
