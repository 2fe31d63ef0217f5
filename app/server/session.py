"""A Panel session: it holds one visit, and carries its requests and replies."""

from functools import partial
from urllib.parse import urlencode

import bokeh
import panel as pn
from bokeh.document import Document
from bokeh.document.events import MessageSentEvent
from markupsafe import Markup

from app.classroom import catalog as classroom
from app.classroom.serving import shared_rooms
from app.classroom.student.membership import Membership
from app.homework import catalog as homework
from app.lesson.page import LessonPage
from app.live.markup import templates
from app.live.render import assets_of
from app.live.site import Site
from app.live.visit import Visit
from app.own_data.uploads import start_link
from app.pages.catalog import PAGES
from app.plane.figure import figures_json
from app.server.pool import shared_pool

site = Site(
    [LessonPage, *PAGES, *homework.PAGES, *classroom.PAGES],
    shared_pool,
    start_link,
    partial(Membership, shared_rooms()),
)


def open_page(assets: str) -> pn.Template:
    """Build the current session's page. `assets` is the URL folder that serves app/static."""
    document = pn.state.curdoc or Document()

    def send(reply: str) -> None:
        document.callbacks.trigger_on_change(MessageSentEvent(document, "reply", reply))

    address = urlencode({name: values[-1] for name, values in pn.state.session_args.items()})
    # Only a callback of the session's own may write to its socket.
    visit = Visit(site, address, send, soon=document.add_next_tick_callback)  # type: ignore[arg-type]
    document.on_message("request", visit.receive)
    document.on_session_destroyed(lambda _: visit.close())

    template = pn.Template(templates.get_template("server/session.html"))
    root = f"{pn.state.rel_path}/" if pn.state.rel_path else ""
    variables = {
        "assets": root + assets,
        "site": f"{root}site/",
        "bokeh_script": f"{root}static/js/bokeh.min.js?v={bokeh.__version__}",
        "figures": figures_json(),
        "first_page": assets_of(type(visit.page)),
        "body": Markup(visit.screen().html),  # the page is readable before its scripts have loaded
    }
    for name, value in variables.items():
        template.add_variable(name, value)
    return template
