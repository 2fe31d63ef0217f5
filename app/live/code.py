"""The panel «Ver el código» of one visit. The browser says whether it is open, and on what."""

from functools import cache
from typing import Annotated, Any

from msgspec import Meta

from app.common import texts
from app.common.errors import RefusalError
from app.live.markup import templates
from app.live.page import Page
from app.live.view import CodeFile, CodeView, Library

Step = Annotated[int, Meta(ge=0, le=1000)]


def shown(page: Page[Any], view: CodeView, step: int) -> dict[str, object]:
    """For static/code.js."""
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
    return templates.get_template("live/code.html").render(nothing=texts.NO_PROGRAM)
