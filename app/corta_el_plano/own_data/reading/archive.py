"""A workbook's zip archive, as openpyxl is allowed to see it.

openpyxl spends some microseconds on every XML element, and a small file can hold millions that
say nothing. So empty cells and rows are taken out, and the rest is read against an allowance.
"""

import io
import re
import zipfile
from collections.abc import Callable
from typing import IO, Any

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.own_data.reading.limits import MOST_EMPTY_ELEMENTS

say = Catalog(__name__)

# Costs and earnings, counted in the elements of a sheet.
_OPENING_A_PART = 100
_OTHER_ELEMENT = 6  # styles and the like, which become objects
_PER_PACKED_BYTE = 2  # earned outside the sheets, so that a tiny zip cannot ask for much work

_SHEET = re.compile(rb"<(\w+:)?worksheet\b")
_NO_VALUE = rb"<c\b[^<>]*(?:/>|>(?:<f\b[^<>]*(?:/>|>[^<]*</f>))?(?:<v ?/>|<v></v>)?</c>)"
# An empty cell or row goes only if the next one states its position, so that nothing moves.
_EMPTY_CELL = re.compile(rb'%s(?=<c r=")' % _NO_VALUE)
_EMPTY_ROW = re.compile(rb'<row\b[^<>]*(?:/>|>(?:%s){0,16384}</row>)\s*(?=<row r=")' % _NO_VALUE)


class Archive(zipfile.ZipFile):
    def __init__(self, content: bytes) -> None:
        super().__init__(io.BytesIO(content))
        self.shows_sheets = False  # while loading, openpyxl would walk them all to measure them
        self.allowance = MOST_EMPTY_ELEMENTS
        self._parts: dict[str, bytes] = {}

    def spend(self, elements: int) -> None:
        self.allowance -= elements
        if self.allowance < 0:
            raise RefusalError(say("mostly-empty"))

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        part = self._part(name)
        self.spend(_OTHER_ELEMENT * _elements(part))
        return part

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        with super().open(name) as part:
            is_sheet = _SHEET.search(part.read(2000))
        if is_sheet and not self.shows_sheets:
            self.spend(_OPENING_A_PART)
            return io.BytesIO(b"<worksheet/>")
        return _Metered(self._part(name), self.spend)

    def whole(self, name: str) -> bytes:
        """A part with the empty cells and the formats that openpyxl never sees."""
        with super().open(name) as packed:
            return packed.read()

    def _part(self, name: str) -> bytes:
        self.spend(_OPENING_A_PART)
        if name not in self._parts:
            part = self.whole(name)
            if _SHEET.search(part, 0, 2000):
                part = _only_values(part)
            else:
                self.allowance += _PER_PACKED_BYTE * self.getinfo(name).compress_size
            self._parts[name] = part
        return self._parts[name]


class _Metered(io.BytesIO):
    def __init__(self, part: bytes, spend: Callable[[int], None]) -> None:
        super().__init__(part)
        self._spend = spend

    def read(self, size: int | None = -1, /) -> bytes:
        piece = super().read(size)
        # A part that is read whole is made into objects.
        self._spend(_elements(piece) * (1 if size and size > 0 else _OTHER_ELEMENT))
        return piece


def _only_values(sheet: bytes) -> bytes:
    rows, end, _formats = sheet.rpartition(b"</sheetData>")
    if not end:
        return sheet
    return _EMPTY_CELL.sub(b"", _EMPTY_ROW.sub(b"", rows)) + end + b"</worksheet>"


def _elements(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")
