"""Finds figures on screen with another region's decimal mark. Run it to look at every screen."""

import re
import sys
from html.parser import HTMLParser

from corta_el_plano.language import locale
from corta_el_plano.lesson.script import SCENES
from tests.app.language import walk

FOREIGN = {"es-MX": ",", "es-BO": ".", "en-US": ","}
_SPOKEN = ("aria-label", "aria-valuetext", "placeholder", "title")
_CITATION = re.compile(r"doi\S+|CC BY \S+")


class _Words(HTMLParser):
    """All that is read or heard outside code."""

    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(re.sub(r"<(code|pre|script|style)\b.*?</\1>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        names = (*_SPOKEN, "value") if given.get("type") == "text" else _SPOKEN
        self.found += filter(None, map(given.get, names))

    def handle_data(self, data):
        self.found.append(data)


def _texts(value):
    if isinstance(value, str):
        yield from _Words(value).found
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def on_screen(tab):
    mark = re.escape(FOREIGN[tab.visit.locale])
    grouped = re.compile(rf"(?<![\d.,])([1-9]\d\d?|[1-9]{mark}\d{{3}})({mark}\d{{3}})+(?!\d)")
    return {
        text.strip()
        for text in _texts(tab.data | {"page": None})  # which holds its styles
        if re.search(rf"\d{mark}\d", grouped.sub("", _CITATION.sub("", text)))
    }


def in_walk(screens, name, tag):
    with locale.using(tag):  # for the answers that the walk types
        return {text for tab in screens(name, tag) for text in on_screen(tab)}


if __name__ == "__main__":
    for tag in sys.argv[1:] or FOREIGN:
        for screens, names in (walk.page_screens, walk.PAGES), (walk.scene_screens, SCENES):
            for name in names:
                for text in sorted(in_walk(screens, name, tag)):
                    print(tag, name, text, flush=True)
