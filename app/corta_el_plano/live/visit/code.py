"""The panel «Ver el código» of one visit. The browser says whether it is open, and on what."""

from typing import Annotated, Any

from msgspec import Meta

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import CodeFile, CodeView, Library, Listing

say = Catalog(__name__)

Step = Annotated[int, Meta(ge=0, le=1000)]


def shown(page: Page[Any], view: CodeView, step: int) -> dict[str, object]:
    """For code/code.js."""
    program = _program_of(page)
    html = program.html(view, step) if program else ""
    panel = templates.get_template("live/frame/code.html").render(nothing=say("no-program"))
    return {"code": html, "code/panel": panel, "code/of": f"{page.screen} {view}"}


def send(page: Page[Any], library: Library, kind: CodeFile) -> None:
    if (program := _program_of(page)) is None:
        raise RefusalError(say("no-program"))
    page.visit.send_file(*program.file(library, kind))


def _program_of(page: Page[Any]) -> Listing | None:
    return page.program() if page.has_program and page.is_ready else None
