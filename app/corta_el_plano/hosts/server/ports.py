"""Finding out whether a port is taken, where binding it would not tell."""

import errno
import os
import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil

# Windows takes two seconds to admit that nobody listens; a listener here answers at once.
_ANSWER_SECONDS = 0.2


def require_free(address: str, port: int) -> None:
    """Raise OSError if something on this computer already answers there.

    macOS and Windows let one server have 127.0.0.1 and another 0.0.0.0 on the same port. The
    teacher would then be on one, and the class on the other.
    """
    if port and any(_answers(family, host, port) for family, host in _covered_by(address)):
        raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))


def _covered_by(address: str) -> set[tuple[socket.AddressFamily, str]]:
    """This computer's addresses at which a server on `address` would answer."""
    own = {(socket.AF_INET, "127.0.0.1")}
    with suppress(OSError):  # some sandboxes hide them
        own |= {(each.family, each.address) for of in psutil.net_if_addrs().values() for each in of}
    wanted = socket.getaddrinfo(address, None, type=socket.SOCK_STREAM)
    return {
        (family, host)
        for family, host in own
        for wanted_family, _, _, _, (wanted_host, *_) in wanted
        if family == wanted_family
        and (host == wanted_host or ip_address(wanted_host).is_unspecified)
    }


def _answers(family: socket.AddressFamily, host: str, port: int) -> bool:
    with suppress(OSError), socket.socket(family) as probe:
        probe.settimeout(_ANSWER_SECONDS)
        probe.connect((host, port))
        return True
    return False
