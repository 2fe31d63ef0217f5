"""The pages, in the header's order. The server adds the classroom's."""

from corta_el_plano.live.visit.application import PageType
from corta_el_plano.pages.activity.page import ActivityPage
from corta_el_plano.pages.boosting.page import BoostingPage
from corta_el_plano.pages.drawing.page import DrawingPage
from corta_el_plano.pages.forest.page import ForestPage
from corta_el_plano.pages.overfitting.page import OverfittingPage
from corta_el_plano.pages.tables.page import TablesPage

PAGES: list[PageType] = [
    ActivityPage,
    OverfittingPage,
    ForestPage,
    BoostingPage,
    TablesPage,
    DrawingPage,
]
TITLES = {page.slug: page.title for page in PAGES}
