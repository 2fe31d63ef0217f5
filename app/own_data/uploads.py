"""Reading the files that visitors bring, and the one that the server offers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from app.common.errors import RefusalError
from app.live.files import Blob, Files
from app.live.jobs import Jobs, Task
from app.live.link import UPLOADED, Link, Upload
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


def blob_of(files: Files, upload: Upload) -> Blob | None:
    """None while only the browser has the file."""
    if _offer and _offer.blob.digest == upload.digest:
        return _offer.blob
    if upload.content is not None and not files.get(upload.digest):
        files.add(upload.content)
    return files.get(upload.digest)


def sheet(jobs: Jobs, blob: Blob, marks: Marks | None) -> Sheet | None:
    """None while it is being read."""
    return _unless_refused(jobs.result(Task(_read, blob, marks), blob.is_small))


def convert(
    jobs: Jobs, blob: Blob, upload: Upload, converter: Converter[Data]
) -> Understood[Data] | None:
    if (cells := sheet(jobs, blob, upload.marks)) is None:
        return None
    task = Task(_convert, converter, cells, Choice(*upload.columns), upload.key)
    return _unless_refused(jobs.result(task, blob.is_small))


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
