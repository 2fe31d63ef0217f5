"""The rows of a CSV, a TSV or pasted cells."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from app.model.errors import RefusalError
from app.texts import reading as texts

# Offered more, the detector misreads the «ñ» of a short Windows file.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_SEPARATORS = "\t;,|"  # the first wins a tie
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 60, 20_000


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table is not prose: its looks must not outvote the first encoding in which it is valid.
    match = from_bytes(
        content,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=4,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        raise RefusalError(texts.NOT_TEXT)
    return str(match).lstrip("\ufeff")


def find_separator(text: str) -> str:
    # Imported on first use, because it compiles many patterns.
    from clevercsv.consistency import ConsistencyDetector
    from clevercsv.dialect import SimpleDialect

    lines = filter(str.strip, text.lstrip("\r\n")[:_SAMPLE_CHARACTERS].splitlines())
    sample = "\n".join(islice(lines, _SAMPLE_LINES)) or " "
    dialects = [SimpleDialect(separator, '"', "") for separator in _SEPARATORS]
    scores = ConsistencyDetector().compute_consistency_scores(sample, dialects)
    return str(max(dialects, key=lambda dialect: scores[dialect].Q or 0).delimiter)


def delimited_rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    # Without `strict`, an unclosed quote would swallow the rows below it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    last_good_line = 0
    try:
        for row in reader:
            last_good_line = reader.line_num
            yield row
    except csv.Error:
        lines.seek(0)
        line = next(islice(lines, last_good_line, None), "")
        explain = texts.bad_quotes if '"' in line else texts.cell_too_long
        raise RefusalError(explain(last_good_line + 1, line)) from None
