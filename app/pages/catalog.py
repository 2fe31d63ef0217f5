"""The pages, in the header's order. The server adds the classroom's."""

from app.live.site import PageType
from app.pages.activity.page import ActivityPage
from app.pages.boosting.page import BoostingPage
from app.pages.drawing.page import DrawingPage
from app.pages.forest.page import ForestPage
from app.pages.overfitting.page import OverfittingPage
from app.pages.tables.page import TablesPage

PAGES: list[PageType] = [
    ActivityPage,
    OverfittingPage,
    ForestPage,
    BoostingPage,
    TablesPage,
    DrawingPage,
]
TITLES = {page.slug: page.title for page in PAGES}
