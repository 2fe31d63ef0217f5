"""What the preview's controls do."""

from collections.abc import Callable
from typing import Annotated, Any, Protocol

from msgspec import Meta
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.reading import RowOption
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.own_data.preview import ColumnOption, Draft, Preview, Role
from corta_el_plano.own_data.reading import MOST_COLUMNS, Marks
from corta_el_plano.own_data.reading.cells import as_label

say = Catalog(__name__)

Position = Annotated[int, Meta(ge=0, lt=MOST_COLUMNS)]
Word = Annotated[str, Meta(max_length=200)]


class _Holder(Protocol):
    draft: Any
    problem: Any


class Corrections:
    def __init__(self, holder: _Holder, show: Callable[[Draft], Preview]) -> None:
        self._holder, self._show = holder, show

    def actions(self, prefix: str = "") -> Actions:
        return offer(
            *(self.answer_marks, self.pick_column, self.predict_number, self.amend),
            *(self.show_column, self.amend_column, self.mark_gap, self.add_gap),
            prefix=prefix,
        )

    def _draft(self) -> Draft | None:
        """With the sheet that is on show. A new connection has none."""
        draft: Draft | None = self._holder.draft
        if draft is None:
            return None
        self._holder.problem = ""
        shown = self._show(draft)
        return replace(shown.draft, last=shown.sheet or shown.draft.last)

    def answer_marks(self, marks: Marks) -> None:
        if draft := self._draft():
            self._holder.draft = replace(draft, marks=marks)

    def pick_column(self, role: Role, value: Position) -> None:
        if (draft := self._draft()) and draft.last:
            self._holder.draft = draft.picking(draft.last, role, value)

    def predict_number(self, value: bool) -> None:
        if draft := self._draft():
            self._holder.draft = replace(draft, as_number=value)

    def amend(self, name: RowOption, value: str | bool | int) -> None:
        """An emptied field goes back to the reader's guess."""
        if draft := self._draft():
            try:
                self._holder.draft = draft.amended(name, None if value == "" else value)
            except RefusalError:  # a notice would be behind the dialog
                self._holder.problem = say("not-a-count")

    def show_column(self, value: Position) -> None:
        if draft := self._draft():
            self._holder.draft = replace(draft, column=value)

    def amend_column(self, name: ColumnOption, value: str | bool) -> None:
        if draft := self._draft():
            self._holder.draft = draft.with_column(name, value)

    def mark_gap(self, word: Word, value: bool) -> None:
        if (draft := self._draft()) and draft.last:
            gaps = draft.reading.column(draft.column).gaps
            if gaps is None:
                gaps = draft.last.reading.column(draft.column).gaps or ()
            others = [gap for gap in gaps if gap != word]
            self._holder.draft = draft.with_column("gaps", [*others, word] if value else others)

    def add_gap(self, value: Word) -> None:
        if word := as_label(value):
            self.mark_gap(word, True)
