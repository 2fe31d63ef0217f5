"""One browser tab's visit: opens the page that the address names, and keeps the two in step."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import panel as pn
import param
from bokeh.document import Document
from markupsafe import Markup

from app.classroom.student.page import StudentPage
from app.common import texts as common
from app.common.errors import RefusalError
from app.live import link as links
from app.live.markup import templates
from app.live.page import Page
from app.own_data.uploads import start_link
from app.pages.catalog import HOME, PAGES
from app.server.bridge import Bridge, Request
from app.server.pool import shared_pool

_log = logging.getLogger(__name__)


def open_page(assets: str) -> pn.Template:
    """Build the current session's page. `assets` is the URL folder that serves app/static."""
    pn.extension()  # without it Panel loads every optional script
    document = pn.state.curdoc or Document()
    # connection.js recovers by reloading: Bokeh's own retries fail, and speak English.
    document.config.update(reconnect_session=False, notify_connection_status=False)
    if code := _argument("aula"):
        page: Page[Any] = StudentPage(_carried(_argument("estado")), code)
    else:
        page = _requested_page(_argument("pagina"), _argument("estado"))
    visit = Visit(page, document)
    document.on_session_destroyed(lambda _: visit.close())

    template = pn.Template(templates.get_template("server/shell.html"))
    for plot in page.plots:
        template.add_panel(
            f"plot-{plot.name}", pn.pane.Bokeh(plot, sizing_mode="stretch_both", margin=0)
        )
    template.add_panel("bridge", visit.bridge)
    root = pn.state.rel_path
    template.add_variable("assets", f"{root}/{assets}" if root else assets)
    template.add_variable("page_assets", page.assets)
    template.add_variable("heading", common.window_title(page.title))
    # The page is readable before its scripts have loaded.
    template.add_variable("body", Markup(visit.render()[0]))
    return template


class Visit:
    def __init__(self, page: Page[Any], document: Document) -> None:
        self.page = page
        self._document = document
        self._render_due = False
        self.bridge = Bridge(self._answer)
        page.param.watch(self._show, ["state", "notice", "alert", "answered"])
        page.param.watch(self._show_soon, "stale")

    def close(self) -> None:
        self._render_due = True  # for good
        self.page.close()
        shared_pool.forget_departed()

    def render(self) -> tuple[str, str, dict[str, object]]:
        """The page's HTML, its address, and the data for its scripts."""
        page = self.page
        with page.jobs:
            page.prepare()
            view = page.view()
        saved = links.encode(page.fit_link())
        html = templates.get_template(type(page).__module__[4:].replace(".", "/") + ".html").render(
            view.context,
            page=page,
            state=page.state,
            alert=page.alert,
            saved=saved,
            pages=PAGES.values(),
        )
        data, page.outbox = {**view.data, **page.outbox}, {}
        return html, page.address(saved), data

    def _answer(self, request: Request) -> None:
        page = self.page
        # However much an action changes, the page renders once.
        with self._surviving(request.action), param.parameterized.batch_call_watchers(page):
            page.answered = request.seq
            try:
                page.perform(request.action, request.args)
            except RefusalError as refusal:
                page.notice = str(refusal)

    @contextmanager
    def _surviving(self, what: str) -> Iterator[None]:
        """A fault of ours must leave the page answering, with its work."""
        before = self.page.link
        try:
            yield
        except Exception:
            _log.exception("%r failed", what)
            with param.parameterized.discard_events(self.page):
                self.page.recover(before)
            self._show()

    def _show(self, *_changes: param.parameterized.Event) -> None:
        with pn.io.hold():
            self.bridge.reply(self.page.answered, *self.render())

    def _show_soon(self, _event: param.parameterized.Event) -> None:
        """Only a callback of the session's own may touch its document. Calls pile up into one."""

        def show() -> None:
            self._render_due = False
            # Before its first request the browser is not listening, and the reply will catch up.
            if self.page.answered:
                with self._surviving("refresh"):
                    self._show()

        if not self._render_due:
            self._render_due = True
            self._document.add_next_tick_callback(show)


def _requested_page(slug: str, saved: str) -> Page[Any]:
    problem = common.UNKNOWN_PAGE if slug and slug not in PAGES else ""
    kind = PAGES.get(slug, HOME)
    try:
        page = kind(links.decode(saved) if saved else start_link())
    except RefusalError as refusal:
        page, problem = kind(links.Link()), str(refusal)
    page.alert = problem or page.alert
    return page


def _carried(saved: str) -> links.Link:
    """A student's work on the other pages. A damaged link must not keep them out of the room."""
    try:
        return links.decode(saved)
    except RefusalError:
        return links.Link()


def _argument(name: str) -> str:
    values: list[bytes] = pn.state.session_args.get(name, [b""])
    return values[-1].decode(errors="replace")
