"""What runs in the browser's worker: visits, whose long work takes turns with their requests."""

import importlib
import io
import os
import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import FileSystemBytecodeCache

from corta_el_plano.hosts.site.no_rooms.page import NO_ROOMS
from corta_el_plano.language import catalogs, locale
from corta_el_plano.lesson.page import LessonPage
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.jobs.jobs import Pool
from corta_el_plano.live.visit.application import Application, PageType
from corta_el_plano.live.visit.visit import Request, Visit
from corta_el_plano.pages.catalog import PAGES
from corta_el_plano.teaching.homework import catalog as homework

_LIBRARIES = Path(__file__).parents[3]
TEMPLATE_CACHE = _LIBRARIES / "compiled-templates"  # bytecode.py fills it
OWN_TEXTS = "own-texts"  # the folder of a teacher's catalogs, beside the libraries
# Only some files need these, so they are left out of a first visit.
LATE_PACKAGES = ("chardet", "defusedxml", "et_xmlfile", "latex2mathml", "openpyxl")
_PAGES: list[PageType] = [LessonPage, *PAGES, *homework.PAGES, *NO_ROOMS]


def page_slugs() -> list[str]:
    return [page.slug for page in _PAGES]


class Language(msgspec.Struct):
    """What a visitor fetches for their language. scripts/languages.js shows the first screen."""

    code: str
    initial: str  # the site's own locale
    files: dict[str, str]  # catalogs, by their paths among the libraries
    shell: str
    html: str
    title: str


class LateImport:
    """An import hook that fetches `LATE_PACKAGES` when one is first imported."""

    def __init__(self, fetch: Callable[[], Any]) -> None:
        self._fetch = fetch
        sys.meta_path.append(self)  # last, so it is asked only for what is missing

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in LATE_PACKAGES:
            return None
        import tarfile  # here, to keep it out of the start

        with tarfile.open(fileobj=io.BytesIO(self._fetch().to_bytes())) as archive:
            archive.extractall(_LIBRARIES, filter="data")
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


class Host:
    """scripts/worker.js gives it each request, and a turn whenever none is waiting.
    It is its own pool's `Runner`. Each embed that shares the worker has a `line`, and a visit."""

    workers = 1

    def __init__(self, send: Callable[[str, str], None]) -> None:
        if TEMPLATE_CACHE.is_dir():
            templates.bytecode_cache = FileSystemBytecodeCache(str(TEMPLATE_CACHE))
        self._send = send
        self._due: deque[Callable[[], None]] = deque()
        self._visits: dict[str, Visit] = {}
        self._shells: dict[str, str] = {}
        self._app = Application(_PAGES, Pool(self), shell=lambda: self._shells[locale.language()])

    def add_language(self, text: str) -> None:
        language = msgspec.json.decode(text, type=Language)
        for name, content in language.files.items():
            (_LIBRARIES / name).parent.mkdir(parents=True, exist_ok=True)
            (_LIBRARIES / name).write_text(content, encoding="utf-8")
        os.environ[locale.SETTING] = language.initial
        if (_LIBRARIES / OWN_TEXTS).is_dir():
            os.environ[catalogs.OWN_SETTING] = str(_LIBRARIES / OWN_TEXTS)
        catalogs.languages.cache_clear()
        catalogs.messages.cache_clear()
        self._shells[language.code] = language.shell

    def receive(self, text: str, line: str = "") -> None:
        if line not in self._visits:  # the first request is «hello», which brings the address
            address = msgspec.json.decode(text, type=Request).args["address"]
            fetched = next(iter(self._shells), locale.current.get())
            self._visits[line] = Visit(
                self._app, address, lambda reply: self._send(reply, line), self._due.append, fetched
            )
        self._visits[line].receive(text)

    def hang_up(self, line: str = "") -> None:
        if visit := self._visits.pop(line, None):
            visit.close()

    def start(self, call: Callable[[], bytes], done: Callable[[Callable[[], bytes]], None]) -> None:
        self._due.append(partial(done, call))

    @property
    def is_busy(self) -> bool:
        return bool(self._due)

    def take_turn(self) -> None:
        """One step of long work, or one render."""
        self._due.popleft()()
