"""Phones that treat the server as a browser does: six HTTP sockets, left open, and a websocket."""

import asyncio
import time
from urllib.parse import urlsplit

from tornado.httpclient import AsyncHTTPClient

from tests.benchmarks.clients import Client
from tests.serving import PATIENCE_SECONDS

# None: a socket opened in advance and never used.
FETCHES = ("/static/js/bokeh.min.js", "/health", "/health", "/health", None, None)


class Phone:
    def __init__(self):
        self.sockets = []
        self.client = None
        self.seconds_to_join = None
        self._reading = None

    async def join(self, url):
        started = time.perf_counter()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.gather(*(self._open(urlsplit(url), path) for path in FETCHES))
            self.client = await Client.join(url)
        self._reading = _keep_reading(self.client.socket)
        self.seconds_to_join = time.perf_counter() - started

    async def _open(self, server, path):
        reader, writer = await asyncio.open_connection(server.hostname, server.port)
        self.sockets.append(writer)
        if path:
            request = f"GET {path} HTTP/1.1\r\nHost: {server.netloc}\r\nAccept-Encoding: gzip"
            writer.write(f"{request}\r\n\r\n".encode())
            await read_response(reader)

    def leave(self):
        for writer in self.sockets:
            writer.close()
        if self.client:
            self.client.leave()


def _keep_reading(socket):
    """Tornado's client answers no ping while a frame waits unread; a browser always does."""
    read, frames = socket.read_message, asyncio.Queue()
    socket.read_message = frames.get

    async def forward():
        while (frame := await read()) is not None:
            frames.put_nowait(frame)
        frames.put_nowait(None)

    return asyncio.create_task(forward())


async def read_response(reader):
    """The body of a 200, as sent."""
    head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
    assert head.startswith("http/1.1 200"), head
    if "content-length:" in head:
        return await reader.readexactly(int(head.split("content-length:")[1].split()[0]))
    body = b""
    while size := int(await reader.readline(), 16):
        body += (await reader.readexactly(size + 2))[:-2]
    await reader.readline()
    return body


async def arrive(url, count, seconds_apart=0):
    """The phones, once every one is in."""
    AsyncHTTPClient().max_clients = count  # this loop's shared client would take ten at a time
    phones = [Phone() for _ in range(count)]
    async with asyncio.TaskGroup() as joining:
        for phone in phones:
            joining.create_task(phone.join(url))
            await asyncio.sleep(seconds_apart)
    return phones


async def cut(client):
    """Make the activity's first cut, and return how many seconds the answer took."""
    started = time.perf_counter()
    await client.ask("cut", node=0, axis=0, position=3.6)
    assert "regiones: 2," in client.html
    return time.perf_counter() - started
