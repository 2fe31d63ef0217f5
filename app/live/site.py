"""What all visits share: the pages, where long work runs, and the files."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from app.live.files import FileStore
from app.live.jobs import Pool
from app.live.link import HOME_SLUG, Link
from app.live.page import Page
from app.live.render import Renderer
from app.live.state import Companion, VisitState

PageType = type[Page[Any]]


class Site:
    def __init__(
        self,
        pages: Iterable[PageType],
        pool: Pool,
        start_link: Callable[[], Link] = Link,
        companion: Callable[[VisitState], Companion] = Companion,
    ) -> None:
        """`pages` are in the header's order. `start_link` is for a visitor who brings none."""
        self.pages = {page.slug: page for page in pages}
        self.home = self.pages[HOME_SLUG]
        self.pool, self.start_link, self.companion = pool, start_link, companion
        self.files = FileStore(pool)
        self.renderer = Renderer([page for page in self.pages.values() if page.in_header])

    def page_for(self, query: Mapping[str, str]) -> PageType | None:
        for page in self.pages.values():
            if page.opened_by in query:
                return page
        named = self.pages.get(query.get("pagina", HOME_SLUG))
        return None if named and named.opened_by else named
