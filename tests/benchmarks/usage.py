"""What a server process spends while something is done to it."""

import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass
class Usage:
    cpu_ms: float = 0
    memory_mb: float = 0


def _so_far(server):
    launched = psutil.Process(server.process.pid)
    # On Windows an environment's python.exe is a launcher, and its child does the work.
    processes = [launched, *launched.children(recursive=True)]
    return Usage(
        cpu_ms=sum(sum(process.cpu_times()[:2]) for process in processes) * 1000,
        memory_mb=sum(process.memory_info().rss for process in processes) / 1e6,
    )


def peak_mb(process):
    """The most resident memory that it has had. On macOS, only what it has now."""
    if sys.platform == "linux":
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    memory = process.memory_info()
    return getattr(memory, "peak_wset", memory.rss) / 1e6


@contextmanager
def usage(server, per=1):
    """The CPU time and the growth in resident memory over the block, divided by `per`."""
    before, spent = _so_far(server), Usage()
    yield spent
    after = _so_far(server)
    spent.cpu_ms = (after.cpu_ms - before.cpu_ms) / per
    spent.memory_mb = (after.memory_mb - before.memory_mb) / per
