"""The large files of a site. They are gzipped here, since many hosts would not do it."""

import gzip
import hashlib
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.site import contents, runtime
from corta_el_plano.hosts.site.contents import Files
from corta_el_plano.language import Catalog, Joined, Words, locale

say = Catalog(__name__)

_KEPT_BUILDS = 4
_SHOWN = "ensembles/textbook.py"  # in «Por dentro»


def digest(files: Mapping[str, bytes]) -> str:
    hashed = hashlib.sha256()
    for name in sorted(files):
        hashed.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    return hashed.hexdigest()[:10]


def archives(pyodide: Files, report: Callable[[Words], None]) -> Files:
    """By name. The app's is apart, so that an update of it leaves the rest in the browsers."""
    libraries, app = contents.libraries(), contents.application()
    late = contents.late_libraries()
    makers = ("archives.py", "contents.py", "compile.mjs")
    recipe = {name: Path(__file__).with_name(name).read_bytes() for name in makers}
    cached = runtime.cache_folder() / f"built-{digest(pyodide | libraries | late | app | recipe)}"
    if cached.is_dir():
        return contents.folder_files(cached, cached)
    report(say("compiling"))
    try:
        words = {name: text.encode() for name, text in contents.catalogs_of(locale.DEFAULT).items()}
        compiled = _compiled(pyodide, libraries | app | words)
    except RefusalError as refusal:
        report(Joined([refusal.words, say("not-compiled")], "\n"))
        compiled = {}

    templates = {name: code for name, code in compiled.items() if name.endswith(".cache")}
    whole = {
        "pyodide.wasm": pyodide["pyodide.asm.wasm"],
        "stdlib.zip": contents.as_zip(with_bytecode(contents.standard_library(pyodide), compiled)),
        "libraries.tar": contents.as_tar(with_bytecode(libraries, compiled)),
        "app.tar": contents.as_tar(with_bytecode(app, compiled) | templates),
        "late.tar": contents.as_tar(late),
    }
    packed = {name: gzip.compress(content, mtime=0) for name, content in whole.items()}
    if compiled:
        with suppress(OSError):  # the cache is read-only, or another build was quicker
            _keep(packed, cached)
    return packed


def with_bytecode(files: Files, compiled: Files) -> Files:
    """Each module that was compiled goes without its source, unless a page shows that."""
    names = (f"{name}c" if f"{name}c" in compiled and name != _SHOWN else name for name in files)
    return {name: compiled[name] if name in compiled else files[name] for name in names}


def _compiled(pyodide: Files, packages: Files) -> Files:
    """Compiling is most of a start in the browser. Only Pyodide writes its own bytecode, so
    Node.js runs it here."""
    if not (node := shutil.which("node")):
        raise RefusalError("")
    with TemporaryDirectory() as name:
        folder = Path(name)
        _write(pyodide | {"packages.tar": contents.as_tar(packages)}, folder)
        shutil.copy(Path(__file__).with_name("compile.mjs"), folder)
        if (complaint := runtime.run([node, "compile.mjs"], folder)) is not None:
            raise RefusalError(complaint)
        return contents.unzipped((folder / "compiled.zip").read_bytes())


def _keep(files: Files, cached: Path) -> None:
    with TemporaryDirectory(dir=cached.parent) as arriving:
        _write(files, Path(arriving, "built"))
        Path(arriving, "built").rename(cached)
    builds = sorted(cached.parent.glob("built-*"), key=lambda folder: folder.stat().st_mtime)
    for old in builds[:-_KEPT_BUILDS]:
        shutil.rmtree(old)


def _write(files: Files, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
