"""The addresses at which other devices reach this server, as the command found or was told."""

from collections.abc import Sequence
from typing import Literal
from urllib.parse import urlsplit

from corta_el_plano.common.addresses import reach

Obstacle = Literal["not shared", "no network", "container"]

_published: tuple[str, ...] = ()
_fixed = False
_obstacle: Obstacle = "not shared"
_inner_hosts: tuple[str, ...] = ()


def publish(urls: Sequence[str], fixed: bool) -> None:
    """`urls` end in a slash. `fixed` says that they, and no others, are the ones to give out."""
    global _published, _fixed
    _published, _fixed = tuple(urls), fixed


def publish_none(why: Obstacle, inner: Sequence[str] = ()) -> None:
    """`inner` are a container's own addresses, which only its host can open."""
    global _obstacle, _inner_hosts
    _obstacle, _inner_hosts = why, tuple(inner)
    publish([], fixed=False)


def obstacle(url: str) -> Obstacle | None:
    """Why other devices cannot open it, if they cannot."""
    return _obstacle if is_local(url) else None


def addresses(seen_at: str) -> tuple[str, ...]:
    """Likeliest first, for a teacher whose own browser found the app at `seen_at`."""
    if _published and (_fixed or is_local(seen_at)):
        return _published
    return tuple(dict.fromkeys([seen_at, *_published]))


def is_local(url: str) -> bool:
    """Whether only this computer can open it."""
    try:
        host = urlsplit(url).hostname
        return not host or host in _inner_hosts or reach(url) == "this computer"
    except ValueError:
        return False
