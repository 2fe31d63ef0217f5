"""The server does long work in a few processes.

Threads would not do: NumPy on small arrays holds the interpreter's lock, and so every visitor.
"""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from corta_el_plano.live.jobs.jobs import Pool

# At least two, so that one long step, such as reading a large workbook, holds nobody else up.
WORKERS = min(4, max(2, (os.cpu_count() or 2) - 1))
LONGEST_STEP_SECONDS = 60
PAINTING_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Processes:
    """Each worker is an executor of its own: when one dies, the others' steps go on."""

    def __init__(self, workers: int = WORKERS, seconds: float = LONGEST_STEP_SECONDS) -> None:
        self.workers, self._seconds = workers, seconds
        self._idle: list[ProcessPoolExecutor] = []

    def start(self, call: Callable[[], bytes], done: Callable[[Callable[[], bytes]], None]) -> None:
        worker = self._idle.pop() if self._idle else _new_worker()
        try:
            future = asyncio.get_running_loop().run_in_executor(
                worker, _within, self._seconds, call
            )
        except BrokenExecutor:
            _log.warning("A worker has ended; starting another")
            return self.start(call, done)

        def ended(_: object) -> None:
            self._idle.append(worker)
            done(future.result)

        future.add_done_callback(ended)


def _once_painted(call: Callable[[], None]) -> None:
    """On a laptop, the browser that has just been answered needs the same cores as the workers."""
    asyncio.get_running_loop().call_later(PAINTING_SECONDS, call)


shared_pool = Pool(Processes(), shortly=_once_painted)


def _new_worker() -> ProcessPoolExecutor:
    spawn = multiprocessing.get_context("spawn")  # forking would copy the server's sockets
    return ProcessPoolExecutor(1, spawn, _prepare_worker)


def _within(seconds: float, call: Callable[[], bytes]) -> bytes:
    """Past its time, the worker prints where it was and exits, even from inside compiled code."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return call()
    finally:
        faulthandler.cancel_dump_traceback_later()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform != "win32":
        os.nice(15)  # a click comes before a curve
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
