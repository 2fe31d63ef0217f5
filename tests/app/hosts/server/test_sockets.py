"""A class's sockets, under the limits of a teacher's laptop."""

import asyncio
import errno
import socket
import sys
from contextlib import asynccontextmanager, suppress

import pytest
from panel.io.server import DocHandler
from tornado.httpclient import AsyncHTTPClient
from tornado.locks import Lock
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler

from corta_el_plano.hosts.server.admission import QueuedPage
from corta_el_plano.hosts.server.limits import raise_file_limit
from corta_el_plano.library_hooks import tornado_gate as gate
from corta_el_plano.library_hooks import tornado_stream as streams
from corta_el_plano.library_hooks.tornado_stream import Patience
from tests.app.command import get
from tests.benchmarks.clients import Client
from tests.benchmarks.phones import arrive, cut, read_response
from tests.serving import PATIENCE_SECONDS, Server
from tests.systems import emulating

emulated = pytest.mark.skipif(sys.platform != "linux", reason="emulates other systems on Linux")
LARGE = 24 * 2**20  # more than the system's buffers take
REQUEST = b"GET /10 HTTP/1.1\r\nHost: aula.test\r\n\r\n"


def run(coroutine):
    raise_file_limit()  # for the phones' ends
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE_SECONDS))


async def all_can_cut(clients):
    await asyncio.gather(*map(cut, clients))


@emulated
@pytest.mark.parametrize("system", ["soft=256", "hard=512", "windows"])
def test_a_hundred_phones_come_in_at_once(system):
    async def lesson(url):
        phones = await arrive(url, 100)
        await all_can_cut(phone.client for phone in phones)
        for phone in phones:
            phone.leave()

    with Server(emulating(system)) as server:
        run(lesson(server.url))
    assert len(server.output.splitlines()) == 3, server.output


@emulated
def test_a_full_server_refuses_newcomers_and_keeps_the_rest():
    places = 3
    files = gate.RESERVED_FILES + gate.FEWEST_DOWNLOADS * gate.FILES_PER_DOWNLOAD + places

    async def lesson(server):
        reader, failed_handshake = await asyncio.open_connection("127.0.0.1", server.port)
        failed_handshake.write(REQUEST.replace(b"10", b"ws"))  # must take no place
        assert b" 400 " in await reader.readline()
        inside = [await Client.join(server.url) for _ in range(places)]
        for path in ("/", "/", "/ws"):
            status, headers, body = get(server, path)
            assert status == 503
            assert 'http-equiv="refresh"' in body.decode()
            assert f'"refresh" content="{headers["Retry-After"]}"' in body.decode()
        assert b'<html lang="en">' in get(server, "/?lang=en")[2]
        assert get(server, "/health")[0] == 200
        await all_can_cut(inside)
        inside.pop().leave()
        while (await AsyncHTTPClient().fetch(server.url, raise_error=False)).code == 503:
            await asyncio.sleep(0.05)
        await all_can_cut([await Client.join(server.url)])
        failed_handshake.close()

    with Server(emulating(f"hard={files}")) as server:
        run(lesson(server))
    said = [line for line in server.output.splitlines()[3:] if "400 GET /ws" not in line]
    assert said == [str(gate.say("full", visitors=places, files=files))]


class Bytes(RequestHandler):
    async def get(self, count):
        await asyncio.sleep(float(self.get_argument("after", "0")))
        self.write(bytes(int(count)))


class BarePage(QueuedPage):
    """The queue, without a Bokeh application behind it."""

    __init__ = RequestHandler.__init__
    initialize = RequestHandler.initialize
    prepare = RequestHandler.prepare
    set_default_headers = RequestHandler.set_default_headers


