"""Serves the scripts and styles. Under an address with their version, none is asked for twice."""

import hashlib

from tornado.web import HTTPError, StaticFileHandler

from corta_el_plano.hosts.document.assets import HOST_SCRIPT, PACKAGE, browser_files

_contents = (file.read_bytes() for file in browser_files().values())
# One version for all the files, since modules import each other by plain names.
VERSIONED_URL = f"assets/v{hashlib.sha256(b''.join(_contents)).hexdigest()[:10]}"
SCRIPT_URL = "insertar.js"


class Assets(StaticFileHandler):
    def parse_url_path(self, url_path: str) -> str:
        url_path = HOST_SCRIPT if url_path == SCRIPT_URL else url_path
        if url_path not in browser_files():
            raise HTTPError(404)
        return super().parse_url_path(url_path)

    def set_extra_headers(self, path: str) -> None:
        versioned = self.request.path.startswith(f"/{VERSIONED_URL}/")
        self.set_header("Cache-Control", "max-age=31536000, immutable" if versioned else "no-cache")


ROUTES = [
    (pattern, Assets, {"path": str(PACKAGE)})
    for pattern in (f"/(?:{VERSIONED_URL}|assets)/(.*)", f"/({SCRIPT_URL})")
]
