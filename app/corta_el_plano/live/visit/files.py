"""The files that visitors bring. They stay in memory, within one budget for the whole server."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.jobs.jobs import Dataset, Pool

say = Catalog(__name__)

BUDGET_BYTES = 512 * 10**6
# Once read, a file's cells take about this many times its size. A workbook is compressed.
_TEXT_GROWTH, _WORKBOOK_GROWTH = 4, 10
_QUICK_BYTES = 30_000


@dataclass(frozen=True, eq=False)
class Blob(Dataset):
    content: bytes

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:20]

    @property
    def is_workbook(self) -> bool:
        return self.content.startswith(b"PK")

    @property
    def is_small(self) -> bool:
        return len(self.content) <= _QUICK_BYTES and not self.is_workbook

    @property
    def weight(self) -> int:
        return len(self.content) * (_WORKBOOK_GROWTH if self.is_workbook else _TEXT_GROWTH)


class FileStore:
    """Everyone's files. Equal ones are held, counted and read once; none is ever evicted."""

    def __init__(self, pool: Pool, budget: int = BUDGET_BYTES) -> None:
        self._pool, self._budget = pool, budget
        self._blobs: dict[str, Blob] = {}
        self._holders: dict[str, int] = {}
        self.reserved = 0  # for the files on their way

    def make_sure_of_room(self, weight: int) -> None:
        held = sum(blob.weight for blob in self._blobs.values())
        if held + self.reserved + weight > self._budget:
            raise RefusalError(say("no-room-for-files"))

    def hold(self, blob: Blob) -> Blob:
        if blob.digest not in self._blobs:
            self.make_sure_of_room(blob.weight)
        self._holders[blob.digest] = self._holders.get(blob.digest, 0) + 1
        return self._blobs.setdefault(blob.digest, blob)

    def release(self, blob: Blob) -> None:
        self._holders[blob.digest] -= 1
        if not self._holders[blob.digest]:
            del self._holders[blob.digest]
            self._pool.forget(self._blobs.pop(blob.digest))


class Files:
    """One visitor's files. A digest alone never reaches another visitor's."""

    def __init__(self, store: FileStore) -> None:
        self._store = store
        self._blobs: dict[str, Blob] = {}
        self._arriving = bytearray()
        self._expected = 0

    def receive(self, size: int, offset: int, piece: bytes) -> None:
        """A file comes in pieces, so that none holds the server or the connection for long."""
        if offset == 0:
            self._expect(0)
            self._store.make_sure_of_room(size)
            self._expect(size)
        if offset != len(self._arriving) or offset + len(piece) > self._expected:
            self._expect(0)
            raise RefusalError(say("upload-interrupted"))
        self._arriving += piece

    def arrived(self, size: int) -> bytes:
        content = bytes(self._arriving)
        self._expect(0)
        if len(content) != size:
            raise RefusalError(say("upload-interrupted"))
        return content

    def add(self, content: bytes) -> Blob:
        blob = Blob(content)
        if blob.digest not in self._blobs:
            self._blobs[blob.digest] = self._store.hold(blob)
        return self._blobs[blob.digest]

    def get(self, digest: str) -> Blob | None:
        return self._blobs.get(digest)

    def keep_only(self, digests: Collection[str]) -> None:
        for digest in self._blobs.keys() - set(digests):
            self._store.release(self._blobs.pop(digest))

    def close(self) -> None:
        self._expect(0)
        self.keep_only(())

    def _expect(self, size: int) -> None:
        self._store.reserved += size - self._expected
        self._arriving, self._expected = bytearray(), size
