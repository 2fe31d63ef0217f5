"""The file of a visitor's work, with its data. docs/links.md describes the format."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.own_data import uploads
from corta_el_plano.plane.exports import WORK_FILE

say = Catalog(__name__)

FORMAT = "corta-el-plano"
VERSION = 1


class _Header(Struct):
    format: str
    version: int


class _Saved(_Header):
    page: str
    state: str  # as in a link
    file: bytes | None = None  # the state's `upload`
    others: dict[str, bytes] = {}  # its `others`, by digest


def write(page: str, link: SavedWork, blob: Blob | None, others: Iterable[Blob] = ()) -> str:
    contents = {each.digest: each.content for each in others}
    file = blob.content if blob else None
    return msgspec.json.encode(
        _Saved(FORMAT, VERSION, page, links.encode(link), file, contents)
    ).decode()


def send(visit: VisitState, page: str, link: SavedWork, extract: Blob | None) -> None:
    """The browser adds the files that only it has (own_data/files.js)."""
    held = {each.digest: uploads.blob_of(visit.files, each) for each in link.uploads}
    held |= {extract.digest: extract} if extract else {}
    last = link.upload.digest if link.upload else None
    visit.outbox["lacking"] = {digest: digest == last for digest in held if not held[digest]}
    blob = held.pop(last or "", None)
    visit.send_file(str(WORK_FILE), write(page, link, blob, filter(None, held.values())))


def read(content: bytes) -> tuple[str, SavedWork, Blob | None]:
    try:
        text = content.decode("utf-8-sig")  # Notepad adds a byte order mark
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise ValueError("another program's file")
        if header.version > VERSION:
            raise RefusalError(say("newer-saved-file"))
        saved = msgspec.json.decode(text, type=_Saved)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise RefusalError(say("not-a-saved-file")) from error
    try:
        link = links.decode(saved.state)
    except RefusalError as error:
        raise RefusalError(say("not-a-saved-file")) from error
    blob = None if saved.file is None else Blob(saved.file)
    if blob and (link.upload is None or link.upload.digest != blob.digest):
        raise RefusalError(say("not-a-saved-file"))
    return saved.page, link, blob
