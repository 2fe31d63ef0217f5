"""The pages, in the header's order."""

from typing import Any

from app.classroom.board.page import BoardPage
from app.live.page import Page
from app.pages.activity.page import ActivityPage
from app.pages.boosting.page import BoostingPage
from app.pages.drawing.page import DrawingPage
from app.pages.forest.page import ForestPage
from app.pages.overfitting.page import OverfittingPage
from app.pages.tables.page import TablesPage

HOME = ActivityPage
_ALL: list[type[Page[Any]]] = [
    ActivityPage,
    OverfittingPage,
    ForestPage,
    BoostingPage,
    TablesPage,
    BoardPage,
    DrawingPage,
]
PAGES = {page.slug: page for page in _ALL}
