"""Writes the Python that students read, in their language.

Our source holds it with English names, and `translated` swaps them for the reader's. Comments and
printed labels are messages, which go in through the other functions here and so stay text.
"""

import json
import re
import textwrap

from corta_el_plano.language import Catalog, Text, Words

say = Catalog(__name__)

NAMES = say("python-names")
_COMMENT_WIDTH = 46  # what a phone shows on a line
_TOKEN = re.compile(
    r"""
    "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'  # a string
    | \#.*                                 # a comment
    | \.\w+                                # an attribute
    | \w+=(?!=)                            # a keyword argument
    | (?P<name>\w+)
    """,
    re.VERBOSE,
)


def name(english: str) -> str:
    """What the reader calls a variable or a function of ours."""
    return str(NAMES[english]) if english in NAMES.parts else english


def translated(code: str) -> str:
    known = set(NAMES.parts)
    return _TOKEN.sub(lambda at: str(NAMES[at[0]]) if at["name"] in known else at[0], code)


def comment(words: Words) -> str:
    """On lines of its own, with no indent. It keeps the message's line breaks."""
    lines = (
        line for each in str(words).splitlines() for line in textwrap.wrap(each, _COMMENT_WIDTH - 2)
    )
    return "\n".join(f"# {line}" for line in lines)


def remark(words: Words) -> str:
    """A comment that stays on one line, so it may be indented or follow code."""
    return f"# {' '.join(str(words).splitlines())}"


def string(words: Words) -> str:
    return json.dumps(str(words), ensure_ascii=False)


def field(variable: str) -> str:
    """For a message's value that the program itself fills in, in an `f_string`."""
    return f"{{{name(variable)}}}"


def f_string(words: Text) -> str:
    text = string(words).replace("{", "{{").replace("}", "}}")
    for each in words.values.values():
        text = text.replace(f"{{{each}}}", each)
    return f"f{text}"


def printed(label: Words, value: str, on_two_lines: bool = False) -> str:
    between = "\n      " if on_two_lines else " "
    return f"print({string(label)},{between}{value})"
