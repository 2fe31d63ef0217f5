"""A file before it is accepted: what the visitor has settled, and how it reads that way."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import msgspec
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Words
from corta_el_plano.live.jobs.jobs import Jobs
from corta_el_plano.live.link.link import Upload
from corta_el_plano.live.link.reading import FIRST_RELEASE, ColumnReading, Reading, RowOption, over
from corta_el_plano.live.visit.actions import checked
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.own_data import uploads
from corta_el_plano.own_data.reading import (
    AmbiguousNumbersError,
    Choice,
    Marks,
    Sheet,
    SheetColumn,
    default_choice,
)
from corta_el_plano.own_data.reading.cells import parse_number
from corta_el_plano.own_data.reading.encodings import ENCODINGS
from corta_el_plano.own_data.reading.limits import MOST_PLANE_CLASSES
from corta_el_plano.own_data.sources import Source

Role = Literal["label", "x", "y", "target"]
ColumnOption = Literal["kind", "merge", "thousands", "used", "gaps"]

# Each of these was guessed from those before it, so it is guessed again when they change.
_GUESSED = ("form", "separator", "quote", "start", "header", "row_names", "skip", "end")


class Draft(msgspec.Struct, frozen=True):
    blob: Blob
    name: str
    marks: Marks | None = None
    reading: Reading = Reading()
    # None leaves these to the reader.
    choice: Choice | None = None
    target: int | None = None
    as_number: bool | None = None
    column: int = 0  # whose choices are on show
    last: Sheet | None = None  # stays on show until the file has been read again
    is_stored: bool = False  # its reading then holds the reader's guesses among the corrections
    rows_changed: bool = False  # by a row option, and columns' positions are still those of `last`
    absent: tuple[tuple[str, ColumnReading], ...] = ()  # corrections of columns not on show

    @classmethod
    def of(cls, blob: Blob, upload: Upload) -> "Draft":
        reading, choice = upload.reading or FIRST_RELEASE, Choice(*upload.columns)
        columns = choice, upload.table_target, upload.as_number
        return cls(blob, upload.name, upload.marks, reading, *columns, is_stored=True)

    def columns_in(self, sheet: Sheet) -> tuple[Choice, int]:
        """The plane's columns and the target of «Tablas». Each follows the other until set."""
        classes = [2 <= each.distinct <= MOST_PLANE_CLASSES for each in sheet.columns]
        fits = self.target is not None and any(classes[self.target : self.target + 1])
        choice = self.choice or default_choice(sheet, self.target if fits else None)
        return choice, choice.label if self.target is None else self.target

    def picking(self, sheet: Sheet, role: Role, position: int) -> "Draft":
        if role == "target":
            return replace(self, target=position, as_number=None)
        choice, _ = self.columns_in(sheet)
        if role == "label" and position in (choice.x, choice.y):
            choice = default_choice(sheet, position)
        elif position == {"x": choice.y, "y": choice.x}.get(role):
            choice = Choice(choice.label, choice.y, choice.x)
        return replace(self, choice=replace(choice, **{role: position}))

    def amended(self, option: RowOption, value: object) -> "Draft":
        again: tuple[str, ...] = ()
        if option in _GUESSED:
            again = _GUESSED[_GUESSED.index(option) + 1 :]
        elif option in ("sheet", "hidden", "merged"):
            again = _GUESSED
        elif option == "trim":
            again = ("end",)
        fields = msgspec.to_builtins(self.reading) | dict.fromkeys(again) | {option: value}
        reading = replace(checked(fields, Reading), first_release_rows=False, rules_version=2)
        return replace(self, reading=reading, rows_changed=True)

    def following_columns(self, read: Callable[["Draft"], Sheet | None]) -> "Draft | None":
        """After a row option, each correction follows its column. None while `read` is at work."""
        before = self.last
        is_chosen = self.reading.columns or self.absent or self.choice or self.target is not None
        if not (self.rows_changed and is_chosen and before):
            return replace(self, rows_changed=False)

        def guessed(reading: Reading) -> Sheet | None:
            marks = self.marks or "decimal"  # a question may have its answer among the corrections
            return read(replace(self, marks=marks, reading=replace(reading, columns=())))

        now, then = guessed(self.reading), guessed(before.reading) if self.is_stored else before
        if now is None or then is None:
            return None
        corrections = [
            _unless_guessed(asked, then.reading.column(at), column) if self.is_stored else asked
            for at, (asked, column) in enumerate(
                zip(self.reading.columns, before.columns, strict=False)
            )
        ]
        places, absent = _places(before, now), dict(self.absent)
        columns = [absent.pop(column.name, ColumnReading()) for column in now.columns]
        for at, correction in enumerate(corrections):
            if at in places:
                columns[places[at]] = over(columns[places[at]], correction)
            elif correction != ColumnReading():
                absent[before.columns[at].name] = correction
        choice = self.choice
        if choice and places.keys() >= {choice.label, choice.x, choice.y}:
            choice = Choice(places[choice.label], places[choice.x], places[choice.y])
        else:
            choice = None
        target = None if self.target is None else places.get(self.target)
        is_corrected = any(each != ColumnReading() for each in columns)
        return Draft(
            self.blob,
            self.name,
            self.marks,
            reading=replace(self.reading, columns=tuple(columns) if is_corrected else ()),
            choice=choice,
            target=target,
            as_number=None if target is None else self.as_number,
            column=places.get(self.column, 0),
            last=now,
            absent=tuple(absent.items()),
        )

    def with_column(self, option: ColumnOption, value: object) -> "Draft":
        columns = [self.reading.column(at) for at in range(self.column + 1)]
        kept = ColumnReading() if option == "kind" else columns[-1]
        fields = msgspec.structs.asdict(kept) | {option: value}
        columns[-1] = checked(list(fields.values()), ColumnReading)
        columns += self.reading.columns[len(columns) :]
        return replace(self, reading=replace(self.reading, columns=tuple(columns)))


