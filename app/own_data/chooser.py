"""«Datos»: the part that gives a page its data, whether shipped, drawn or uploaded."""

from collections.abc import Callable
from typing import Any, Generic, Literal

import param
from msgspec.structs import replace

from app.common import texts as common
from app.common.errors import RefusalError
from app.live import link as links
from app.live.actions import Actions, offer
from app.live.files import Blob
from app.live.link import DRAWN, UPLOADED, Link, Upload
from app.live.page import Page, PageData
from app.live.view import Download, View
from app.own_data import saved, texts, uploads
from app.own_data.preview import Draft, preview
from app.own_data.reading import MOST_BYTES, Choice, Marks
from app.own_data.sources import Data, Source
from app.plane.export_texts import FILE_NAMES, TILES
from app.plane.moves import Index
from app.plane.points import PointSet

Purpose = Literal["table", "kept", "work"]


class DataChooser(PageData, Generic[Data]):
    draft = param.ClassSelector(class_=Draft, doc="The file in the preview.")
    problem = param.String(doc="Why the last file was refused.")

    def __init__(
        self,
        page: Page[Any],
        source: Source[Data],
        on_chosen: Callable[[bool], None] = lambda _changed: None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._page, self._visit, self._on_chosen = page, page.visit, on_chosen
        self._source: Source[Data] = source
        self.current: Data

    def actions(self) -> Actions:
        return offer(
            *(self.choose_points, self.use_upload, self.save_work),
            *(self.receive, self.received, self.now_kept, self.not_kept),
            *(self.review, self.answer_marks, self.pick_column, self.discard_draft),
        )

    def load(self, link: Link) -> None:
        own: Data | None = None
        awaiting = False
        try:
            if link.data == DRAWN:
                own = self._source.from_drawing(link.drawing)
            elif link.data == UPLOADED and link.upload:
                own = self._read(link.upload)
                awaiting = own is None
        except RefusalError as refusal:
            self._visit.alert = texts.not_for_this_page(str(refusal))
        chosen = "" if link.data in (None, DRAWN, UPLOADED) else link.data or ""
        self.current = own or self._source.shipped(chosen)
        self.param.update(key=self.current.key, awaiting=awaiting, is_shipped=own is None)

    def catch_up(self) -> None:
        link = self._visit.link
        in_use = [link.upload and link.upload.digest, self.draft and self.draft.blob.digest]
        self._visit.files.keep_only([digest for digest in in_use if digest])
        if self.awaiting:
            try:
                self._page.open(link)
            except RefusalError as refusal:
                self._page.open(replace(link, sections={}))
                self._visit.alert = str(refusal)

    def view(self) -> View:
        link, source = self._visit.link, self._source
        data: dict[str, object] = {"upload_refused": bool(self.problem)}
        if upload := link.upload:
            if upload.content is not None:
                data["to_keep"] = {"digest": upload.digest, "content": upload.content}
            if self.awaiting and self._blob_of(upload):
                self._ask_for(upload)
            elif self.awaiting:
                data["wanted"] = upload.digest
        context = {
            "dialog": "own_data/dialog.html",
            "link": link,
            "source": source,
            "current": self.current,
            "problem": self.problem,
            "data_remark": self._remark(),
            "offer": uploads.offered(),
            "limits": {"table": MOST_BYTES, "work": uploads.MOST_SAVED_BYTES},
            "draft": self.draft and preview(self.draft, source.from_sheet, self._visit.jobs),
        }
        return View(context, data=data, downloads=[Download(*TILES["work"], "save_work")])

    def _remark(self) -> str:
        if self.awaiting:
            return self.problem or texts.OPENING
        points = self.current
        if isinstance(points, PointSet) and points.sampled_from:
            return texts.sampled(len(points.y) + len(points.y_new), points.sampled_from)
        return ""

    def switch(self, link: Link) -> None:
        before, self._visit.alert = self._visit.link, ""
        try:
            self._page.open(link)
        except RefusalError:
            self._page.open(before)
            raise

    def choose_points(self, key: str) -> None:
        """An empty key is the page's example. It is stored, since no link at all means the
        file that the server offers."""
        self._choose(replace(self._visit.link, data=key))

    def use_upload(self, upload: Upload) -> None:
        """It names the file in full, so that it holds on a new connection with no preview."""
        self._choose(replace(self._visit.link, data=UPLOADED, upload=replace(upload, content=None)))
        self.draft = None

    def _choose(self, link: Link) -> None:
        before = self.key
        self.switch(link)
        self._on_chosen(self.key != before)

    def _read(self, upload: Upload) -> Data | None:
        blob, jobs = self._blob_of(upload), self._visit.jobs
        understood = blob and uploads.convert(jobs, blob, upload, self._source.from_sheet)
        return understood[0] if understood else None

    def _ask_for(self, upload: Upload) -> None:
        """Work goes on only while a view asks for it. `catch_up` takes the outcome."""
        try:
            self._read(upload)
        except RefusalError:
            self._visit.refresh()

    def _blob_of(self, upload: Upload) -> Blob | None:
        return uploads.blob_of(self._visit.files, upload)

    # Files, as static/files.js sends them.

    def receive(self, size: Index, offset: Index, piece: bytes) -> None:
        self.problem = ""
        try:
            self._visit.files.receive(min(size, uploads.MOST_SAVED_BYTES), offset, piece)
        except RefusalError as refusal:
            self.problem = str(refusal)

    def received(self, purpose: Purpose, name: str, size: Index) -> None:
        self.problem, files = "", self._visit.files
        try:
            if size > (uploads.MOST_SAVED_BYTES if purpose == "work" else MOST_BYTES):
                raise RefusalError(texts.too_large(MOST_BYTES // 2**20))
            content = files.arrived(size)
            if purpose == "work":
                self._open_saved(content)
            elif purpose == "table":
                self.draft = Draft(files.add(content), name or texts.PASTED)
            elif files.add(content).digest != getattr(self._visit.link.upload, "digest", None):
                self.not_kept()
        except RefusalError as refusal:
            self.problem = str(refusal)

    def now_kept(self) -> None:
        """The browser has taken the file out of a shared link, which leaves room for work."""
        link = self._visit.link
        if link.upload:
            self._blob_of(link.upload)
            self._visit.link = replace(link, upload=replace(link.upload, content=None))

    def not_kept(self) -> None:
        """The browser does not have the file that the link names."""
        self.switch(replace(self._visit.link, data=None, upload=None))
        self._visit.alert = texts.NOT_KEPT

    # The preview.

    def review(self, source: Literal["offered", "own"]) -> None:
        offered = uploads.offered()
        upload = offered.upload if offered and source == "offered" else self._visit.link.upload
        if upload and (blob := self._blob_of(upload)):
            self.draft = Draft(blob, upload.name, upload.marks, Choice(*upload.columns))

    def answer_marks(self, marks: Marks) -> None:
        if self.draft:
            self.draft = Draft(self.draft.blob, self.draft.name, marks)

    def pick_column(self, role: Literal["label", "x", "y"], value: Index) -> None:
        shown = self.draft and preview(self.draft, self._source.from_sheet, self._visit.jobs)
        if self.draft and shown and shown.choice:
            self.draft = replace(self.draft, choice=replace(shown.choice, **{role: value}))

    def discard_draft(self) -> None:
        self.draft = None

    # The whole work, as a link or as a file.

    def shareable(self) -> Link | None:
        link = self._visit.link.for_others()
        if link.upload is None:
            return link
        blob, offered = self._blob_of(link.upload), uploads.offered()
        if offered and blob is offered.blob:
            return link
        if blob is None or not links.might_hold(blob.content):
            return None
        whole = replace(link, upload=replace(link.upload, content=blob.content))
        return whole if len(links.encode(whole)) <= links.LONGEST else None

    def save_work(self) -> None:
        link = self._visit.link.for_others()
        blob = self._blob_of(link.upload) if link.upload else None
        if link.upload and blob is None:
            raise RefusalError(texts.STILL_OPENING)
        self._visit.send_file(FILE_NAMES["work"], saved.write(self._page.slug, link, blob))

    def _open_saved(self, content: bytes) -> None:
        page, link, blob = saved.read(content)
        if not page.isidentifier():
            raise RefusalError(common.UNKNOWN_PAGE)
        address = links.address(page, links.encode(link))
        self._visit.outbox["opened"] = {"address": address, "digest": blob and blob.digest}
