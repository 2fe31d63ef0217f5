"""The load benchmarks' browser: it has a cache, loads what a page names and holds its sockets."""

import asyncio
import gzip
import re
from email.parser import BytesHeaderParser
from urllib.parse import urljoin, urlsplit

from tests.benchmarks.clients import Client

SOCKETS_PER_HOST = 6
LONGEST_LOAD_SECONDS = 300  # as in Chromium
_TAGS = re.compile(r'<(?:script|link)\b[^>]*? (?:src|href)="([^":]+)"')
_IMPORTS = re.compile(r'^(?:import |\} from ).*?"(\./[^"]+)"$', re.MULTILINE)
# By file, for all browsers: unpacking each copy would take the CPU from the server being measured.
_imports = {}


class Browser:
    """`tab = await Browser().open(url)`. It serves one host, and a second `open` is a warm load."""

    def __init__(self):
        self._cache = {}  # each file's headers
        self._idle = []
        self._turns = asyncio.Semaphore(SOCKETS_PER_HOST)

    async def open(self, url, kind=Client):
        async with asyncio.timeout(LONGEST_LOAD_SECONDS):
            html = _text(*await self._get(url))
            await self._load_all(url, _TAGS.findall(html), set())
        tab = await kind.connect(url, html)
        tab.browser = self
        return tab

    def close(self):
        while self._idle:
            self._idle.pop()[1].close()

    async def _load_all(self, base, paths, asked):
        new = {urljoin(base, path) for path in paths} - asked
        asked |= new
        await asyncio.gather(*(self._load(url, asked) for url in new))

    async def _load(self, url, asked):
        kept = self._cache.get(url)
        if kept is None:
            self._cache[url], body = await self._get(url)
            if url not in _imports:
                _imports[url] = _IMPORTS.findall(_text(self._cache[url], body))
        elif "no-cache" in kept.get("Cache-Control", ""):
            await self._get(url, f"If-None-Match: {kept['Etag']}\r\n")
        await self._load_all(url, _imports[url], asked)

    async def _get(self, url, condition=""):
        parts = urlsplit(url)
        path = parts._replace(scheme="", netloc="").geturl() or "/"
        request = f"GET {path} HTTP/1.1\r\nHost: {parts.netloc}\r\nAccept-Encoding: gzip\r\n"
        async with self._turns:
            while True:
                reused = bool(self._idle)
                reader, writer = (
                    self._idle.pop()
                    if reused
                    else await asyncio.open_connection(parts.hostname, parts.port)
                )
                writer.write(f"{request}{condition}\r\n".encode())
                try:
                    response = await _response(reader, url)
                except (ConnectionError, asyncio.IncompleteReadError):
                    writer.close()
                    if not reused:  # a server may close an idle socket, but not a new one
                        raise
                else:
                    self._idle.append((reader, writer))
                    return response


async def _response(reader, url):
    status, _, head = (await reader.readuntil(b"\r\n\r\n")).partition(b"\r\n")
    headers = BytesHeaderParser().parsebytes(head)
    if b" 304 " in status:
        return headers, b""
    if b" 200 " not in status:
        raise RuntimeError(f"{url}: {status.decode()}")
    if length := headers["Content-Length"]:
        return headers, await reader.readexactly(int(length))
    chunks = []
    while size := int(await reader.readline(), 16):
        chunks.append((await reader.readexactly(size + 2))[:-2])
    await reader.readline()
    return headers, b"".join(chunks)


def _text(headers, body):
    plain = gzip.decompress(body) if headers["Content-Encoding"] == "gzip" else body
    return plain.decode(errors="replace")  # the bare page's icon is not text
