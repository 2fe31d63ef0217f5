"""One browser tab's visit: it owns the link, shows one page at a time and answers requests."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qsl

import msgspec
import param
from markupsafe import Markup
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words, locale
from corta_el_plano.library_hooks.bokeh_arrays import forget_arrays
from corta_el_plano.live.glossary import glossary
from corta_el_plano.live.inserting.offer import offer
from corta_el_plano.live.jobs.jobs import Jobs
from corta_el_plano.live.languages.choice import Choice
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit import actions, code
from corta_el_plano.live.visit.application import UNKNOWN_PAGE, Application, PageType
from corta_el_plano.live.visit.embed import Embed
from corta_el_plano.live.visit.files import Files
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.render import Encoded, LastViews, Screen, encoded
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import CodeFile, CodeView, Library

say = Catalog(__name__)
_log = logging.getLogger(__name__)


class Request(msgspec.Struct):
    seq: int  # counts this connection's requests
    action: str
    args: dict[str, Any] = {}
    screen: str = ""  # the one that the visitor was looking at
    move: str = ""  # names the move across connections


class Reply(msgspec.Struct):
    seq: int
    address: str
    screen: str
    ready: bool
    listening: bool  # more replies may come unasked
    data: dict[str, msgspec.Raw | None]  # only what changed; None removes a key


class Visit(param.Parameterized):
    page: Page[Any] = param.ClassSelector(class_=Page)  # type: ignore[assignment]
    answered = param.Integer(doc="The number of the browser's latest request.")
    revision = param.Integer(doc="Goes up whenever the shared state, the page or its data changes.")

    def __init__(
        self,
        app: Application,
        address: str,
        send: Callable[[str], None],
        soon: Callable[[Callable[[], None]], None],
        tag: str = locale.DEFAULT,
    ) -> None:
        """`send` takes a reply to the browser. `soon` runs a function where that is allowed.
        All that the visit does is done in the locale `tag`, whoever sets it off."""
        super().__init__()  # type: ignore[no-untyped-call]
        self._app, self._send, self._soon = app, send, soon
        self.locale = tag
        self._sent: Encoded = {}
        self._last_views = LastViews()
        self._code_panel: tuple[CodeView, int] | None = None
        self._refresh_due = False
        self._is_framed = False  # by another origin's page
        self.state = VisitState(Jobs(self._refresh, app.pool), Files(app.files), self._refresh)
        self.state.presence = app.presence(self.state)
        self._watch(self.state)
        with locale.using(tag):
            self.open_anew(address)

    def receive(self, text: str) -> None:
        request = msgspec.json.decode(text, type=Request)
        with self._one_render(request.action):
            self.answered = request.seq
            own = actions.offer(self.hello, self.go, self.retry, self.dismiss_alert)
            own |= actions.offer(self.share, self.glossary) | self.state.presence.actions()
            own |= actions.offer(self.show_code, self.code_file, self.set_language)
            own |= actions.offer(self.insert, self.open_anew, self.freeze)
            try:
                if request.action in own:
                    actions.call(own[request.action], request.args)
                    return
                self._catch_up()
                if self.page.screen.startswith(request.screen):
                    self.page.perform(request.action, request.args, request.move)
                else:
                    self.state.presence.missed(request.action, request.screen, request.move)
            except RefusalError as refusal:
                self.page.notice = refusal.words

    def screen(self) -> Screen:
        saved = links.encode(self.state.link)
        with locale.using(self.locale):
            return self._app.renderer.render(self.page, saved, self._last_views, self._code_panel)

    def close(self) -> None:
        self._refresh_due = True  # and never run, so that nothing more is sent
        self.page.close()
        self.state.presence.close()
        self.state.jobs.close()
        self.state.files.close()
        self._app.pool.forget_departed()
        forget_arrays()

    # The actions of every page.

    def hello(
        self,
        address: str,
        memo: str = "",
        choice: Choice | None = None,
        shown: str = "",
        is_framed: bool = False,
    ) -> None:
        """A connection's first request. The browser's address is the last one that it was given,
        so the moves that it goes on to send again are applied exactly once. `shown` is the
        language of its document, and `is_framed` whether another origin's page holds it."""
        self._sent, self._is_framed = {}, is_framed
        if choice:
            self.set_language(choice, shown)
        if _query(address) != self._opened or (is_framed and not self.page.may_be_framed):
            self.open_anew(address)
        self.page.recall(memo)

    def set_language(self, choice: Choice, shown: str = "") -> None:
        if choice.tag != self.locale:
            self.page.notice = ""  # its numbers may have been written with other marks
        self.locale = choice.tag
        locale.current.set(self.locale)  # for the rest of this request
        if locale.language() != locale.language_of(shown):
            self.state.outbox["shell"] = self._app.shell()

    def go(self, address: str) -> None:
        """Show another page. The visit's own link is newer than the one in `address`."""
        query = _query(address)
        # An embed stays on its page, unless that is one of a task's.
        is_same_task = "tarea" in query and query["tarea"] == self._opened.get("tarea")
        if is_same_task or not self.state.embed:
            self._turn_to(self._page_for(query), query)

    def share(self) -> None:
        page, shared = self.page, self.page.shareable()
        address = None if shared.link is None else page.address(links.encode(shared.link))
        self.state.outbox["share"] = {
            "address": address,
            "about": shared.about,
            "extras": shared.extras,
        }

    def insert(self, site: str, withheld: list[str], with_work: bool) -> None:
        self.state.outbox["insert"] = offer(self.page, site, withheld, with_work)

    def freeze(self) -> None:
        """Its link goes on to «Tarea», which makes an exercise of it."""
        try:
            self.state.frozen = self.page.slug, self.page.frozen()
        except RefusalError as refusal:
            self.state.frozen = refusal

    def glossary(self) -> None:
        self.state.outbox["glossary"] = glossary.html()

    def show_code(self, view: CodeView | None, step: code.Step = 0) -> None:
        self._code_panel = (view, step) if view else None

    def code_file(self, library: Library, kind: CodeFile) -> None:
        code.send(self.page, library, kind)

    def retry(self) -> None:
        self.state.jobs.retry()

    def dismiss_alert(self) -> None:
        self.state.alert = ""

    def open_anew(self, address: str) -> None:
        """On the work in `address`, in place of the visit's own."""
        self._opened = query = _query(address)
        self.state.embed = Embed.named_in(query)
        kind = self._page_for(query)
        try:
            link = links.decode(query["estado"]) if "estado" in query else self._app.start_link()
        except RefusalError as refusal:
            link, self.state.alert = SavedWork(), refusal.words
        self._show(kind, query, link, SavedWork())

    def _turn_to(self, kind: PageType, query: dict[str, str]) -> None:
        link = self.state.link
        sections = link.sections.items()
        others = {name: raw for name, raw in sections if name.partition("/")[0] != kind.slug}
        self._show(kind, query, link, replace(link, sections=others), SavedWork())

    def _page_for(self, query: dict[str, str]) -> PageType:
        kind = self._app.page_for(query)
        self.state.alert = "" if kind else UNKNOWN_PAGE
        return kind or self._app.home

    def _show(self, kind: PageType, query: dict[str, str], *attempts: SavedWork) -> None:
        """On the first of these links that the page can open."""
        if not kind.may_be_framed and (self._is_framed or self.state.embed):
            self.state.alert = _not_in_a_frame(kind)
            kind, query = self._app.home, {}
        page = kind(self.state, query)
        for link in attempts:
            try:
                page.open(link)
                break
            except RefusalError as refusal:
                self.state.alert = refusal.words
        if left := self.page:
            left.close()
        for store in filter(None, (page, page.data)):
            self._watch(store)
        page.catch_up()
        self.page = page
        if left:
            _take_apart(left)

    # One render for each request, however much it changes.

    def _watch(self, store: param.Parameterized) -> None:
        store.param.watch(self._changed, list(store.param))

    def _changed(self, *_events: param.parameterized.Event) -> None:
        self.revision += 1

    @contextmanager
    def _one_render(self, what: str) -> Iterator[None]:
        kind, address, link = type(self.page), self.page.address(""), self.state.link
        try:
            with locale.using(self.locale), param.parameterized.batch_call_watchers(self):
                yield
                self._catch_up()
        except Exception:
            # A fault of ours must leave the page answering, with its work.
            _log.exception("%r failed", what)
            self._code_panel = None  # in case the fault is its own
            with locale.using(self.locale), param.parameterized.batch_call_watchers(self):
                self.state.alert = say("failed")
                self._show(kind, _query(address), link, SavedWork())
            self.state.outbox = {}

    def _catch_up(self) -> None:
        if following := self.state.presence.next_page(self.page.slug):
            slug, query = following
            self._turn_to(self._app.pages[slug], query)
        if self.page.data:
            self.page.data.catch_up()
        self.page.catch_up()
        link = self.state.link.trimmed()
        if link != self.state.link:
            self.state.param.update(link=link, alert=say("link-trimmed"))

    def _refresh(self) -> None:
        """A task has ended, or a room has changed. Calls pile up into one render."""

        def render() -> None:
            self._refresh_due = False
            with self._one_render("refresh"):
                self._changed()

        if not self._refresh_due:
            self._refresh_due = True
            self._soon(render)

    @param.depends("page", "answered", "revision", watch=True)
    def _reply(self) -> None:
        if self.answered and not self.state.unsaved:  # it is listening, and need not wait
            locale.within(self.locale, self._send_changes)

    def _send_changes(self) -> None:
        page, saved = self.page, links.encode(self.state.link)
        screen = self._app.renderer.render(page, saved, self._last_views, self._code_panel)
        outbox, self.state.outbox = self.state.outbox, {}
        data = screen.data | encoded({"html": screen.html, "locale": self.locale, **outbox})
        changes: dict[str, msgspec.Raw | None] = dict.fromkeys(self._sent.keys() - data.keys())
        changes |= {
            key: msgspec.Raw(new) for key, new in data.items() if new != self._sent.get(key)
        }
        listening = (
            page.follows_others or bool(page.jobs.missing) or self.state.presence.is_listening
        )
        embed = self.state.embed
        address = embed.address(page.address(saved)) if embed else page.address(saved)
        reply = Reply(self.answered, address, page.screen, page.is_ready, listening, changes)
        self._sent = data
        self._send(msgspec.json.encode(reply).decode())


def _not_in_a_frame(kind: PageType) -> Words:
    link = Markup('<a href="{}" target="_blank">{}</a>')
    return say("not-in-a-frame", page=link.format(links.address(kind.slug, ""), kind.title))


def _take_apart(page: Page[Any]) -> None:
    """A page, its parts and its watchers refer to each other. Left whole, they would stay in
    memory until a full collection, and the server makes few."""
    for store in filter(None, (page.data, page)):
        vars(store).clear()


def _query(address: str) -> dict[str, str]:
    return dict(parse_qsl(address.removeprefix("?")))
