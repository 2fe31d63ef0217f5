"""A page that works on the data chosen under «Datos»: shipped, drawn or uploaded."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import param
from msgspec.structs import replace

from app.common import texts as common
from app.common.errors import RefusalError
from app.live import link as links
from app.live.link import DRAWN, UPLOADED, Link, Upload
from app.live.page import Page, State, action
from app.own_data import saved, texts, uploads
from app.own_data.drawing import Drawing
from app.own_data.reading import (
    MOST_BYTES,
    AmbiguousNumbersError,
    Choice,
    Marks,
    Sheet,
    default_choice,
)
from app.own_data.uploads import Blob, Understood, Uploads
from app.plane import export_texts
from app.plane.moves import Index


@dataclass
class Draft:
    """A file in the preview. Nothing on the page changes until it is accepted."""

    blob: Blob
    name: str
    marks: Marks | None = None
    choice: Choice | None = None
    sheet: Sheet | None = None
    remarks: tuple[str, ...] = ()
    problem: str = ""
    ambiguous: bool = False
    ready: Upload | None = None


class DataPage(Page[State]):
    needs_axes: ClassVar[bool] = True

    def __init__(self, link: Link) -> None:
        self.draft: Draft | None = None
        self.data_problem = ""
        self.awaiting_file = False
        self._uploads: Uploads | None = None
        super().__init__(link)

    @property
    def uploads(self) -> Uploads:
        self._uploads = self._uploads or Uploads(self.jobs)
        return self._uploads

    @property
    def offers_data(self) -> bool:
        return True

    def use(self, own: Any | None, link: Link) -> None:
        """Jobs on `own`; without it, on the shipped data that the link names, or the example."""
        raise NotImplementedError

    @staticmethod
    def from_sheet(sheet: Sheet, choice: Choice, key: str) -> Understood[Any]:
        raise NotImplementedError

    def from_drawing(self, drawing: Drawing) -> Any:
        raise NotImplementedError

    def load_data(self, link: Link) -> None:
        own, awaiting = None, False
        try:
            if link.data == DRAWN:
                own = self.from_drawing(link.drawing)
            elif link.data == UPLOADED and link.upload:
                understood = self.uploads.convert(link.upload, self.from_sheet)
                own = understood[0] if understood else None
                awaiting = understood is None
        except RefusalError as refusal:
            self.alert = texts.not_for_this_page(str(refusal))
        self.use(own, link)
        self.awaiting_file = awaiting

    def prepare(self) -> None:
        upload = self._link.upload
        self.uploads.keep_only(
            [upload.digest if upload else "", self.draft.blob.digest if self.draft else ""]
        )
        if self.awaiting_file:
            link = self.link
            with param.parameterized.discard_events(self):  # this render will show it
                try:
                    self.open(link)
                except RefusalError as refusal:
                    self.open(replace(link, sections={}))
                    self.alert = str(refusal)
        if self.awaiting_file and upload and not self.uploads.blob_of(upload):
            self.outbox["wanted"] = upload.digest
        if upload and upload.content is not None:
            self.outbox["to_keep"] = {"digest": upload.digest, "content": upload.content}
        if self.draft:
            self._understand(self.draft)

    def recover(self, link: Link) -> None:
        self.draft = None
        super().recover(link)

    def close(self) -> None:
        super().close()
        self.uploads.close()

    def switch(self, link: Link) -> None:
        before = self.link
        self.alert = ""
        try:
            self.open(link)
        except RefusalError:
            self.open(before)
            raise

    @action
    def choose_points(self, key: str) -> None:
        """An empty key is the lesson's example. It is stored, since no link at all means the
        file that the server offers."""
        self.switch(replace(self.link, data=key))

    # A file comes in pieces, so that none holds the server or the connection for long.

    @action
    def receive(self, offset: Index, piece: bytes) -> None:
        self.uploads.receive(offset, piece)

    @action
    def received(self, purpose: Literal["table", "kept", "work"], name: str, size: Index) -> None:
        self.data_problem = ""
        try:
            if size > (uploads.MOST_SAVED_BYTES if purpose == "work" else MOST_BYTES):
                raise RefusalError(texts.too_large(MOST_BYTES // 2**20))
            content = self.uploads.arrived(size)
            if purpose == "work":
                self._open_saved(content)
            elif purpose == "table":
                self.draft = Draft(self.uploads.add(content), name or texts.PASTED)
            elif self.uploads.add(content).digest != getattr(self._link.upload, "digest", None):
                self.not_kept()
        except RefusalError as refusal:
            self.data_problem = str(refusal)

    @action
    def now_kept(self) -> None:
        """The browser has taken the file out of a shared link, which leaves room for work."""
        if upload := self._link.upload:
            self.uploads.blob_of(upload)
            self._link = replace(self._link, upload=replace(upload, content=None))

    @action
    def not_kept(self) -> None:
        """The browser does not have the file that the link names."""
        self.switch(replace(self.link, data=None, upload=None))
        self.alert = texts.NOT_KEPT

    # The preview.

    @action
    def review(self, source: Literal["offered", "own"]) -> None:
        offer = uploads.offered()
        upload = offer.upload if offer and source == "offered" else self._link.upload
        if upload and (blob := self.uploads.blob_of(upload)):
            self.draft = Draft(blob, upload.name, upload.marks, Choice(*upload.columns))

    @action
    def answer_marks(self, marks: Marks) -> None:
        if self.draft:
            self.draft = Draft(self.draft.blob, self.draft.name, marks)

    @action
    def pick_column(self, role: Literal["label", "x", "y"], value: Index) -> None:
        if self.draft and self.draft.choice:
            self.draft.choice = replace(self.draft.choice, **{role: value})

    @action
    def accept_draft(self) -> None:
        if self.draft and self.draft.ready:
            upload, self.draft = self.draft.ready, None
            self._link = replace(self.link, upload=upload)
            self.choose_points(UPLOADED)

    @action
    def discard_draft(self) -> None:
        self.draft = None

    def _understand(self, draft: Draft) -> None:
        draft.problem, draft.ambiguous, draft.ready, draft.remarks = "", False, None, ()
        try:
            draft.sheet = self.uploads.sheet(draft.blob, draft.marks)
            if draft.sheet is None:
                return
            draft.choice = draft.choice or default_choice(draft.sheet)
            draft.remarks = draft.sheet.remarks
            upload = uploads.describe(draft.blob, draft.name, draft.marks, draft.choice)
            if understood := self.uploads.convert(upload, self.from_sheet):
                draft.ready, draft.remarks = upload, draft.remarks + understood[1]
        except RefusalError as refusal:
            draft.problem = str(refusal)
            draft.ambiguous = isinstance(refusal, AmbiguousNumbersError)

    # The whole work, as a link or as a file.

    def shareable(self) -> Link | None:
        link = self._for_others()
        if link.upload is None:
            return link
        blob, offer = self.uploads.blob_of(link.upload), uploads.offered()
        if offer and blob is offer.blob:
            return link
        if blob is None or not links.might_hold(blob.content):
            return None
        whole = replace(link, upload=replace(link.upload, content=blob.content))
        return whole if len(links.encode(whole)) <= links.LONGEST else None

    @action
    def save_work(self) -> None:
        link = self._for_others()
        blob = self.uploads.blob_of(link.upload) if link.upload else None
        if link.upload and blob is None:
            raise RefusalError(texts.STILL_OPENING)
        self.send_file(export_texts.FILE_NAMES["work"], saved.write(self.slug, link, blob))

    def _for_others(self) -> Link:
        """A file that is not in use is nobody else's business."""
        link = self.link.trimmed()
        return link if link.data == UPLOADED else replace(link, upload=None)

    def _open_saved(self, content: bytes) -> None:
        page, link, blob = saved.read(content)
        if not page.isidentifier():
            raise RefusalError(common.UNKNOWN_PAGE)
        address = links.address(page, links.encode(link))
        self.outbox["opened"] = {"address": address, "digest": blob and blob.digest}
