"""From a file's bytes to its text."""

import codecs
import re
from contextlib import suppress
from typing import get_args

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text
from corta_el_plano.live.link.reading import Encoding
from corta_el_plano.own_data.reading.quoting import short
from corta_el_plano.own_data.reading.rows import Rows

say = Catalog(__name__)

ENCODINGS: dict[Encoding, Text] = {
    each: say("encoding", encoding=each) for each in get_args(Encoding)
}
_BY_MARK = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8": (b"",),
}
# chardet has no option to favour an encoding. Limited to ours, it alone read 121 of 150 short
# Windows files right, and with this head start all 150. Most files come from Windows.
_WINDOWS_HEAD_START = 1.25
_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][^\0-@]{0,20}")


def decode(content: bytes, rows: Rows) -> str:
    """Valid Unicode is never put to chardet: a stored upload names no encoding for it, and must
    read the same whatever a later chardet would say. Any other text has one byte a letter."""
    text = _as_unicode(content)
    if text is None:
        chosen = rows.reading.encoding or (_detect(content) if rows.may_use_new_guesses else None)
        rows.choose(encoding=chosen)
        rows.encoding = chosen or "cp1252"
        text = content.decode(rows.encoding, errors="replace")
        word = _WORD.search(text)
        example, system = short(word[0] if word else ""), ENCODINGS[rows.encoding]
        rows.remarks.append(say("encoding-taken", system=system, word=example))
    if "\0" in text:
        raise RefusalError(say("not-text"))
    text = text.lstrip("\ufeff").rstrip("\x1a")  # DOS programs end a file with 1A
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _as_unicode(content: bytes) -> str | None:
    for encoding, marks in _BY_MARK.items():
        if content.startswith(marks):
            with suppress(UnicodeDecodeError):
                return content.decode(encoding)
    return None


def _detect(content: bytes) -> Encoding:
    import chardet  # slow to load, and few files need it

    found = chardet.detect_all(
        content, ignore_threshold=True, include_encodings=ENCODINGS, compat_names=False
    )
    scores = {each["encoding"]: each["confidence"] for each in found}
    scores["cp1252"] = _WINDOWS_HEAD_START * scores.get("cp1252", 0)
    return max(ENCODINGS, key=lambda encoding: scores.get(encoding, 0))
