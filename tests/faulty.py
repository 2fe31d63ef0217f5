"""Bad Wi-Fi on loopback: a TCP proxy that delays, goes silent, drops and refuses."""

import asyncio
import re
import threading
from contextlib import suppress
from time import monotonic

UP, DOWN = "to the server", "to the browser"
_REQUEST = re.compile(rb"(?:GET|HEAD|POST) (\S+) HTTP/1\.1\r\n")


class FaultyLink:
    """`with FaultyLink(server.port) as link:`, then browse `link.url` and set the faults.

    `delay` is in seconds, each way. `failing` and `slow` are patterns for a request's path: the
    first closes the connection unanswered, and the second holds the answer until it is unset.
    """

    def __init__(self, port):
        self.port = port
        self.delay = 0
        self.failing = self.slow = None
        self.requests = []  # their paths, the failed ones too
        self.failed = []
        self.held_bytes = {UP: 0, DOWN: 0}
        self._silent = ()
        self._writers = set()

    def silence(self, *directions):
        """Nothing passes and nothing closes, in both directions unless one is named."""
        self.held_bytes = {UP: 0, DOWN: 0}
        self._silent = directions or (UP, DOWN)

    def end_silence(self):
        self._silent = ()

    def asked_for(self, pattern):
        return [path for path in self.requests if re.search(pattern, path)]

    def drop(self):
        """Breaks every connection. What was on its way is lost."""

        async def abort():
            for writer in self._writers:
                writer.transport.abort()

        asyncio.run_coroutine_threadsafe(abort(), self._loop).result()

    def mend(self):
        """Ends every fault. What was held arrives late, as TCP would deliver it."""
        self.delay, self._silent = 0, ()
        self.failing = self.slow = None

    async def _read(self, reader, queue, direction, asked):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if direction in self._silent:
                    self.held_bytes[direction] += len(data)
                if direction == UP and (request := _REQUEST.match(data)):
                    path = request[1].decode()
                    self.requests.append(path)
                    asked.append(path)
                    if re.search(self.failing or "(?!)", path):
                        self.failed.append(path)
                        break
                while direction == DOWN and re.search(self.slow or "(?!)", asked[-1]):
                    await asyncio.sleep(0.01)
                queue.put_nowait((monotonic() + self.delay, data))
        queue.put_nowait((monotonic() + self.delay, b""))

    async def _write(self, queue, writer, direction):
        while True:
            due, data = await queue.get()
            await asyncio.sleep(due - monotonic())
            while direction in self._silent and not writer.is_closing():
                await asyncio.sleep(0.01)
            if not data or writer.is_closing():
                return writer.close()
            writer.write(data)

    async def _serve(self, from_browser, to_browser):
        self._writers.add(to_browser)
        with suppress(OSError, asyncio.CancelledError):  # no server, or the end of the test
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
            self._writers.add(to_server)
            up, down = asyncio.Queue(), asyncio.Queue()
            asked = [""]  # this connection's paths
            await asyncio.gather(
                self._read(from_browser, up, UP, asked),
                self._write(up, to_server, UP),
                self._read(from_server, down, DOWN, asked),
                self._write(down, to_browser, DOWN),
            )
        to_browser.close()

    async def _run(self, listening):
        self._loop, self._ended = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
        listening.set()
        await self._ended.wait()
        listener.close()

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._run(listening)])
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *_):
        self.drop()
        self._loop.call_soon_threadsafe(self._ended.set)
        self._thread.join()
