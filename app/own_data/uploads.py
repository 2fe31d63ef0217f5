"""Files that visitors bring. They live in memory, for as long as their visitor stays."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from app.common.errors import RefusalError
from app.live.jobs import Dataset, Jobs, Task
from app.live.link import UPLOADED, Link, Upload
from app.own_data import texts
from app.own_data.reading import (
    MOST_BYTES,
    Choice,
    Marks,
    Sheet,
    default_choice,
    read_sheet,
    to_table,
)

Data = TypeVar("Data")
Understood = tuple[Data, tuple[str, ...]]  # with its remarks
Converter = Callable[[Sheet, Choice, str], Understood[Data]]

# A saved file holds an upload as base64, a third larger, and a link.
MOST_SAVED_BYTES = MOST_BYTES * 4 // 3 + 20_000
_QUICK_BYTES = 30_000


@dataclass(frozen=True, eq=False)
class Blob(Dataset):
    content: bytes

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:20]

    @property
    def is_small(self) -> bool:
        return len(self.content) <= _QUICK_BYTES and not self.content.startswith(b"PK")


@dataclass(frozen=True)
class Offer:
    """The file that `--data` offers to every visitor."""

    upload: Upload
    blob: Blob


_offer: Offer | None = None


def offer(name: str, content: bytes, marks: Marks | None = None) -> None:
    """Raises RefusalError if nothing can be learnt from the file."""
    global _offer
    blob, sheet = Blob(content), read_sheet(content, marks)
    choice = default_choice(sheet)
    to_table(sheet, choice, blob.digest)
    _offer = Offer(describe(blob, name, marks, choice), blob)


def offered() -> Offer | None:
    return _offer


def start_link() -> Link:
    """What a visitor opens who brings no link."""
    return Link(data=UPLOADED, upload=_offer.upload) if _offer else Link()


def describe(blob: Blob, name: str, marks: Marks | None, choice: Choice) -> Upload:
    return Upload(blob.digest, name[:80], (choice.label, choice.x, choice.y), marks)


class Uploads:
    """One visitor's files."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._blobs: dict[str, Blob] = {}
        self._arriving = bytearray()

    def receive(self, offset: int, piece: bytes) -> None:
        if offset == 0:
            self._arriving.clear()
        if offset != len(self._arriving) or offset + len(piece) > MOST_SAVED_BYTES:
            self._arriving.clear()
            raise RefusalError(texts.INTERRUPTED)
        self._arriving += piece

    def arrived(self, size: int) -> bytes:
        content, self._arriving = bytes(self._arriving), bytearray()
        if len(content) != size:
            raise RefusalError(texts.INTERRUPTED)
        return content

    def add(self, content: bytes) -> Blob:
        blob = Blob(content)
        return self._known(blob.digest) or self._blobs.setdefault(blob.digest, blob)

    def blob_of(self, upload: Upload) -> Blob | None:
        """None while only the browser has the file."""
        if upload.content is not None and not self._known(upload.digest):
            self.add(upload.content)
        return self._known(upload.digest)

    def sheet(self, blob: Blob, marks: Marks | None) -> Sheet | None:
        """None while it is being read."""
        return _unless_refused(self._jobs.result(Task(_read, blob, marks), blob.is_small))

    def convert(self, upload: Upload, converter: Converter[Data]) -> Understood[Data] | None:
        blob = self.blob_of(upload)
        if blob is None or (sheet := self.sheet(blob, upload.marks)) is None:
            return None
        task = Task(_convert, converter, sheet, Choice(*upload.columns), upload.key)
        return _unless_refused(self._jobs.result(task, blob.is_small))

    def keep_only(self, digests: Collection[str]) -> None:
        for digest in self._blobs.keys() - set(digests):
            self._jobs.pool.forget(self._blobs.pop(digest))

    def close(self) -> None:
        self._arriving = bytearray()
        self.keep_only(())

    def _known(self, digest: str) -> Blob | None:
        return _offer.blob if _offer and _offer.blob.digest == digest else self._blobs.get(digest)


# A refusal is a task's result like any other: raised, it would count as a failure.


def _read(blob: Blob, marks: Marks | None) -> Sheet | RefusalError:
    try:
        return read_sheet(blob.content, marks)
    except RefusalError as refusal:
        return refusal.with_traceback(None)


def _convert(
    converter: Converter[Data], sheet: Sheet, choice: Choice, key: str
) -> Understood[Data] | RefusalError:
    try:
        return converter(sheet, choice, key)
    except RefusalError as refusal:
        return refusal.with_traceback(None)


def _unless_refused(result: Data | RefusalError) -> Data:
    if isinstance(result, RefusalError):
        raise type(result)(*result.args)  # a copy, or the cached one would hold our frames
    return result
