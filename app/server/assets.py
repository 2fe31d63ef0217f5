"""Serves app/static. Under an address that names its version, a browser never asks twice."""

import hashlib
from pathlib import Path

from tornado.web import StaticFileHandler

FOLDER = Path(__file__).parent.parent / "static"
_contents = (file.read_bytes() for file in sorted(FOLDER.iterdir()) if file.is_file())
# One version for all the files, since modules import each other by plain names.
VERSIONED_URL = f"assets/v{hashlib.sha256(b''.join(_contents)).hexdigest()[:10]}"


class Assets(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        versioned = self.request.path.startswith(f"/{VERSIONED_URL}/")
        self.set_header("Cache-Control", "max-age=31536000, immutable" if versioned else "no-cache")


ROUTE = (f"/(?:{VERSIONED_URL}|assets)/(.*)", Assets, {"path": str(FOLDER)})
