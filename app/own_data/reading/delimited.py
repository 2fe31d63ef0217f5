"""The rows of a CSV, a TSV or pasted cells."""

import csv
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from app.common.errors import RefusalError
from app.live.reading import Quote, Separator
from app.own_data.reading import texts
from app.own_data.reading.cells import parse_number
from app.own_data.reading.declared import arff_rows, is_arff
from app.own_data.reading.rows import Rows
from app.own_data.reading.separator import find_separator

if TYPE_CHECKING:
    from _csv import Reader

# Offered more, the detector misreads the «ñ» of a short Windows file.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_SAMPLE_LINES = 30
_WORD = re.compile(r'"(?:\\.|[^"\\])*+"|\S+')


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table is not prose: its looks must not outvote the first encoding in which it is valid.
    matches = from_bytes(
        content,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=4,
        threshold=100,
        preemptive_behaviour=False,
    )
    match = min(matches, key=lambda found: _ENCODINGS.index(found.encoding), default=None)
    if match is None or "\0" in str(match):
        raise RefusalError(texts.NOT_TEXT)
    text = str(match).lstrip("\ufeff").rstrip("\x1a")  # DOS programs end a file with 1A
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(content: bytes, rows: Rows) -> None:
    text, asked = decode(content), rows.reading
    lines = text.removesuffix("\n").split("\n")
    if asked.form == "arff" or (asked.form is None and is_arff(text)):
        rows.reading = replace(asked, form="arff")
        rows.take(arff_rows(lines, rows))
        return
    said = (line[:5000] for line in lines if line.strip() and not line.startswith("#"))
    sample = list(islice(said, _SAMPLE_LINES))
    separator = asked.separator or find_separator(text)
    if not asked.separator and asked.guesses > 1 and _is_spaced(sample, separator):
        separator = " "
    quote = asked.quote or _find_quote(sample, separator)
    rows.reading = replace(asked, separator=separator, quote=quote)
    rows.may_split_numbers = separator == "," and not all(s.startswith(quote) for s in sample)
    # R writes a quote inside a text as \", whatever the separator. Others end a path with it.
    escaped = '\\"' in text and _first_bad_line(lines, separator, quote) is not None
    try:
        rows.take(_split(lines, separator, quote, escaped))
    except csv.Error:
        raise RefusalError(_fault(lines, separator, quote)) from None


def _split(lines: list[str], separator: Separator, quote: Quote, escaped: bool = False) -> "Reader":
    spaced = separator == " "
    bare = (line.replace("\t", " ").strip() for line in lines) if spaced else lines
    return csv.reader(
        map("{}\n".format, bare),
        delimiter=separator,
        quotechar=quote,
        escapechar="\\" if escaped or spaced or quote == "'" else None,  # as R and Weka write
        skipinitialspace=True,
        strict=True,  # or an unclosed quote would swallow the rows below it
    )


def _first_bad_line(lines: list[str], separator: Separator, quote: Quote) -> int | None:
    """From 0, the line on which a row that cannot be read begins: a cell may span several."""
    reader, read = _split(lines, separator, quote), 0
    with suppress(csv.Error):
        for _ in reader:
            read = reader.line_num
        return None
    return read


def _fault(lines: list[str], separator: Separator, quote: Quote) -> str:
    read = _first_bad_line(lines, separator, quote) or 0
    explain = texts.bad_quotes if quote in lines[read] else texts.cell_too_long
    return explain(read + 1, lines[read])


def _is_spaced(sample: list[str], best: Separator) -> bool:
    """Spaces give even rows, and `best`, the best of the other separators, does not part them."""
    if len(sample) < 2:
        return False
    body = sample[1:]  # R's header is a cell short
    words = [_WORD.findall(line) for line in body]
    [(width, times)] = Counter(map(len, words)).most_common(1)
    if width < 2 or times < 0.8 * len(body) or len(_WORD.findall(sample[0])) < 2:
        return False
    if best == "\t" and any("\t" in line for line in body):
        # UCI's files mix tabs with spaces, or double some to align the columns.
        cells = [line.strip().split("\t") for line in body]
        crowded = all(sum(map(_is_number, row[0].split())) >= 3 for row in cells)
        doubled = min(map(len, cells)) == width < max(map(len, cells))
        return times == len(body) and (crowded or doubled)
    parted = [word for row in words for word in row if best in word and word[0] != '"']
    if parted and (best in sample[0] and not _is_number(sample[0].split()[0])):
        return False
    has_data = any(_is_number(word) or word[0] == '"' for word in words[-1])
    is_even = times == len(body) and len(_WORD.findall(sample[0])) == width > 2
    return all(map(_is_number, parted)) and (has_data or is_even)


def _is_number(word: str) -> bool:
    return parse_number(word) is not None


def _find_quote(sample: list[str], separator: Separator) -> Quote:
    mark = re.escape(separator)
    single = re.compile(rf"(^|{mark}) *'[^']*'({mark}|$)")
    quoted = sum(single.search(line) is not None for line in sample if '"' not in line)
    return "'" if 2 * quoted > len(sample) else '"'
