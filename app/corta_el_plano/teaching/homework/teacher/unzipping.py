"""Reads a zip that stays in the browser, piece by piece: a class's may hold photos and videos."""

import io
import zipfile
from collections import deque
from collections.abc import Callable, Generator
from functools import partial
from typing import TypeVar

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.teaching.homework.handin import LARGEST_FILE, not_a_handin

say = Catalog(__name__)


Result = TypeVar("Result")
# It yields where the piece that it needs starts and ends, and is sent its bytes.
Reading = Generator[tuple[int, int], bytes, Result]

_LARGEST_MEMBER = 1_000_000  # a hand-in holds its task, which may hold data
_SMALLEST_PIECE = 64_000
_MOST_PIECES = 8  # more than any one call to zipfile reads


class _MissingError(Exception):
    """Its arguments are the start and the end of a piece."""


class Zip(io.RawIOBase):
    def __init__(self, name: str, size: int) -> None:
        self._name, self._size, self._at = name, size, 0
        self._pieces: deque[tuple[int, bytes]] = deque(maxlen=_MOST_PIECES)

    def members(self) -> Reading[list[zipfile.ZipInfo]]:
        """Raises RefusalError, as `unpacked` does."""
        self._archive = yield from self._with_its_pieces(partial(zipfile.ZipFile, self), self._name)
        return [
            each
            for each in self._archive.infolist()
            if not (each.filename.endswith(("/", ".DS_Store")) or "__MACOSX/" in each.filename)
        ]

    def unpacked(self, member: zipfile.ZipInfo, name: str) -> Reading[bytes]:
        # Other methods cannot be stopped once they have unpacked too much.
        is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if not is_plain or member.filename.lower().endswith(".zip"):
            raise RefusalError(say("cannot-unzip", file=name))
        if max(member.file_size, member.compress_size) > _LARGEST_MEMBER:
            raise not_a_handin(name)
        return (yield from self._with_its_pieces(partial(self._unpack, member), name))

    def _unpack(self, member: zipfile.ZipInfo) -> bytes:
        with self._archive.open(member) as file:
            return file.read(_LARGEST_MEMBER)

    def _with_its_pieces(self, call: Callable[[], Result], name: str) -> Reading[Result]:
        for _ in range(_MOST_PIECES):
            try:
                return call()
            except _MissingError as missing:
                start, end = missing.args
            except Exception:  # zipfile has no one class for a damaged or locked archive
                break
            self._pieces.append((start, (yield start, end)))
        raise RefusalError(say("cannot-unzip", file=name))

    # What zipfile calls.

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max(0, offset + (0, self._at, self._size)[whence])
        return self._at

    def read(self, size: int = -1) -> bytes:
        start = min(self._at, self._size)
        end = self._size if size < 0 else min(start + size, self._size)
        for first, piece in self._pieces:
            if first <= start and end <= first + len(piece):
                self._at = end
                return piece[start - first : end - first]
        if end - start > LARGEST_FILE:
            raise ValueError("too long a list of files")
        # A zip is read from its end, so the last piece reaches back.
        start = max(0, min(start, self._size - _SMALLEST_PIECE))
        raise _MissingError(start, min(max(end, start + _SMALLEST_PIECE), self._size))
