"""A line of Python as HTML, with its comments, texts and keywords marked."""

import keyword
import re

from markupsafe import Markup, escape

_TOKENS = re.compile(
    r"""(?P<text>"{3}.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?P<remark>#.*)"""
    rf"|(?P<keyword>\b(?:{'|'.join(keyword.kwlist)})\b)"
)


def coloured(line: str) -> Markup:
    pieces, done = [], 0
    for token in _TOKENS.finditer(line):
        marked = Markup('<span class="py-{}">{}</span>').format(token.lastgroup, token[0])
        pieces += [escape(line[done : token.start()]), marked]
        done = token.end()
    return Markup().join([*pieces, line[done:]])
