"""The document with every script and style in it, since a notebook has no route to serve them."""

import posixpath
import re
from base64 import b64encode
from functools import cache

from bokeh.util.paths import static_path
from markupsafe import Markup

from corta_el_plano.hosts.document.assets import browser_files, files_of
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.languages.listing import listed
from corta_el_plano.live.visit.render import assets_of
from corta_el_plano.live.visit.visit import Visit
from corta_el_plano.plane.figure import figures_json

_ROOT = "corta-el-plano"


def document(visit: Visit) -> str:
    files = _addresses()
    html = templates.get_template("hosts/component/document.html").render(
        assets=_ROOT,
        imports={name: address for name, address in files.items() if name.endswith(".js")},
        bokeh_script=_address((static_path() / "js/bokeh.min.js").read_text("utf-8"), "javascript"),
        figures=figures_json(),
        languages=listed(),
        embed_address=visit.page.address(""),
        first_page=assets_of(type(visit.page)),
        body=Markup(visit.screen().html),
    )
    tag = rf'(<(?:link|script) [^>]*")({_ROOT}/[^"]+)'
    return re.sub(tag, lambda found: found[1] + files[found[2]], html)


@cache
def _addresses() -> dict[str, str]:
    return {f"{_ROOT}/{name}": _inlined(name) for name in files_of("component")}


def _inlined(name: str) -> str:
    """Nothing is relative to a data URL. So a script imports others by their names in the import
    map, and holds its own style sheet."""

    def beside(path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))

    text = browser_files()[name].read_text(encoding="utf-8")
    text = re.sub(r'"(\.\.?/[^"]+\.js)"', lambda found: f'"{_ROOT}/{beside(found[1])}"', text)
    text = re.sub(r'(?<=new URL\(")[^"]+\.css', lambda found: _inlined(beside(found[0])), text)
    return _address(text, "css" if name.endswith(".css") else "javascript")


def _address(text: str, kind: str) -> str:
    return f"data:text/{kind};charset=utf-8;base64,{b64encode(text.encode()).decode()}"
