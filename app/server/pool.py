"""The server does long work in a few processes.

Threads would not do: NumPy on small arrays holds the interpreter's lock, and so every visitor.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from app.live.jobs import Pool

WORKERS = min(4, max(1, (os.cpu_count() or 2) - 1))

_log = logging.getLogger(__name__)


class Processes:
    def __init__(self, workers: int = WORKERS) -> None:
        self.workers = workers
        self._executor: ProcessPoolExecutor | None = None

    def start(self, call: Callable[[], bytes], done: Callable[[Callable[[], bytes]], None]) -> None:
        self._submit(call).add_done_callback(lambda future: done(future.result))

    def _submit(self, call: Callable[[], bytes]) -> "asyncio.Future[bytes]":
        loop = asyncio.get_running_loop()
        if self._executor is not None:
            try:
                return loop.run_in_executor(self._executor, call)
            except BrokenExecutor:
                _log.warning("A worker died; starting new ones")
        spawn = multiprocessing.get_context("spawn")  # forking would copy the server's sockets
        self._executor = ProcessPoolExecutor(self.workers, spawn, _prepare_worker)
        return loop.run_in_executor(self._executor, call)


shared_pool = Pool(Processes())


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform != "win32":
        os.nice(15)  # a click comes before a curve
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
