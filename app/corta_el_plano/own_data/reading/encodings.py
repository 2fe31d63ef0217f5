"""From a file's bytes to its text."""

import codecs
import re
from contextlib import suppress
from typing import get_args

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.live.link.reading import Encoding
from corta_el_plano.own_data.reading import texts
from corta_el_plano.own_data.reading.rows import Rows

_BY_MARK = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8": (b"",),
}
# Most files come from Windows. On chardet's score alone, one short file in ten would be misread.
_WINDOWS_HEAD_START = 1.25
_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][^\0-@]{0,20}")


def decode(content: bytes, rows: Rows) -> str:
    """Valid Unicode leaves no choice. Any other text has one byte a letter."""
    text = _as_unicode(content)
    if text is None:
        chosen = rows.reading.encoding or (_detect(content) if rows.is_open else None)
        rows.choose(encoding=chosen)
        rows.encoding = chosen or "cp1252"
        text = content.decode(rows.encoding, errors="replace")
        word = _WORD.search(text)
        rows.remarks.append(texts.encoding_taken(rows.encoding, word[0] if word else ""))
    if "\0" in text:
        raise RefusalError(texts.NOT_TEXT)
    text = text.lstrip("\ufeff").rstrip("\x1a")  # DOS programs end a file with 1A
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _as_unicode(content: bytes) -> str | None:
    for encoding, marks in _BY_MARK.items():
        if content.startswith(marks):
            with suppress(UnicodeDecodeError):
                return content.decode(encoding)
    return None


def _detect(content: bytes) -> Encoding:
    import chardet

    found = chardet.detect_all(
        content, ignore_threshold=True, include_encodings=get_args(Encoding), compat_names=False
    )
    scores = {each["encoding"]: each["confidence"] for each in found}
    scores["cp1252"] = _WINDOWS_HEAD_START * scores.get("cp1252", 0)
    known: tuple[Encoding, ...] = get_args(Encoding)
    return max(known, key=lambda encoding: scores.get(encoding, 0))
