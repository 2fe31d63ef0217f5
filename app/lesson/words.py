"""The two marks in the lesson's texts: `**bold**`, and `[words|entry]` for a glossary term."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

TERM = re.compile(r"\[([^\[\]|]+)\|([a-z0-9-]+)\]")
_BOLD = re.compile(r"\*\*(.+?)\*\*")


@lru_cache(1024)
def rich(text: str) -> Markup:
    html = _BOLD.sub(r"<strong>\1</strong>", str(escape(text)))
    # Not a <button>, which could not break across lines.
    return Markup(TERM.sub(r'<a class="term" href="#glosario-\2" data-term="\2">\1</a>', html))


def plain(text: str) -> str:
    return TERM.sub(r"\1", _BOLD.sub(r"\1", text))
