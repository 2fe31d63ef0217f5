"""The command under another system's limits, emulated on Linux: `Server(emulating("windows"))`.

As a program: `python -m tests.systems TRAIT,TRAIT... [the command's options]`.
"""

import asyncio
import select
import socket
import sys

SELECT_LIMIT = 512


def emulating(*traits):
    return (sys.executable, "-m", "tests.systems", ",".join(traits), "--no-browser")


def soft(files):
    """macOS starts a process with a soft limit of 256 open files."""
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (int(files), ceiling))


def hard(files):
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (int(files), int(files)))


def windows():
    """Tornado runs its `select` thread when the loop is Windows's kind."""
    asyncio.ProactorEventLoop = asyncio.SelectorEventLoop
    select.select = _windows_select


def _windows_select(reading, writing, failing, timeout=None):
    """Limited by how many sockets it is given. Linux's own is limited by their numbers."""
    if max(map(len, (reading, writing, failing))) > SELECT_LIMIT:
        raise ValueError("too many file descriptors in select()")
    poll, wanted = select.poll(), {}
    for group, event in ((reading, select.POLLIN), (writing, select.POLLOUT)):
        for each in group:
            wanted[_number(each)] = wanted.get(_number(each), 0) | event
    for number, events in wanted.items():
        poll.register(number, events)
    found = dict(poll.poll(None if timeout is None else timeout * 1000))
    return (
        [each for each in reading if found.get(_number(each), 0) & ~select.POLLOUT],
        [each for each in writing if found.get(_number(each), 0) & ~select.POLLIN],
        [],
    )


def _number(file):
    return file if isinstance(file, int) else file.fileno()


def shared_ports():
    """macOS and Windows let 127.0.0.1 and 0.0.0.0 be bound on one port."""
    bind = socket.socket.bind

    def sharing(self, address):
        self.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        bind(self, address)

    socket.socket.bind = sharing


if __name__ == "__main__":
    for trait in sys.argv[1].split(","):
        name, *values = trait.split("=")
        {each.__name__: each for each in (soft, hard, windows, shared_ports)}[name](*values)

    from corta_el_plano.cli import main

    sys.exit(main(sys.argv[2:]))
