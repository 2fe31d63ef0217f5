"""What goes into the browser's Python, as files by path."""

import io
import re
import tarfile
import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution
from itertools import product
from pathlib import Path, PurePosixPath

import ensembles
from corta_el_plano.hosts.document.assets import PACKAGE, browser_files
from corta_el_plano.hosts.site import runtime
from corta_el_plano.hosts.site.locales import locale_files
from corta_el_plano.hosts.site.worker import LATE_PACKAGES, OWN_TEXTS
from corta_el_plano.language import catalogs, locale

Files = dict[str, bytes]

# Copied from this installation. Those with compiled parts also work without them.
PURE_PACKAGES = (
    *("cachetools", "jinja2", "markupsafe", "param", "segno", "typing_extensions"),
    *("attrs", "babel", "fluent.runtime", "fluent.syntax", "pytz"),
)
_SERVER_ONLY = re.compile(
    r"corta_el_plano/(teaching/(classroom|course)|cli|hosts/(server|document|component))/"
    r"|corta_el_plano/library_hooks/(tornado_|bokeh_server)"
    r"|corta_el_plano/hosts/site/(?!__init__|worker|bytecode|no_rooms/)"
)
_WORDS = re.compile(r"[./]([a-z]{2,3})\.(?:ftl|txt)$")  # as en.ftl and course.en.txt
_UNUSED = re.compile(
    r"/(tests|testing|f2py|fft|polynomial|_examples|_pyinstaller)/|(_tests|_simd|lapack_lite)\."
    r"|^(babel/messages|numbergen)/"
)


def pyodide() -> Files:
    with tarfile.open(fileobj=io.BytesIO(runtime.read(runtime.PYODIDE))) as archive:
        return {
            PurePosixPath(member.name).name: file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }


def standard_library(pyodide: Files) -> Files:
    """Without the larger modules that are of no use in a browser."""
    useless = (
        r"multiprocessing|xmlrpc|wsgiref|mailbox|(imap|smtp|ftp|pop|plist)lib|pickletools|optparse"
        r"|http/(server|cookiejar)|logging/(handlers|config)|socketserver|trace\.|pstats"
        r"|_pyio|_pydatetime"  # their compiled twins are there
    )
    return unzipped(pyodide["python_stdlib.zip"], only=rf"^(?!{useless})")


def libraries() -> Files:
    files = _installed(*PURE_PACKAGES) | locale_files()
    for wheel in runtime.WHEELS:
        files |= unzipped(runtime.read(wheel), only=r"\.(py|so)$")
    return {name: content for name, content in files.items() if not _UNUSED.search(name)}


def late_libraries() -> Files:
    return _installed(*LATE_PACKAGES)


def _installed(*packages: str) -> Files:
    paths = (path for package in packages for path in distribution(package).files or ())
    wanted = (
        path for path in paths if re.fullmatch(r"\w.*\.(py|bin)|.*symbols\.txt", path.as_posix())
    )
    return {path.as_posix(): path.read_binary() for path in wanted}


def application() -> Files:
    """Without its words, which each language brings."""
    return {name: content for name, content in _ours().items() if not _language_of(name)}


def catalogs_of(language: str) -> dict[str, str]:
    """What that language adds to the application: our catalogs, and the teacher's."""
    ours = _ours()
    # Our own languages are complete. One that a teacher adds falls back on the Spanish.
    base = language if language in map(_language_of, ours) else locale.DEFAULT
    files = {name: content for name, content in ours.items() if _language_of(name) == base}
    if own := catalogs.own_folder():
        spanish = (PurePosixPath(name) for name in ours if name.endswith(f"/{locale.DEFAULT}.ftl"))
        for path, each in product(spanish, {language, base}):
            place = path.relative_to(PACKAGE.name).with_stem(each)
            if (own / place).is_file():
                files[f"{OWN_TEXTS}/{place}"] = (own / place).read_bytes()
        # Python knows a language by its files, and the teacher's may all be for the server.
        files.setdefault(f"{OWN_TEXTS}/language/{language}.ftl", b"")
    return {name: files[name].decode(errors="replace") for name in sorted(files)}


def _language_of(name: str) -> str:
    """Empty unless it is a file of words."""
    found = _WORDS.search(name)
    return found[1] if found else ""


def _ours() -> Files:
    core = Path(ensembles.__file__).parent
    files = folder_files(PACKAGE, PACKAGE.parent) | folder_files(core, core.parent)
    served = {f"{PACKAGE.name}/{name}" for name in browser_files() if name.endswith(".js")}
    return {name: files[name] for name in files.keys() - served if not _SERVER_ONLY.match(name)}


def folder_files(folder: Path, root: Path) -> Files:
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.parent.name != "__pycache__" and path.name[0] != "."
    }


def unzipped(content: bytes, only: str | re.Pattern[str] = "") -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if re.search(only, name)}


def as_zip(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: gzip does better on the whole, and then an import has nothing to inflate."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def as_tar(files: Mapping[str, bytes]) -> bytes:
    """In the plain format that scripts/python.js reads."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return buffer.getvalue()
