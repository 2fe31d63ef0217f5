"""The file of «Predecir» and its corrections. It lasts as long as the page, and is in no link."""

from collections.abc import Callable

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words, locale
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.reading import Reading
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.live.visit.page import Page
from corta_el_plano.own_data.corrections import Corrections
from corta_el_plano.own_data.preview import Draft, Preview
from corta_el_plano.own_data.reading import Sheet
from corta_el_plano.own_data.reading.workbook import sheet_names
from corta_el_plano.own_data.table import Table
from corta_el_plano.own_data.uploads import unless_refused
from corta_el_plano.pages.tables.bench import new_rows
from corta_el_plano.pages.tables.model.state import TablesState
from corta_el_plano.plane.moves import Index as Size

say = Catalog(__name__)


class SecondFile:
    def __init__(self, page: Page[TablesState], table: Callable[[], Table]) -> None:
        self._page, self._table = page, table
        self.draft: Draft | None = None
        self.problem: Words = ""

    def actions(self) -> Actions:
        own = offer(self.receive, self.received, prefix="bench_")
        return own | Corrections(self, self.preview).actions("bench_")

    # As page.js sends it.

    def receive(self, size: Size, offset: Size, piece: bytes) -> None:
        self._page.visit.files.receive(min(size, new_rows.MOST_BYTES), offset, piece)

    def received(self, name: str, size: Size) -> None:
        if size > new_rows.MOST_BYTES:
            raise RefusalError(say("too-large"))
        content = self._page.visit.files.arrived(size)
        self.forget()
        self.draft = Draft(Blob(content), name[:80], reading=new_rows.first_reading(self._learnt))

    def forget(self) -> None:
        if self.draft:
            self._page.jobs.pool.forget(self.draft.blob)
        self.draft, self.problem = None, ""

    @property
    def _learnt(self) -> Reading:
        """How the table was read, if it comes from a file."""
        link = self._page.visit.link
        upload = link.upload if link.data == links.UPLOADED else None
        return (upload and upload.reading) or Reading()

    def sheets(self, blob: Blob) -> tuple[str, ...] | None:
        """None until they are known."""
        return self._page.jobs.result(Computation(_sheet_names, blob)) if blob.is_workbook else ()

    def preview(self, draft: Draft) -> Preview:
        """Of several sheets, none is read until one is chosen."""
        sheets = self.sheets(draft.blob)
        if sheets is None or (len(sheets) > 1 and draft.reading.sheet is None):
            return Preview(draft)
        return Preview.of(draft, self._read)

    def _read(self, draft: Draft) -> Sheet | None:
        given = self._table(), self._learnt, draft.blob, draft.marks, draft.reading
        task = Computation(locale.within, locale.current.get(), new_rows.read, *given)
        return unless_refused(self._page.jobs.result(task))


def _sheet_names(blob: Blob) -> tuple[str, ...]:
    return sheet_names(blob.content)
