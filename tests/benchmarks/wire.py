"""A relay on loopback that counts what really travels. Chromium reports websocket frames as they
are before compression, and lists requests that its cache has answered."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass

_REQUEST = re.compile(rb"[A-Z]+ /\S* HTTP/1\.1\r\n")


@dataclass
class Count:
    bytes: int = 0  # both ways, with HTTP's and the websocket's headers
    requests: int = 0  # the websocket's handshake is one


class Wire:
    """`with Wire(server) as wire:`, then browse `wire.url`."""

    def __init__(self, server):
        self._port, self._count = server.port, Count()
        self._loop, self._thread = asyncio.new_event_loop(), ThreadPoolExecutor(1)

    def __enter__(self):
        self._thread.submit(self._loop.run_forever)
        self._listener = self._run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}/"
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.shutdown()
        self._loop.close()

    @contextmanager
    def counting(self):
        self._count = Count()
        yield self._count
        self._count = Count()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _close(self):
        self._listener.close()
        relays = asyncio.all_tasks() - {asyncio.current_task()}
        for relay in relays:
            relay.cancel()
        await asyncio.gather(*relays, return_exceptions=True)

    async def _relay(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._copy(from_browser, to_server), self._copy(from_server, to_browser)
            )

    async def _copy(self, reader, writer):
        try:
            with suppress(ConnectionError):
                while chunk := await reader.read(2**16):
                    self._count.bytes += len(chunk)
                    self._count.requests += bool(_REQUEST.match(chunk))
                    writer.write(chunk)
        finally:
            writer.close()
