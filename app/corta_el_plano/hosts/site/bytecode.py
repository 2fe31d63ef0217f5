"""Runs in Pyodide while a site is built: compiles what the browser needs to start."""

import importlib.util
import io
import marshal
import sys
import zipfile
from typing import Any

from corta_el_plano.hosts.site import worker
from corta_el_plano.live.frame.markup import templates

_NEVER_CHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc's flags, and its source's hash


def compiled() -> bytes:
    """A zip of the bytecode of every module that a first screen imports, and of the templates.
    The other modules stay as source, which is smaller."""
    worker.TEMPLATE_CACHE.mkdir()
    host = worker.Host(lambda _reply, _line: None)
    for slug in worker.page_slugs():
        host.receive(f'{{"seq": 1, "action": "hello", "args": {{"address": "?pagina={slug}"}}}}')
    for name in templates.list_templates(["html"]):
        templates.get_template(name)

    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, module in sorted(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            if spec and spec.name == name and str(spec.origin).endswith(".py"):
                path = name.replace(".", "/") + ("/__init__" if spec.parent == name else "")
                code = _code_of(spec, f"{path}.py")
                header = importlib.util.MAGIC_NUMBER + _NEVER_CHECKED
                archive.writestr(f"{path}.pyc", header + marshal.dumps(code))
        for file in worker.TEMPLATE_CACHE.iterdir():
            archive.writestr(f"{file.parent.name}/{file.name}", file.read_bytes())
    return buffer.getvalue()


def _code_of(spec: Any, path: str) -> Any:
    if spec.name.partition(".")[0] in ("corta_el_plano", "ensembles"):
        return spec.loader.get_code(spec.name)  # as its import left it
    # Libraries run without their docstrings, which weigh most of a megabyte.
    return compile(spec.loader.get_data(spec.origin), path, "exec", dont_inherit=True, optimize=2)
