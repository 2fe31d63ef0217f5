"""A Panel session: it holds one visit, and carries its requests and replies."""

from collections.abc import Mapping
from functools import partial
from urllib.parse import urlencode

import bokeh
import panel as pn
from bokeh.document import Document
from bokeh.document.events import MessageSentEvent
from markupsafe import Markup

from corta_el_plano.hosts.document.assets import HOST_SCRIPT
from corta_el_plano.hosts.server.pool import shared_pool
from corta_el_plano.hosts.server.request_locale import COOKIE, locale_of
from corta_el_plano.language import locale
from corta_el_plano.lesson.page import LessonPage
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.languages.listing import listed
from corta_el_plano.live.visit.application import Application
from corta_el_plano.live.visit.render import assets_of
from corta_el_plano.live.visit.visit import Visit
from corta_el_plano.own_data.uploads import start_link
from corta_el_plano.pages.catalog import PAGES
from corta_el_plano.plane.figure import figures_json
from corta_el_plano.teaching.classroom import catalog as classroom
from corta_el_plano.teaching.classroom.serving import shared_rooms
from corta_el_plano.teaching.course import catalog as course
from corta_el_plano.teaching.course.model.courses import Courses
from corta_el_plano.teaching.course.student.enrolment import Enrolment
from corta_el_plano.teaching.homework import catalog as homework

# Panel renders this later, outside the visit's locale. `docs` holds the session's token.
_PAGE = templates.from_string("{{ page(docs[0].token) }}")


def _document(**variables: object) -> Markup:
    template = templates.get_template("hosts/server/session.html")
    return Markup(template.render(variables, languages=listed()))


def _empty_shell() -> str:
    unused = ("assets", "script", "site", "bokeh_script", "figures", "body", "token")
    return str(_document(**dict.fromkeys(unused, ""), first_page={"title": "", "style": ""}))


site = Application(
    [LessonPage, *PAGES, *homework.PAGES, *classroom.PAGES, *course.PAGES],
    shared_pool,
    start_link,
    partial(Enrolment, Courses(shared_rooms())),
    _empty_shell,
)


def query_of(arguments: Mapping[str, list[bytes]]) -> dict[str, str]:
    """A request's arguments as a visit reads them: the last of each name, unless it is empty."""
    return {name: last.decode(errors="replace") for name, (*_, last) in arguments.items() if last}


def open_page(assets: str, script: str = "") -> pn.Template:
    """Build the current session's page. `assets` is the URL folder of its scripts and styles.
    `script` is a shorter URL for the one that embedding pages load."""
    document = pn.state.curdoc or Document()

    def send(reply: str) -> None:
        document.callbacks.trigger_on_change(MessageSentEvent(document, "reply", reply))

    query = query_of(pn.state.session_args)
    tag = locale_of(
        query.get("lang", ""),
        pn.state.cookies.get(COOKIE, ""),
        str(pn.state.headers.get("Accept-Language", "")),
    )
    # Only a callback of the session's own may write to its socket.
    visit = Visit(site, urlencode(query), send, document.add_next_tick_callback, tag)  # type: ignore[arg-type]
    document.on_message("request", visit.receive)
    document.on_session_destroyed(lambda _: visit.close())

    root = f"{pn.state.rel_path}/" if pn.state.rel_path else ""
    variables = {
        "assets": root + assets,
        "script": root + (script or f"{assets}/{HOST_SCRIPT}"),
        "site": f"{root}site/",
        "bokeh_script": f"{root}static/js/bokeh.min.js?v={bokeh.__version__}",
        "figures": figures_json(),
        "first_page": assets_of(type(visit.page)),
        "body": Markup(visit.screen().html),  # the page is readable before its scripts have loaded
    }

    def page(token: str) -> Markup:
        with locale.using(tag):
            return _document(**variables, token=token)

    template = pn.Template(_PAGE)
    template.add_variable("page", page)
    return template
