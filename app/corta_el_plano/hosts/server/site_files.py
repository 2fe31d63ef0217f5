"""Serves the static site's files at /site/, from which pack.js makes a SCORM package."""

import asyncio
import mimetypes
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from tornado.web import HTTPError, RequestHandler

from corta_el_plano.hosts.site import build, runtime


@cache
def _building() -> Future[dict[str, bytes]]:
    """Once, on first use, and aside: it may take half a minute."""
    return ThreadPoolExecutor(1).submit(build.site_files, embeds=False)


class SiteFiles(RequestHandler):
    async def get(self, name: str) -> None:
        # No visitor's request makes the server fetch anything: only `--site` fills the cache.
        if not runtime.is_cached():
            return self.set_status(404)
        try:
            files = await asyncio.wrap_future(_building())
        except Exception:
            _building.cache_clear()  # the cause may be mended without a restart
            raise
        name = name or "index.html"
        if name not in files:
            raise HTTPError(404)
        kind, compressed = mimetypes.guess_type(name)
        self.set_header("Content-Type", "application/gzip" if compressed else kind or "text/plain")
        self.set_header("Cache-Control", "no-cache")
        self.write(files[name])


ROUTE = ("/site/(.*)", SiteFiles)
