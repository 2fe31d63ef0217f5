"""Reading the files that visitors bring, and the one that the server offers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakKeyDictionary

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.jobs.jobs import Computation, Jobs
from corta_el_plano.live.link.link import UPLOADED, SavedWork, Upload
from corta_el_plano.live.visit.files import Blob, Files
from corta_el_plano.own_data.extract import Extract
from corta_el_plano.own_data.reading import (
    MOST_BYTES,
    Choice,
    Marks,
    Reading,
    Sheet,
    default_choice,
    read_sheet,
    to_table,
)
from corta_el_plano.own_data.reading.limits import MOST_PLANE_CLASSES

say = Catalog(__name__)

Data = TypeVar("Data")
Understood = tuple[Data, tuple[Words, ...]]  # with its remarks
Converter = Callable[[Sheet, Choice, str], Understood[Data]]

# A saved file holds an upload as base64, a third larger, and a link.
MOST_SAVED_BYTES = MOST_BYTES * 4 // 3 + 20_000
_QUICK_CELLS = 15_000


@dataclass(frozen=True)
class Offer:
    """The file that `--data` offers to every visitor."""

    upload: Upload
    blob: Blob
    # A workbook is offered as its visible table. Links that were made on all of it still open.
    original: Blob

    def is_named_by(self, upload: Upload) -> bool:
        return upload.digest in (self.blob.digest, self.original.digest)


_offer: Offer | None = None


def offer(
    name: str,
    content: bytes,
    marks: Marks | None = None,
    reading: Reading | None = None,
    target: int | None = None,
) -> None:
    """Raises RefusalError if nothing can be learnt from the file."""
    global _offer
    blob, sheet = Blob(content), read_sheet(content, marks, reading)
    choice = default_choice(sheet, target)
    to_table(sheet, choice, blob.digest)
    upload = describe(blob, name, sheet, choice, choice.label)
    table = Extract.whole(sheet).file_for(upload) if blob.is_workbook else (upload, blob)
    if len(table[1].content) > MOST_BYTES:
        raise RefusalError(say("too-large-as-text", megabytes=MOST_BYTES >> 20))
    _offer = Offer(*table, blob)


def offered() -> Offer | None:
    return _offer


def start_link() -> SavedWork:
    """What a visitor opens who brings no link."""
    return SavedWork(data=UPLOADED, upload=_offer.upload) if _offer else SavedWork()


def describe(
    blob: Blob, name: str, sheet: Sheet, choice: Choice, target: int, as_number: bool | None = None
) -> Upload:
    """By default a target is a quantity if it has decimals and too many values for the plane."""
    if as_number is None:
        as_number = any(
            each.distinct > MOST_PLANE_CLASSES and bool((each.values % 1 > 0).any())
            for each in sheet.columns[target : target + 1]
        )
    columns = (choice.label, choice.x, choice.y)
    return Upload(
        blob.digest, name[:80], columns, reading=sheet.reading, target=target, as_number=as_number
    )


def blob_of(files: Files, upload: Upload) -> Blob | None:
    """None while only the browser has the file."""
    if _offer and _offer.is_named_by(upload):
        return _offer.blob if upload.digest == _offer.blob.digest else _offer.original
    if upload.content is not None and not files.get(upload.digest):
        files.add(upload.content)
    return files.get(upload.digest)


# How each full reading was first asked for, so that a previewed file is not read a second time.
_Request = tuple[Marks | None, Reading]
_first_asked: WeakKeyDictionary[Blob, dict[Reading, _Request]] = WeakKeyDictionary()
_MOST_REMEMBERED = 20


def sheet(jobs: Jobs, blob: Blob, marks: Marks | None, reading: Reading) -> Sheet | None:
    """None while it is being read."""
    known = _first_asked.setdefault(blob, {})
    request = known.get(reading, (marks, reading))
    found = unless_refused(jobs.result(Computation(_read, blob, *request), blob.is_small))
    if found and len(known) < _MOST_REMEMBERED:
        known.setdefault(found.reading, request)
    return found


def convert(
    jobs: Jobs, cells: Sheet, upload: Upload, converter: Converter[Data], for_plane: bool
) -> Understood[Data] | None:
    choice, key = Choice(*upload.columns), upload.key
    if not for_plane:
        choice = Choice(upload.table_target, choice.x, choice.y, upload.as_number)
        key = upload.table_key
    task = Computation(_convert, converter, cells, choice, key)
    return unless_refused(jobs.result(task, cells.rows * len(cells.columns) <= _QUICK_CELLS))


# A refusal is a task's result like any other: raised, it would count as a failure.


def _read(blob: Blob, marks: Marks | None, reading: Reading) -> Sheet | RefusalError:
    try:
        return read_sheet(blob.content, marks, reading)
    except RefusalError as refusal:
        return refusal.with_traceback(None)


def _convert(
    converter: Converter[Data], sheet: Sheet, choice: Choice, key: str
) -> Understood[Data] | RefusalError:
    try:
        return converter(sheet, choice, key)
    except RefusalError as refusal:
        return refusal.with_traceback(None)


def unless_refused(result: Data | RefusalError) -> Data:
    if isinstance(result, RefusalError):
        raise type(result)(*result.args)  # a copy, or the cached one would hold our frames
    return result
