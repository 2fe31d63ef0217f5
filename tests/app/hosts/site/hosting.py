"""Builds the static site, and serves folders as a plain host such as Moodle would."""

import gzip
import subprocess
import sys
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.serving import ROOT

# Moodle's names for the kinds of file that a site holds. It gets no other kind served.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "application/x-javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".xml": "application/xml",
    ".gz": "application/g-zip",
}
LONGEST_ADDRESS = 8190  # Apache's
PACKED = (".gz", ".zip", ".whl")


@cache
def compressed(content):
    return gzip.compress(content, 6)


def build(folder):
    command = [sys.executable, "-m", "corta_el_plano.cli", "--site", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "tardará" not in done.stdout, done.stdout
    return Path(folder)


class Host(ThreadingHTTPServer):
    """`with Host(folder) as host`. It lets no browser cache anything, and notes what it sends."""

    def __init__(self, folder, compress=False):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.compress = Path(folder), compress
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent = []  # each file's path and size
        self.edit = lambda _path, content: content  # None drops the connection

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that leaves a page breaks its downloads off."""


class _Files(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        file = self.server.folder / (path[1:] + ("index.html" if path.endswith("/") else ""))
        if len(self.path) > LONGEST_ADDRESS:
            return self.send_error(414)
        if ".." in file.parts or file.suffix not in TYPES or not file.is_file():
            return self.send_error(404)
        if (content := self.server.edit(path, file.read_bytes())) is None:
            return None
        self.send_response(200)
        if self.server.compress and file.suffix not in PACKED:
            content = compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", TYPES[file.suffix])
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.server.sent.append((path, len(content)))
        return self.wfile.write(content)

    def log_message(self, *_):
        pass
