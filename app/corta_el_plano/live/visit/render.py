"""Turns a page into what the browser gets: values by key, each already written as JSON."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from cachetools import LRUCache
from markupsafe import Markup, escape

from corta_el_plano.language import Catalog, Joined, Text, Words, locale
from corta_el_plano.library_hooks.bokeh_arrays import as_bokeh_array
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit import code
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import CodeView, Download, View

say = Catalog(__name__)

_SHARED_BYTES = 16 * 2**20
_WORK = "THE-WORK-GOES-HERE"

Encoded = dict[str, bytes]


@dataclass(frozen=True)
class Screen:
    html: str
    data: Encoded


@dataclass(frozen=True)
class _Main:
    """A page without the frame around it."""

    html: str = ""
    data: Mapping[str, bytes] | None = None
    downloads: Sequence[Download] = ()
    prefetch: Sequence[Computation[Any]] = ()

    @property
    def size(self) -> int:
        return len(self.html) + sum(map(len, (self.data or {}).values()))


class LastViews:
    """One visitor's latest view of each page, so that coming back to it costs little."""

    def __init__(self) -> None:
        self._source: object = None
        self._views: dict[type, tuple[Hashable, _Main]] = {}

    def get(self, page: Page[Any], key: Hashable) -> _Main | None:
        link = page.visit.link
        source = (link.data, link.upload, link.drawing)
        if source != self._source:  # nothing is kept of data that is no longer in use
            self._source, self._views = source, {}
        last_key, main = self._views.get(type(page), (None, None))
        return main if last_key == key else None

    def keep(self, page: Page[Any], key: Hashable, main: _Main) -> None:
        self._views[type(page)] = key, main


class Assets(msgspec.Struct, frozen=True):
    """What the browser loads with a page, and drops on leaving it."""

    slug: str
    title: Words
    style: str
    scripts: list[str]
    look: str  # the class of <main>. When it changes, so do the style and the scripts


class Renderer:
    def __init__(self, header: Sequence[type[Page[Any]]]) -> None:
        self._header = {page.slug: page for page in header}
        self._headers: dict[Hashable, str] = {}
        # A class that opens one screen together costs one view.
        self._shared: LRUCache[Hashable, _Main] = LRUCache(_SHARED_BYTES, lambda main: main.size)

    def render(
        self,
        page: Page[Any],
        saved: str,
        last: LastViews,
        panel: tuple[CodeView, int] | None = None,
    ) -> Screen:
        """`saved` is the encoded link. `panel` is what «Ver el código» shows, if it is open."""
        with page.jobs:
            around = page.visit.presence.view(page.slug)
            around |= page.data.view() if page.data else View({})
            main = _Main() if page.data and page.data.awaiting else self._main(page, last)
            assets, asking = assets_of(type(page)), _Main()
            if guest := page.guest:
                assets, asking = _with_guest(type(page), type(guest)), main
                if guest.data:
                    guest.data.view()  # which asks for its file to be read
                main = self._main(guest, last) if guest.is_ready else _Main()
            if page.visit.embed and page.is_ready:
                around |= View({}, data={"embed": {"page": page.slug, **page.progress()}})
            if panel:
                around |= View({}, data=code.shown(page, *panel))
        html = templates.get_template("live/frame/frame.html").render(
            around.context,
            page=page,
            main=Markup(main.html),
            asking=Markup(asking.html),
            look=assets.look,
            downloads=[*around.downloads, *main.downloads],
            alert=page.visit.alert,
            saved=saved,
            embed=page.visit.embed,
            header="" if page.visit.embed else self._header_of(page, saved),
        )
        data = encoded({"page": assets, **around.data})
        return Screen(html, {**data, **(main.data or {}), **(asking.data or {})})

    def _header_of(self, page: Page[Any], saved: str) -> Markup:
        """From one reply to the next only the work in its links changes, so it is made once."""
        looks = page.has_program, page.has_page_keys, page.follows_others, page.data is None
        key = (type(page), looks, bool(saved), locale.current.get())
        if key not in self._headers:
            self._headers[key] = templates.get_template("live/frame/header.html").render(
                page=page, saved=saved and _WORK, header=self._header
            )
        return Markup(self._headers[key].replace(_WORK, escape(saved)))

    def _main(self, page: Page[Any], last: LastViews) -> _Main:
        if page.data and page.is_view_reusable:
            state = msgspec.json.encode(page.state, order="deterministic")
            content: Hashable = page.data.key, state
        elif (content := page.shared_view) is None:
            return _made_for(page)
        key = (type(page), content, page.notice, page.visit.embed, locale.current.get())
        # A visitor's own data never reaches another.
        is_shared = page.data is None or page.data.is_shipped
        if main := last.get(page, key) or (self._shared.get(key) if is_shared else None):
            page.jobs.prefetch += main.prefetch
        else:
            main = _made_for(page)
            if page.jobs.missing or page.jobs.failed:
                return main
            if is_shared:
                self._shared[key] = main
        last.keep(page, key, main)
        return main


def _made_for(page: Page[Any]) -> _Main:
    view = page.view()
    template = templates.get_template(f"{_folder_of(type(page))}/page.html")
    html = template.render(
        view.context, state=page.state, notice=page.notice, embed=page.visit.embed
    )
    marks = {
        f"plot/{name}/{part}": values
        for name, picture in view.pictures.items()
        for part, values in picture.marks().items()
    }
    return _Main(html, encoded({**view.data, **marks}), view.downloads, [*page.jobs.prefetch])


@cache
def assets_of(kind: type[Page[Any]]) -> Assets:
    root = Path(__file__).parents[2]
    folders = [root / each for each in (*kind.borrows, _folder_of(kind))]

    def texts_of(*patterns: str) -> list[str]:
        files = (
            file for place in folders for each in patterns for file in sorted(place.glob(each))
        )
        return [file.read_text(encoding="utf-8") for file in files]

    style = "".join(texts_of("page.css", "shared/*.css", "scenes/*/picture.css"))
    title = say("window-title", page=kind.title)
    return Assets(kind.slug, title, style, texts_of("*.js"), kind.slug)


def _with_guest(kind: type[Page[Any]], guest: type[Page[Any]]) -> Assets:
    own, other = assets_of(kind), assets_of(guest)
    look = f"{other.slug} guest"
    return Assets(own.slug, own.title, own.style + other.style, own.scripts + other.scripts, look)


def _folder_of(kind: type[Page[Any]]) -> str:
    _app, *folders, _module = (kind.looks_like or kind).__module__.split(".")
    return "/".join(folders)


def encoded(data: Mapping[str, object]) -> Encoded:
    return {key: _encoder.encode(value) for key, value in data.items()}


def _as_builtin(value: object) -> object:
    if isinstance(value, Text | Joined):
        return str(value)
    if isinstance(value, np.ndarray):
        return as_bokeh_array(value)
    raise NotImplementedError(type(value))


_encoder = msgspec.json.Encoder(enc_hook=_as_builtin)
