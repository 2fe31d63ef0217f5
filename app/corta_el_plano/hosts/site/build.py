"""All the files of a site, by path. Each has a type that Moodle knows: no .mjs, .wasm or .whl."""

import gzip
import json
import re
from collections.abc import Callable
from pathlib import Path

import msgspec
from bokeh.util.paths import static_path
from markupsafe import Markup

from corta_el_plano.hosts.document.assets import HOST_SCRIPT, files_of
from corta_el_plano.hosts.site import contents, folder
from corta_el_plano.hosts.site.archives import archives, digest
from corta_el_plano.hosts.site.contents import Files
from corta_el_plano.hosts.site.first_screens import FirstReplies, first_screens
from corta_el_plano.hosts.site.notices import notices
from corta_el_plano.hosts.site.worker import Language
from corta_el_plano.language import Catalog, Words, catalogs, locale
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.languages.choice import Choice
from corta_el_plano.live.languages.listing import listed
from corta_el_plano.plane.figure import figures_json

say = Catalog(__name__)

_HERE = Path(__file__).parent
_SCRIPTS = "hosts/site/scripts"


def site_files(report: Callable[[Words], None] = lambda _: None) -> Files:
    """From the cached runtime. But for the five at the top, a file's path changes with its
    content, so a browser never mixes two versions."""
    pyodide = contents.pyodide()
    files: Files = {}

    def add(name: str, content: bytes, place: str = "runtime") -> str:
        path = f"{place}/{digest({name: content})}-{name}"
        files[path] = content
        return path

    large = {name: add(f"{name}.gz", packed) for name, packed in archives(pyodide, report).items()}
    initial = Choice().tag
    languages = {
        code: add(f"{code}.json.gz", locale.within(code, _language_file, initial))
        for code in catalogs.languages()
    }
    screens: dict[str, dict[str, str]] = {}
    report(say("drawing"))
    for code in languages:
        is_initial = code == locale.language_of(initial)
        with locale.using(initial if is_initial else code):
            made = first_screens(None if is_initial else _shell())
            screens[code] = {name: add("screen.gz", content, "embeds") for name, content in made}
    python = {
        "screens": screens,
        "languages": languages,
        "loader": add("pyodide.js", _without_map(pyodide["pyodide.mjs"])),
        "module": add("pyodide.asm.js", pyodide["pyodide.asm.mjs"]),
        "lock": json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}},
        "late": large.pop("late.tar"),
        "archives": {name: {"path": at, "size": len(files[at])} for name, at in large.items()},
    }
    bokeh = add("bokeh.js", (static_path() / "js" / "bokeh.min.js").read_bytes())

    scripts = {name: path.read_bytes() for name, path in files_of("site").items()}
    version = f"v{digest(scripts)}"
    files |= {f"{version}/{name}": content for name, content in scripts.items()}
    files["insertar.js"] = scripts[HOST_SCRIPT]
    files["licencias.txt"] = notices().encode("utf-8-sig")  # a host may not name the encoding
    with locale.using(initial):
        first = FirstReplies().to("")["data"]
        page = _document(
            assets=version,
            scripts=f"{version}/{_SCRIPTS}",
            bokeh_script=bokeh,
            figures=figures_json(),
            first_page=first["page"],
            body=Markup(first["html"]),
            plots={key: value for key, value in first.items() if key.startswith("plot/")},
            python=python,
        )
    build = digest(files | {"index.html": page.encode()})
    files["index.html"] = f"{page}\n<!-- {build} -->\n".encode()
    kept_whole = (name for name in files if name.startswith(("runtime/", version)))
    needed = [name for name in kept_whole if name not in languages.values()]
    kept = json.dumps({"build": build, "files": needed, "languages": [*languages.values()]})
    offline = (_HERE / "offline.js").read_text(encoding="utf-8")
    files["offline.js"] = offline.replace(
        '{ build: "", files: [""], languages: [""] }', kept
    ).encode()
    return files | {folder.LISTING: folder.listing_of(files)}


def _document(**variables: object) -> str:
    template = templates.get_template("hosts/site/index.html")
    return template.render(variables, languages=listed(), oldest_ios="16.4")


def _shell() -> str:
    unused = ("assets", "scripts", "bokeh_script", "figures", "body", "plots", "python")
    return _document(**dict.fromkeys(unused, ""), first_page={"title": "", "style": ""})


def _language_file(initial: str) -> bytes:
    code, first = locale.language(), FirstReplies().to("")["data"]
    files = contents.catalogs_of(code)
    language = Language(code, initial, files, _shell(), first["html"], first["page"]["title"])
    return gzip.compress(msgspec.json.encode(language), mtime=0)


def _without_map(script: bytes) -> bytes:
    return re.sub(rb"//# sourceMappingURL=.*", b"", script)
