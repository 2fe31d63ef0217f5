"""«Datos»: the part that gives a page its data, whether shipped, drawn or uploaded."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Generic, Literal

import param
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import DRAWN, UPLOADED, SavedWork, Upload
from corta_el_plano.live.link.reading import FIRST_RELEASE
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.application import UNKNOWN_PAGE
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.live.visit.page import Page, PageData, Shared
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data import saved, sharing, uploads
from corta_el_plano.own_data.corrections import Corrections
from corta_el_plano.own_data.preview import Draft, preview
from corta_el_plano.own_data.reading import MOST_BYTES, Sheet
from corta_el_plano.own_data.sources import Data, Source
from corta_el_plano.plane.downloads import SAVE_WORK
from corta_el_plano.plane.moves import Index
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

Purpose = Literal["table", "kept", "work"]

_MOST_IDLE_BYTES = 200_000  # a larger file that is not in use is left to the browser


class DataChooser(PageData, Generic[Data]):
    draft = param.ClassSelector(class_=Draft, doc="The file in the preview.")
    problem: Words = param.Parameter("", doc="Why the last file was refused.")  # type: ignore[assignment]
    saving = param.ClassSelector(class_=tuple, doc="The ticked files, until the work is saved.")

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
        own = offer(
            *(self.choose_points, self.use_upload, self.use_kept, self.save_work),
            *(self.receive, self.received, self.now_kept, self.not_kept, self.forget_files),
            *(self.review, self.discard_draft),
        )
        show = partial(preview, source=self._source, jobs=self._visit.jobs)
        return own | Corrections(self, show).actions()

    def load(self, link: SavedWork) -> None:
        own: Data | None = self._visit.given_data
        awaiting = False
        try:
            if link.data == DRAWN:
                own = self._source.from_drawing(link.drawing)
            elif link.in_use:
                own = self._read(link.in_use)
                awaiting = own is None
        except RefusalError as refusal:
            self._visit.alert = sentences(refusal.words, say("example-meanwhile"))
        chosen = "" if link.data in (None, DRAWN, UPLOADED) else link.data or ""
        self.current = own or self._source.shipped(chosen)
        self.param.update(key=self.current.key, awaiting=awaiting, is_shipped=own is None)

    def catch_up(self) -> None:
        link = self._visit.link
        files = self._visit.files
        idle = (files.get(each.digest) for each in link.others)
        in_use = [link.upload and link.upload.digest, self.draft and self.draft.blob.digest]
        in_use += [blob.digest for blob in idle if blob and len(blob.content) <= _MOST_IDLE_BYTES]
        files.keep_only([digest for digest in in_use if digest])
        for upload in link.uploads:
            with suppress(RefusalError):
                if upload.reading is None and (sheet := self._sheet_of(upload)):
                    link = link.migrated(upload, sheet.reading)
        if self.awaiting or link is not self._visit.link:
            try:
                self._page.open(link)
            except RefusalError as refusal:
                self._page.open(replace(link, sections={}))
                self._visit.alert = refusal.words
        if self.saving is not None:
            self._save_if_ready()

    def view(self) -> View:
        link, source = self._visit.link, self._source
        data: dict[str, object] = {"upload_refused": bool(self.problem)}
        if upload := link.upload:
            # An embed may have no storage, so its file stays in its link.
            if upload.content is not None and not self._visit.embed:
                data["to_keep"] = {"digest": upload.digest, "content": upload.content}
            if self.awaiting and self._blob_of(upload):
                self._ask_for(upload)
            elif self.awaiting:
                data["wanted"] = upload.digest
        if self.saving is not None:
            data["saving"] = True
            with suppress(RefusalError):
                self._to_save()  # work goes on only while a view asks for it
        context = {
            "dialog": "own_data/dialog.html",
            "link": link,
            "source": source,
            "current": self.current,
            "problem": self.problem,
            "data_remark": self._remark(),
            "offer": uploads.offered(),
            "limits": {"table": MOST_BYTES, "work": uploads.MOST_SAVED_BYTES},
            "shown": self.draft and preview(self.draft, source, self._visit.jobs),
        }
        return View(context, data=data, downloads=[SAVE_WORK])

    def _remark(self) -> Words:
        if self.awaiting:
            return self.problem or say("opening")
        points = self.current
        if isinstance(points, PointSet) and points.sampled_from:
            shown = len(points.y) + len(points.y_new)
            return say("sampled", shown=shown, rows=points.sampled_from)
        return ""

    def switch(self, link: SavedWork) -> None:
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
        before = self._visit.link
        self._choose(before.using(replace(upload, content=None)))
        self.draft = None
        if len(before.uploads) == links.MOST_UPLOADS and not self._kept(before.others[-1].digest):
            dropped = before.others[-1].name
            self._visit.alert = say("too-many-files", most=links.MOST_UPLOADS, dropped=dropped)

    def use_kept(self, digest: str) -> None:
        if upload := self._kept(digest):
            self._choose(self._visit.link.using(upload))

    def _kept(self, digest: str) -> Upload | None:
        return next((each for each in self._visit.link.uploads if each.digest == digest), None)

    def _choose(self, link: SavedWork) -> None:
        before, self.problem = self.key, ""
        self.switch(link)
        self._on_chosen(self.key != before)

    def _sheet_of(self, upload: Upload) -> Sheet | None:
        blob, reading = self._blob_of(upload), upload.reading or FIRST_RELEASE
        return uploads.sheet(self._visit.jobs, blob, upload.marks, reading) if blob else None

    def _read(self, upload: Upload) -> Data | None:
        if (sheet := self._sheet_of(upload)) is None:
            return None
        jobs, source = self._visit.jobs, self._source
        understood = uploads.convert(jobs, sheet, upload, source.from_sheet, source.needs_axes)
        return understood[0] if understood else None

    def _ask_for(self, upload: Upload) -> None:
        """Work goes on only while a view asks for it. `catch_up` takes the outcome."""
        try:
            self._read(upload)
        except RefusalError:
            self._visit.refresh()

    def _blob_of(self, upload: Upload) -> Blob | None:
        return uploads.blob_of(self._visit.files, upload)

    # Files, as own_data/files.js sends them.

    def receive(self, size: Index, offset: Index, piece: bytes) -> None:
        self.problem = ""
        try:
            self._visit.files.receive(min(size, uploads.MOST_SAVED_BYTES), offset, piece)
        except RefusalError as refusal:
            self.problem = refusal.words

    def received(self, purpose: Purpose, name: str, size: Index) -> None:
        self.problem, files = "", self._visit.files
        try:
            if size > (uploads.MOST_SAVED_BYTES if purpose == "work" else MOST_BYTES):
                raise RefusalError(say("too-large", megabytes=MOST_BYTES >> 20))
            content = files.arrived(size)
            if purpose == "work":
                self._open_saved(content)
            elif purpose == "table":
                if not name and not content.strip():
                    raise RefusalError(say("nothing-pasted"))
                self.draft = self._draft_of(files.add(content), name or str(say("pasted-name")))
            elif files.add(content).digest != getattr(self._visit.link.upload, "digest", None):
                self.not_kept()
        except RefusalError as refusal:
            self.problem = refusal.words

    def _draft_of(self, blob: Blob, name: str) -> Draft:
        """A file that is brought again keeps its corrections, and so its work."""
        if kept := self._kept(blob.digest):
            return Draft.of(blob, kept)
        taken: set[str] = {each.name for each in self._visit.link.uploads}
        names = (name[:80], *(f"{name[:70]} ({n})" for n in range(2, len(taken) + 2)))
        return Draft(blob, next(each for each in names if each not in taken))

    def now_kept(self) -> None:
        """The browser has taken the file out of a shared link, which leaves room for work."""
        link = self._visit.link
        if link.upload:
            self._blob_of(link.upload)
            self._visit.link = replace(link, upload=replace(link.upload, content=None))

    def not_kept(self) -> None:
        """The browser does not have the file that the link names. It may yet be uploaded."""
        self.switch(replace(self._visit.link, data=None))
        self._visit.alert = say("not-kept")

    def forget_files(self) -> None:
        link = self._visit.link.without_files()
        self._choose(replace(link, data="") if link.data == UPLOADED else link)

    # The preview.

    def review(self, source: Literal["offered", "own"]) -> None:
        self.problem, offered, upload = "", uploads.offered(), self._visit.link.upload
        if offered and source == "offered":
            upload = self._kept(offered.upload.digest) or offered.upload
        if upload and (blob := self._blob_of(upload)):
            self.draft = Draft.of(blob, upload)

    def discard_draft(self) -> None:
        self.draft, self.problem = None, ""

    # The whole work, as a link or as a file.

    def shareable(self) -> Shared:
        link = self._visit.link
        as_link = sharing.as_link(link, self._sheet_in_use(), self.key)
        return replace(as_link, extras=sharing.extras(link))

    def frozen(self, link: SavedWork) -> SavedWork:
        whole = sharing.as_link(link, self._sheet_in_use(), self.key, for_task=True)
        if whole.link is None:
            raise RefusalError(whole.about)
        return whole.link

    def save_work(self, whole: tuple[str, ...] = ()) -> None:
        """`whole` has the digests of the files that were ticked."""
        self.saving = whole

    def _to_save(self) -> tuple[SavedWork, Blob | None] | None:
        visit = self._visit
        return sharing.to_save(visit.jobs, visit.link, self._sheet_in_use(), self.saving or ())

    def _save_if_ready(self) -> None:
        try:
            if (ready := self._to_save()) is None:
                return
            saved.send(self._visit, self._page.slug, *ready)
        except RefusalError as refusal:  # a notice would be behind the dialog
            self._visit.outbox["unsaved"] = refusal.words
        self.saving = None

    def _sheet_in_use(self) -> Sheet | None:
        upload = self._visit.link.in_use
        with suppress(RefusalError):
            return self._sheet_of(upload) if upload and upload.reading else None
        return None

    def _open_saved(self, content: bytes) -> None:
        page, link, blob = saved.read(content)
        if not page.isidentifier():
            raise RefusalError(UNKNOWN_PAGE)
        address = links.address(page, links.encode(link))
        self._visit.outbox["opened"] = {"address": address, "digest": blob and blob.digest}
