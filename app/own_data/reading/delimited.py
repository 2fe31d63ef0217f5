"""The rows of a CSV, a TSV or pasted cells."""

import csv
import io
from collections.abc import Iterator
from itertools import repeat

import numpy as np

from app.common.errors import RefusalError
from app.own_data.reading import texts
from app.own_data.reading.body import SPARE_ROWS, Body, Cells, FilledRows, Row
from app.own_data.reading.limits import MOST_ROWS
from app.own_data.reading.numeric import plain_columns

# Offered more, the detector misreads the «ñ» of a short Windows file.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NO_POINT = "\x01"  # so that a number with a mark that may mean thousands stays text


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


class DelimitedRows(FilledRows):
    """Walks the rows to find the header and to name what is wrong; pandas parses the body."""

    def __init__(self, text: str, separator: str) -> None:
        self._text, self._separator = text, separator
        self._lines = text.removesuffix("\n").split("\n")
        self._ends = [0]  # the line after each row walked: a quoted cell may span several
        super().__init__(self._walk())

    def _walk(self) -> Iterator[list[str]]:
        # Without `strict`, an unclosed quote would swallow the rows below it.
        lines = (f"{line}\n" for line in self._lines)
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=True, strict=True)
        try:
            for row in reader:
                self._ends.append(reader.line_num)
                yield row
        except csv.Error:
            line = self._lines[self._ends[-1]]
            explain = texts.bad_quotes if '"' in line else texts.cell_too_long
            raise RefusalError(explain(self._ends[-1] + 1, line)) from None

    def body(self, top: list[Row], width: int) -> Body:
        first = top[0][0]
        lines = self._lines[self._ends[first - 1] :]
        if self._is_even(lines, width):
            numbers, lengths = np.arange(first, first + len(lines)), np.full(len(lines), width)
            self.seen = first + len(lines) - 1
        else:
            shapes = [(number, len(cells)) for number, cells in self.fitting(top, width)]
            numbers, lengths = np.array(shapes).T
            lines = ["\n".join(self._lines[self._ends[n - 1] : self._ends[n]]) for n, _ in shapes]
        plain, point = plain_columns([cells for _, cells in top], width)
        return Body(self._parse(lines, width, plain, point), numbers, lengths, point)

    def _is_even(self, lines: list[str], width: int) -> bool:
        """Every line is a whole row, so that a walk would find nothing wrong."""
        if len(lines) > MOST_ROWS + SPARE_ROWS or '"' in self._text:
            return False
        if max(map(len, lines)) > csv.field_size_limit():
            return False
        return set(map(str.count, lines, repeat(self._separator))) == {width - 1}

    def _parse(self, lines: list[str], width: int, plain: list[int], point: str) -> list[Cells]:
        import pandas as pd

        header = self._separator.join(map(str, range(width)))
        frame = pd.read_csv(
            io.BytesIO("\n".join([header, *lines, ""]).encode()),
            sep=self._separator,
            usecols=range(width),
            index_col=False,
            skipinitialspace=True,
            skip_blank_lines=False,
            dtype={str(at): object for at in range(width) if at not in plain},
            keep_default_na=False,
            na_values={str(at): [""] for at in plain},
            decimal=point or _NO_POINT,
            low_memory=False,
        )
        return [
            column.to_numpy(float, copy=True)
            if column.dtype.kind in "iuf"
            else list(map(str, column.to_numpy(object, na_value="").tolist()))
            for _, column in frame.items()
        ]
