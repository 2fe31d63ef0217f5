"""A school's list before it is accepted, with the reader's own preview and corrections."""

from dataclasses import replace
from typing import Any

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.link.reading import Reading
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.live.visit.page import Page
from corta_el_plano.own_data.corrections import Corrections, Position
from corta_el_plano.own_data.preview import Draft, Preview
from corta_el_plano.own_data.reading import Sheet
from corta_el_plano.own_data.uploads import unless_refused
from corta_el_plano.teaching.classroom.model.room import MOST_STUDENTS
from corta_el_plano.teaching.course.model import people, roster
from corta_el_plano.teaching.course.model.course import Course

say = Catalog(__name__)

LARGEST_LIST = 2_000_000


def _read(blob: Blob, reading: Reading) -> Sheet | RefusalError:
    try:
        sheet = roster.read_list(blob.content, reading)
    except RefusalError as refusal:
        return refusal
    is_too_long = sheet.rows > 2 * MOST_STUDENTS
    return RefusalError(say("too-long", limit=MOST_STUDENTS)) if is_too_long else sheet


class Importing:
    def __init__(self, page: Page[Any], course: Course) -> None:
        self._page, self._course = page, course
        self.draft: Draft | None = None
        self.problem: Words = ""
        # The teacher's choices, by the columns' names, since a correction may move them.
        self._names: dict[str, bool] = {}
        self._id: str | None = None

    def actions(self) -> Actions:
        own = offer(self.bring_list, self.paste_list, self.use_for_name, self.use_for_id)
        own |= offer(self.accept_list, self.discard_list)
        return own | offer(Corrections(self, self._preview).amend)

    def bring_list(self, name: str, content: bytes) -> None:
        if len(content) > LARGEST_LIST:
            raise RefusalError(say("too-large", megabytes=LARGEST_LIST // 10**6))
        self.discard_list()
        self.draft = Draft(Blob(content), name)

    def paste_list(self, text: str) -> None:
        self.bring_list("", text.encode(errors="replace"))

    def use_for_name(self, column: str, value: bool) -> None:
        self._names[column] = value

    def use_for_id(self, value: str) -> None:
        self._id = value

    def accept_list(self) -> None:
        if (found := self.context()).get("new") or found.get("ids"):
            people.add(self._course, found["new"])
            for number, id in found["ids"].items():
                self._course.change_student(number, id=id)
            if found["id"] and found["shown"].reading.header:
                self._course.change(id_title=found["id"])
            self.discard_list()

    def discard_list(self) -> None:
        if self.draft:
            self._page.jobs.pool.forget(self.draft.blob)
        self.draft, self.problem, self._names, self._id = None, "", {}, None

    def context(self) -> dict[str, Any]:
        if self.draft is None:
            return {"shown": None}
        shown = self._preview(self.draft)
        found: dict[str, Any] = {"shown": shown, "problem": self.problem or shown.problem}
        if sheet := shown.sheet:
            names, id = self._columns(sheet)
            found |= {"names": names, "id": "" if id is None else sheet.columns[id].name}
            found |= {"new": [], "ids": {}}
            found["people"] = listed = roster.people_in(sheet, names, id)
            try:
                if shown.is_fresh:
                    found["new"], found["ids"] = people.news_in(self._course, listed)
            except RefusalError as refusal:
                found["problem"] = refusal.words
        return found

    def _columns(self, sheet: Sheet) -> tuple[list[Position], Position | None]:
        titles, guessed = [each.name for each in sheet.columns], roster.name_columns(sheet)
        names = [at for at, title in enumerate(titles) if self._names.get(title, at in guessed)]
        if self._id is None:
            return names, roster.id_column(sheet, names)
        return names, titles.index(self._id) if self._id in titles else None

    def _preview(self, draft: Draft) -> Preview:
        def read(each: Draft) -> Sheet | None:
            task = Computation(_read, each.blob, each.reading)
            return unless_refused(self._page.jobs.result(task, each.blob.is_small))

        shown = Preview.of(draft, read)
        # Of the reader's remarks, only those on rows matter to a list.
        return replace(
            shown,
            remarks=tuple(
                each for each in shown.remarks if "column" not in getattr(each, "values", ())
            ),
        )
