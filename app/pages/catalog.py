"""The pages, in the header's order."""

from typing import Any

from app.pages.activity import ActivityPage
from app.pages.base import Page

HOME = ActivityPage
_ALL: list[type[Page[Any]]] = [
    ActivityPage,
]
PAGES = {page.slug: page for page in _ALL}
