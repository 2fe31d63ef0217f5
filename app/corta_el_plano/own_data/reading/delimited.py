"""The rows of a CSV, a TSV or pasted cells."""

import csv
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text
from corta_el_plano.live.link.reading import Quote, Separator
from corta_el_plano.own_data.reading.cells import parse_number
from corta_el_plano.own_data.reading.declared import arff_rows, is_arff
from corta_el_plano.own_data.reading.encodings import decode
from corta_el_plano.own_data.reading.quoting import short, some
from corta_el_plano.own_data.reading.rows import SEAM, TOP_ROWS, Rows
from corta_el_plano.own_data.reading.separator import find_separator

say = Catalog(__name__)

if TYPE_CHECKING:
    from _csv import Reader

_SAMPLE_LINES = 30
_WORD = re.compile(r'"(?:\\.|[^"\\])*+"|\S+')


def read_text(content: bytes, rows: Rows) -> None:
    text, asked = decode(content, rows), rows.reading
    lines = text.removesuffix("\n").split("\n")
    if asked.form == "arff" or (asked.form is None and is_arff(text)):
        rows.choose(form="arff")
        rows.take(arff_rows(lines, rows))
        return
    said = (line[:5000] for line in lines if line.strip() and not line.startswith("#"))
    sample = list(islice(said, _SAMPLE_LINES))
    separator = asked.separator or find_separator(text)
    if not asked.separator and not asked.is_first_release and _is_spaced(sample, separator):
        separator = " "
    quote = asked.quote or _find_quote(sample, separator)
    rows.choose(separator=separator, quote=quote)
    rows.may_split_numbers = separator == "," and not all(s.startswith(quote) for s in sample)
    # R writes a quote inside a text as \", whatever the separator. Others end a path with it.
    escaped = '\\"' in text and _first_bad_line(lines, separator, quote) is not None
    try:
        rows.take(_split(lines, separator, quote, escaped))
    except csv.Error:
        raise RefusalError(_fault(lines, separator, quote)) from None
    if asked.separator is None and all(SEAM not in text for _, text in rows.filled):
        rows.choose(separator=None)  # every line is one quoted cell: `unwrap` finds the real one


def unwrap(rows: Rows) -> None:
    """A spreadsheet that opens a CSV with another separator puts each line in one cell, and may
    save it between quotes."""
    asked = rows.reading
    if asked.form == "arff" or not (
        rows.may_use_new_guesses if asked.unwrap is None else asked.unwrap
    ):
        return
    lone = {at: text for at, (_, text) in enumerate(rows.filled) if SEAM not in text}
    if not lone:
        return
    separator = asked.separator or find_separator("\n".join(islice(lone.values(), _SAMPLE_LINES)))
    widths = Counter(text.count(SEAM) + 1 for _, text in rows.filled[:TOP_ROWS] if SEAM in text)
    width = max(widths, key=widths.__getitem__, default=0)
    split: list[int] = []
    for at, text in lone.items() if separator != " " else ():
        with suppress(csv.Error):
            [cells] = _split([text], separator, '"')
            # A note has commas too, but with a space after each.
            is_row = f"{separator} " not in text and len(cells) >= min(width, 3)
            if len(cells) > 1 and (is_row or not width or (len(cells) == width and '"' in text)):
                rows.filled[at] = rows.filled[at][0], SEAM.join(cells)
                split.append(rows.filled[at][0])
    if split:
        rows.choose(unwrap=True, separator=separator)
        rows.remarks.append(say("unwrapped", count=len(split), rows=some(split)))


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


def _fault(lines: list[str], separator: Separator, quote: Quote) -> Text:
    read = _first_bad_line(lines, separator, quote) or 0
    line = lines[read]
    return say("bad-quotes" if quote in line else "cell-too-long", line=read + 1, text=short(line))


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
