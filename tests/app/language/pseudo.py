"""A made-up language, 40 % longer than the Spanish, laid out as a teacher's folder of catalogs.

Its vowels have a bar, so a word without one comes from no catalog. To see it:
`python -m tests.app.language.pseudo FOLDER`, then `corta-el-plano --texts FOLDER --lang qps`.
"""

import re
import sys
from pathlib import Path

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from corta_el_plano.language import catalogs

TAG = "qps"  # ISO 639 keeps it for private use
GROWTH = 0.4
LONGEST_TO_GROW = 9  # letters. A longer word is followed by another, as in real languages
_PLAIN, _BARRED = "aeiouáéíóúü", "āēīōūāēīōūū"
_BARS = str.maketrans(_PLAIN + _PLAIN.upper(), _BARRED + _BARRED.upper())
_WORD = re.compile(r"[^\W\d_]{2,}")
# A backtick, a link's entry in the glossary, a file's extension, or a word.
_PIECE = re.compile(r"`|\|[a-z0-9-]+\]|\.\w+|(?P<word>[^\W\d_]+)")


def foreign_words(text):
    """Those that no message of this language holds. One with no vowel, as «kg», cannot be told."""
    words = _WORD.findall(text)
    return {word for word in words if word != word.translate(_BARS) and not is_in(word)}


def is_in(text):
    return not set(_BARRED).isdisjoint(text.lower())


def longer(word):
    """It repeats its own ending, so that its letters are as wide as they were."""
    if len(word) == 1:
        return word
    more = round(GROWTH * (len(word) + 1.5))  # its share of the spaces and stops too
    ending = word[-more:].lower() if len(word) <= LONGEST_TO_GROW else f" {word[-more:]}"
    return (word + ending).translate(_BARS)


class _Lengthening(Visitor):
    is_in_code = False

    def visit_Message(self, message):
        if message.id.name != "python-names":
            self.generic_visit(message)

    def visit_TextElement(self, element):
        element.value = _PIECE.sub(self._piece, element.value)

    def _piece(self, found):
        self.is_in_code ^= found[0] == "`"
        return longer(found[0]) if found["word"] and not self.is_in_code else found[0]


def translated(source):
    catalog = parse(source, with_spans=False)
    _Lengthening().visit(catalog)
    return serialize(catalog)


def write(folder):
    for path in catalogs.ROOT.rglob("es.ftl"):
        own = folder / path.relative_to(catalogs.ROOT).with_stem(TAG)
        own.parent.mkdir(parents=True, exist_ok=True)
        own.write_text(translated(path.read_text(encoding="utf-8")), encoding="utf-8")
    return folder


if __name__ == "__main__":
    write(Path(sys.argv[1]))
