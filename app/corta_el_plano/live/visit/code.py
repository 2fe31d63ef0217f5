"""The panel «Ver el código» of one visit. The browser says whether it is open, and on what."""

from functools import cache
from typing import Annotated, Any

from msgspec import Meta

from corta_el_plano.common import texts
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import CodeFile, CodeView, Library

Step = Annotated[int, Meta(ge=0, le=1000)]


def shown(page: Page[Any], view: CodeView, step: int) -> dict[str, object]:
    """For code/code.js."""
    program = page.program() if page.has_program and page.is_ready else None
    html = program.html(view, step) if program else ""
    return {"code": html, "code/panel": _panel(), "code/of": f"{page.screen} {view}"}


def send(page: Page[Any], library: Library, kind: CodeFile) -> None:
    program = page.program() if page.has_program and page.is_ready else None
    if program is None:
        raise RefusalError(texts.NO_PROGRAM)
    page.visit.send_file(*program.file(library, kind))


@cache
def _panel() -> str:
    return templates.get_template("live/frame/code.html").render(nothing=texts.NO_PROGRAM)
