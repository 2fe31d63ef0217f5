"""An address that a teacher gives out, for a room or a task, and who can reach it."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import quote, urlsplit

Reach = Literal["this computer", "this network", "anyone"]


def tidied(typed: str) -> str | None:
    """Without whatever follows its path. None if it is no web address."""
    try:
        parts = urlsplit(typed.strip())
        _ = parts.port  # raises if it is not a number
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in parts.netloc:
        return None
    host = parts.netloc.rpartition("@")[2]  # a password is not for a whole class
    path = quote(parts.path or "/", safe="/%~:@+,=")
    return f"{parts.scheme}://{host}{path}"


def reach(address: str) -> Reach:
    host = (urlsplit(address).hostname or "").removesuffix(".")
    try:
        number = ip_address(host)
    except ValueError:
        if f".{host}".endswith((".localhost", ".docker.internal")):
            return "this computer"
        is_inner = "." not in host or host.endswith((".local", ".lan", ".internal"))
        return "this network" if is_inner else "anyone"
    if number.is_loopback or number.is_unspecified:
        return "this computer"
    return "anyone" if number.is_global else "this network"