def _unless_guessed(
    asked: ColumnReading, guess: ColumnReading, column: SheetColumn
) -> ColumnReading:
    """What the user chose, as far as it can be told from what the reader would."""
    fields = msgspec.structs.asdict(asked).items()
    own = {name: value for name, value in fields if value != getattr(guess, name)}
    own["thousands"] = asked.thousands if column.doubts else None
    return ColumnReading(**own)


def _places(before: Sheet, now: Sheet) -> dict[int, int]:
    """Where each column is now. Another header or encoding renames the columns but moves none."""
    named = {column.name: at for at, column in enumerate(now.columns)}
    places = {at: named[c.name] for at, c in enumerate(before.columns) if c.name in named}
    is_alike = len(before.columns) == len(now.columns) and before.reading.sheet == now.reading.sheet
    if is_alike and all(at == place for at, place in places.items()):
        return {at: at for at in range(len(now.columns))}
    return places


@dataclass
class Preview:
    ENCODINGS: ClassVar = ENCODINGS

    draft: Draft
    sheet: Sheet | None = None
    choice: Choice | None = None
    target: int = 0
    as_number: bool = False
    remarks: tuple[Words, ...] = ()
    problem: Words = ""
    ambiguous: bool = False
    upload: object = None  # what accepting it sends, once it has been read
    is_usable: bool = False  # on this page
    is_fresh: bool = False  # the sheet is the draft's, and not the last one

    @classmethod
    def of(cls, draft: Draft, read: Callable[[Draft], Sheet | None]) -> "Preview":
        try:
            moved = draft.following_columns(read)
            draft = moved or draft
            fresh = moved and read(moved)
        except RefusalError as refusal:
            asks = isinstance(refusal, AmbiguousNumbersError)
            return cls(draft, problem=refusal.words, ambiguous=asks)
        sheet = fresh or draft.last
        return cls(draft, sheet, remarks=sheet.remarks if sheet else (), is_fresh=bool(fresh))

    @property
    def reading(self) -> Reading:
        """While the file is read again, the controls show what has been asked for."""
        asked = self.draft.reading
        if self.sheet is None or self.is_fresh:
            return self.sheet.reading if self.sheet else asked
        last = self.sheet.reading
        columns = tuple(over(each, asked.column(at)) for at, each in enumerate(last.columns))
        return replace(over(last, asked), columns=columns)

    @property
    def has_numbers_as_text(self) -> bool:
        """As grades do, when many are «NP»."""
        columns = self.sheet.columns if self.sheet else ()
        words = (each.labels[:20] for each in columns if each.labels and not each.can_be_class)
        return any(2 * sum(bool(parse_number(word)) for word in some) > len(some) for some in words)

    @property
    def is_for_tables(self) -> bool:
        """Whether «Tablas» may take what this page refuses."""
        columns = self.sheet.columns[self.target : self.target + 1] if self.sheet else ()
        return any(c.can_be_class or (c.is_numeric and c.distinct > 1) for c in columns)


def preview(draft: Draft, source: Source[Any], jobs: Jobs) -> Preview:
    shown = Preview.of(draft, lambda each: uploads.sheet(jobs, each.blob, each.marks, each.reading))
    draft, sheet = shown.draft, shown.sheet
    if sheet is None:
        return shown
    shown.choice, shown.target = draft.columns_in(sheet)
    if not shown.is_fresh:
        return shown
    upload = uploads.describe(
        draft.blob, draft.name, sheet, shown.choice, shown.target, draft.as_number
    )
    shown.as_number, shown.upload = upload.as_number, msgspec.to_builtins(upload)
    try:
        understood = uploads.convert(jobs, sheet, upload, source.from_sheet, source.needs_axes)
    except RefusalError as refusal:
        shown.problem = refusal.words
    else:
        shown.is_usable = understood is not None
        shown.remarks += understood[1] if understood else ()
    return shown
