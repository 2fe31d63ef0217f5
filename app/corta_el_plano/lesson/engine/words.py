"""The two marks in the lesson's texts: `**bold**`, and `[words|entry]` for a glossary term."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from corta_el_plano.live.frame.markup import term

TERM = re.compile(r"\[([^\[\]|]+)\|([a-z0-9-]+)\]")
_BOLD = re.compile(r"\*\*(.+?)\*\*")


@lru_cache(1024)
def rich(text: str) -> Markup:
    html = _BOLD.sub(r"<strong>\1</strong>", str(escape(text)))
    return Markup(TERM.sub(lambda found: term(Markup(found[1]), found[2]), html))


def plain(text: str) -> str:
    return TERM.sub(r"\1", _BOLD.sub(r"\1", text))