@asynccontextmanager
async def small_server(downloads, routes=()):
    """Yields a function that opens a connection."""
    files = gate.RESERVED_FILES + downloads * gate.FILES_PER_DOWNLOAD
    server = gate.Gate(Application([(r"/(\d+)", Bytes), *routes]), files=files)
    [listener] = bind_sockets(0, "127.0.0.1")
    server.add_sockets([listener])
    writers = []

    async def connect(request=b""):
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writers.append(writer)
        writer.write(request)
        return reader, writer

    try:
        yield connect
    finally:
        for writer in writers:
            writer.close()
        server.stop()
        await server.close_all_connections()


def test_idle_sockets_are_closed_but_slow_ones_are_not(monkeypatch):
    for name in ("AFTER_A_RESPONSE", "BEFORE_ANY_REQUEST"):
        monkeypatch.setattr(streams, name, Patience(0.2, 0.2))

    async def check():
        async with small_server(downloads=10) as connect:
            slow_request, rest = await connect(REQUEST[:9])
            slow_download, _ = await connect(REQUEST.replace(b"10", b"%d" % LARGE))
            slow_answer, _ = await connect(REQUEST.replace(b"10", b"10?after=0.6"))
            used, _ = await connect(REQUEST)
            await read_response(used)
            unused, _ = await connect()
            assert (await used.read(), await unused.read()) == (b"", b"")
            assert len(await read_response(slow_answer)) == 10
            rest.write(REQUEST[9:])
            assert len(await read_response(slow_request)) == 10
            assert len(await read_response(slow_download)) == LARGE

    run(check())


@pytest.mark.parametrize(
    ("patience", "sent"),
    [
        ("BEFORE_ANY_REQUEST", b""),
        ("AFTER_A_RESPONSE", REQUEST),
        ("MID_TRANSFER", REQUEST[:9]),
        ("MID_TRANSFER", REQUEST.replace(b"10", b"%d" % LARGE)),
    ],
)
def test_a_silent_socket_gives_way_to_one_that_waits(monkeypatch, patience, sent):
    for name in ("AFTER_A_RESPONSE", "BEFORE_ANY_REQUEST", "MID_TRANSFER"):
        monkeypatch.setattr(streams, name, Patience(999, 0.1 if name == patience else 999))

    async def check():
        async with small_server(downloads=2) as connect:
            await connect(REQUEST.replace(b"10", b"10?after=999"))
            silent, _ = await connect(sent)
            waiting, _ = await connect(REQUEST)
            assert len(await read_response(waiting)) == 10
            with suppress(ConnectionError):
                assert len(await silent.read()) < LARGE

    run(check())


def test_a_system_out_of_files_is_reported_once_and_outlived(monkeypatch, capsys):
    failures = [OSError(errno.ENFILE, "Too many open files in system")] * 3
    accept = socket.socket.accept

    def failing(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    async def check():
        async with small_server(downloads=2) as connect:
            monkeypatch.setattr(socket.socket, "accept", failing)
            waiting, _ = await connect(REQUEST)
            assert len(await read_response(waiting)) == 10

    run(check())
    assert capsys.readouterr().err.splitlines() == [
        str(gate.say("cannot-accept", reason="Too many open files in system"))
    ]


def test_pages_are_built_in_order_and_none_for_a_browser_that_has_gone(monkeypatch):
    built = []

    async def build(handler):
        built.append(handler.get_argument("n"))
        await asyncio.sleep(0.01)
        handler.write("page")

    async def check():
        monkeypatch.setattr(DocHandler, "get", build)
        monkeypatch.setattr(QueuedPage, "_queue", Lock())
        async with small_server(downloads=10, routes=[("/page", BarePage)]) as connect:
            async with QueuedPage._queue:
                tabs = [await connect(REQUEST.replace(b"10", b"page?n=%d" % n)) for n in range(4)]
                tabs.pop(1)[1].close()
                await read_response((await connect(REQUEST))[0])  # by now all four are queued
            for reader, _ in tabs:
                assert await read_response(reader) == b"page"

    run(check())
    assert built == ["0", "2", "3"]
