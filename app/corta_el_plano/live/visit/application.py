"""What all visits share: the pages, where long work runs, and the files."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from corta_el_plano.language import Catalog
from corta_el_plano.live.jobs.jobs import Pool
from corta_el_plano.live.link.link import HOME_SLUG, SavedWork
from corta_el_plano.live.visit.files import FileStore
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.render import Renderer
from corta_el_plano.live.visit.state import RoomPresence, VisitState

say = Catalog(__name__)
UNKNOWN_PAGE = say("unknown-page")

PageType = type[Page[Any]]


class Application:
    def __init__(
        self,
        pages: Iterable[PageType],
        pool: Pool,
        start_link: Callable[[], SavedWork] = SavedWork,
        presence: Callable[[VisitState], RoomPresence] = RoomPresence,
        shell: Callable[[], str] = str,
    ) -> None:
        """`pages` are in the header's order. `start_link` is for a visitor who brings none.
        `shell` gives the document around the pages, for one who changes language."""
        self.pages = {page.slug: page for page in pages}
        self.home = self.pages[HOME_SLUG]
        self.pool, self.start_link, self.presence = pool, start_link, presence
        self.shell = shell
        self.files = FileStore(pool)
        self.renderer = Renderer([page for page in self.pages.values() if page.in_header])

    def page_for(self, query: Mapping[str, str]) -> PageType | None:
        for page in self.pages.values():
            if page.opened_by in query:
                return page
        named = self.pages.get(query.get("pagina", HOME_SLUG))
        return None if named and named.opened_by else named
