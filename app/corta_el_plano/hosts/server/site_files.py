"""Serves the static site's files at /site/, from which pack.js makes a zip or a SCORM package."""

import mimetypes
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from tornado.web import HTTPError, RequestHandler

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.server.request_locale import locale_of
from corta_el_plano.hosts.site import build, runtime
from corta_el_plano.language import Words, locale


class _Building:
    """Once, on first use, and aside: it may take a minute. The first time it fetches the runtime,
    which is three pinned files, so no request chooses what the server fetches."""

    def __init__(self) -> None:
        self.stage: Words = ""
        self.files: Future[dict[str, bytes]] = ThreadPoolExecutor(1).submit(self._build)

    def _build(self) -> dict[str, bytes]:
        runtime.fetch(self._report)
        return build.site_files(self._report)

    def _report(self, stage: Words) -> None:
        self.stage = stage


_building = cache(_Building)


class SiteFiles(RequestHandler):
    def post(self, name: str) -> None:
        """Starts it if need be. It answers 202 and how far it is, 200 when done, or 503 and why."""
        building = _building()
        said = building.stage
        if not building.files.done():
            self.set_status(202)
        elif error := building.files.exception():
            _building.cache_clear()  # the cause may be mended without a restart
            if not isinstance(error, RefusalError | OSError):
                raise error
            self.set_status(503)
            said = error.words if isinstance(error, RefusalError) else str(error)
        tag = locale_of(self.get_argument("lang", ""), "", "")
        self.write({"said": locale.within(tag, str, said)})

    def get(self, name: str) -> None:
        made = _building().files if _building.cache_info().currsize else None
        files = made.result() if made and made.done() and not made.exception() else {}
        if (name := name or "index.html") not in files:
            raise HTTPError(404)
        kind, compressed = mimetypes.guess_type(name)
        self.set_header("Content-Type", "application/gzip" if compressed else kind or "text/plain")
        self.set_header("Cache-Control", "no-cache")
        self.write(files[name])


ROUTE = ("/site/(.*)", SiteFiles)
