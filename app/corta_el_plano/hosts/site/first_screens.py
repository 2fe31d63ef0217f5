"""What an embed shows before it has Python: the first reply of each page and scene."""

import gzip
import json
import re
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import msgspec

from corta_el_plano.hosts.site.worker import Host
from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.embed import Embed
from corta_el_plano.live.visit.visit import Request
from corta_el_plano.pages.catalog import PAGES

_SEEDS = (0, 1, 2)
_WORK = re.compile(r"&amp;estado=[\w.-]+")


class FirstReplies:
    """In the current language. Long work is done once for all of them."""

    def __init__(self) -> None:
        self._sent: list[str] = []
        self._host = Host(lambda reply, _line: self._sent.append(reply))

    def to(self, address: str) -> dict[str, Any]:
        """As one reply, once the long work has ended."""
        self._host.receive(msgspec.json.encode(Request(1, "hello", {"address": address})).decode())
        while json.loads(self._sent[-1])["listening"]:
            self._host.take_turn()
        self._host.hang_up()
        replies = [json.loads(text) for text in self._sent]
        self._sent.clear()
        data = {key: value for reply in replies for key, value in reply["data"].items()}
        return {**replies[-1], "seq": 0, "data": data}


def first_screens(shell: str | None) -> Iterator[tuple[str, bytes]]:
    """Each by the name that scripts/embedded.js asks for. `shell` is the document around the
    pages, unless index.html has it in this language."""
    replies = FirstReplies()
    for name, addresses in _addresses():
        first, *others = (_without_work(replies.to(address)) for address in addresses)
        varies = any(other != first for other in others)
        first["data"]["shell"] = shell
        yield name, gzip.compress(msgspec.json.encode({"reply": first, "varies": varies}), mtime=0)


def _addresses() -> Iterator[tuple[str, list[str]]]:
    """A scene may draw other numbers for each student, so it is tried with several seeds."""
    for page in PAGES:
        plain = links.address(page.slug, "")
        yield page.slug, [Embed().address(plain)]
        for count in range(len(page.withholdable) + 1):
            for ticked in combinations(sorted(page.withholdable), count):
                yield f"{page.slug}:{','.join(ticked)}", [Embed(ticked).address(plain)]
    slug = links.LESSON_SLUG
    seeded = [links.encode(links.SavedWork().holding(slug, Lesson(seed=seed))) for seed in _SEEDS]
    for scene in ("", *SCENES):
        addresses = [Embed().address(links.address(slug, work, escena=scene)) for work in seeded]
        yield f"{slug}/{scene}".rstrip("/"), addresses


def _without_work(reply: dict[str, Any]) -> dict[str, Any]:
    """The seed would reach the full app by its link. The browser has its own address."""
    html = _WORK.sub("", reply["data"]["html"])
    return {**reply, "address": "", "data": {**reply["data"], "html": html}}
