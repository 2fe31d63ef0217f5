"""What «Compartir» lets out of a visitor's files: in the link, and in the saved file."""

from collections.abc import Collection

from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words, shared
from corta_el_plano.live.jobs.jobs import Computation, Jobs
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import TABLES_SLUG, SavedWork, Upload
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.live.visit.page import Shared
from corta_el_plano.own_data import uploads
from corta_el_plano.own_data.extract import Extract
from corta_el_plano.own_data.reading import MOST_BYTES, Sheet

say = Catalog(__name__)

_MOST_LINKED_CELLS = 40_000  # so that megabytes are not written just to be refused
_QUICK_CELLS = 15_000  # more would keep other visitors waiting


def as_link(
    link: SavedWork, sheet: Sheet | None, on_show: str | None, for_task: bool = False
) -> Shared:
    """`sheet` is the file in use, once read. `on_show` is the key of the open page's data.
    A task holds its data wherever it goes, and may be longer than a link."""
    upload, offered = link.in_use, uploads.offered()
    if upload is None:
        return Shared(link.for_others())
    link = link.for_others(upload)
    if offered and offered.is_named_by(upload) and not for_task:
        return Shared(link, say("offered-not-in-link"))
    if sheet is None:
        return Shared(None, say("opening"))
    plane = [name for name in link.sections if name.endswith(f"/{upload.key}")]
    table = [n for n in link.sections if n.startswith(f"{TABLES_SLUG}/{upload.table_stem}")]
    uses = bool(plane) or on_show == upload.key, bool(table) or on_show == upload.table_key
    if not any(uses):
        return Shared(link.for_others())
    extract = Extract.used(sheet, upload, *uses)
    if len(extract.rows) * len(extract.columns) <= _MOST_LINKED_CELLS:
        new, blob = extract.file_for(upload)
        new = replace(new, name=str(say("shared-name")), content=blob.content)
        link = extract.moved(link.for_others(upload, only={*plane, *table}), upload, new)
        if for_task or links.fits(link):
            columns = [shared("quoted", text=name) for name in extract.names]
            return Shared(link, say("in-link", rows=len(extract.rows), columns=columns))
    too_large = say("too-large-for-task", cells=_MOST_LINKED_CELLS)
    return Shared(None, too_large if for_task else say("too-large-for-link"))


def extras(link: SavedWork) -> dict[str, Words]:
    """What the saved file holds only if it is ticked, by digest."""
    return {
        each.digest: say("whole-file", name=each.name, is_workbook=_is_workbook(each))
        for each in link.uploads
        if each is not link.in_use or _is_workbook(each)
    }


def to_save(
    jobs: Jobs, link: SavedWork, sheet: Sheet | None, whole: Collection[str]
) -> tuple[SavedWork, Blob | None] | None:
    """With the files ticked as `whole`, and the table in use. A workbook's gets a new file.

    None while that file is being written.
    """
    upload = link.in_use
    link = link.for_others(*(u for u in link.uploads if u is upload or u.digest in whole))
    if upload is None or upload.digest in whole:
        return link, None
    if sheet is None:
        raise RefusalError(say("still-opening"))
    if not sheet.sheets:  # a text hides nothing
        return link, None
    is_quick = sheet.rows * len(sheet.columns) <= _QUICK_CELLS
    if (written := jobs.result(Computation(_whole_file, sheet, upload), is_quick)) is None:
        return None
    new, blob = written
    if len(blob.content) > MOST_BYTES:
        raise RefusalError(say("too-large-to-extract"))
    return Extract.whole(sheet).moved(link, upload, new), blob


def _whole_file(sheet: Sheet, upload: Upload) -> tuple[Upload, Blob]:
    return Extract.whole(sheet).file_for(upload)


def _is_workbook(upload: Upload) -> bool:
    """By its reading, since only the browser may have the file."""
    reading = upload.reading
    return reading is None or not (reading.separator or reading.form == "arff")
