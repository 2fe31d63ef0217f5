"""The addresses at which other devices reach this server, as the command found or was told."""

from collections.abc import Sequence
from ipaddress import ip_address
from urllib.parse import urlsplit

_published: tuple[str, ...] = ()
_fixed = False


def publish(urls: Sequence[str], fixed: bool) -> None:
    """`urls` end in a slash. `fixed` says that they, and no others, are the ones to give out."""
    global _published, _fixed
    _published, _fixed = tuple(urls), fixed


def addresses(seen_at: str) -> tuple[str, ...]:
    """Likeliest first, for a teacher whose own browser found the app at `seen_at`."""
    if _published and (_fixed or is_local(seen_at)):
        return _published
    return tuple(dict.fromkeys([seen_at, *_published]))


def is_local(url: str) -> bool:
    """Whether only this computer can open it."""
    try:
        host = urlsplit(url).hostname or "localhost"
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
