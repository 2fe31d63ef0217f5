"""A file before it is accepted: what the visitor has settled, and how it reads that way."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

import msgspec
from msgspec.structs import replace

from app.common.errors import RefusalError
from app.live.actions import checked
from app.live.files import Blob
from app.live.jobs import Jobs
from app.live.link import Upload
from app.live.reading import FIRST_RELEASE, ColumnReading, Reading, over
from app.own_data import uploads
from app.own_data.reading import AmbiguousNumbersError, Choice, Marks, Sheet, default_choice
from app.own_data.reading.cells import parse_number
from app.own_data.reading.limits import MOST_PLANE_CLASSES
from app.own_data.sources import Source

Role = Literal["label", "x", "y", "target"]
Shaping = Literal["sheet", "hidden", "form", "separator", "quote", "row_names"]  # may move columns
Option = Literal[Shaping, "merged", "percent", "start", "header", "skip", "trim"]
ColumnOption = Literal["kind", "merge", "thousands", "used", "gaps"]

# Each of these was guessed from those before it, so it is guessed again when they change.
_GUESSED = ("form", "separator", "quote", "start", "header", "row_names", "skip")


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

    @classmethod
    def of(cls, blob: Blob, upload: Upload) -> "Draft":
        reading, choice = upload.reading or FIRST_RELEASE, Choice(*upload.columns)
        return cls(
            blob, upload.name, upload.marks, reading, choice, upload.table_target, upload.as_number
        )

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

    def amended(self, option: Option, value: object) -> "Draft":
        again: tuple[str, ...] = ()
        if option in _GUESSED:
            again = _GUESSED[_GUESSED.index(option) + 1 :]
        elif option in ("sheet", "hidden", "merged"):
            again = _GUESSED
        fields = msgspec.to_builtins(self.reading) | dict.fromkeys(again) | {option: value}
        reading = replace(checked(fields, Reading), spare_numbers=False, guesses=2)
        if option in get_args(Shaping):
            return Draft(
                self.blob, self.name, self.marks, replace(reading, columns=()), last=self.last
            )
        # A kept file's columns hold the guesses that were made on other rows.
        if all(column.merge is not None for column in reading.columns):
            reading = replace(reading, columns=())
        return replace(self, reading=reading)

    def with_column(self, option: ColumnOption, value: object) -> "Draft":
        columns = [self.reading.column(at) for at in range(self.column + 1)]
        kept = ColumnReading() if option == "kind" else columns[-1]
        fields = msgspec.structs.asdict(kept) | {option: value}
        columns[-1] = checked(list(fields.values()), ColumnReading)
        columns += self.reading.columns[len(columns) :]
        return replace(self, reading=replace(self.reading, columns=tuple(columns)))


@dataclass
class Preview:
    draft: Draft
    sheet: Sheet | None = None
    choice: Choice | None = None
    target: int = 0
    as_number: bool = False
    remarks: tuple[str, ...] = ()
    problem: str = ""
    ambiguous: bool = False
    upload: object = None  # what accepting it sends, once it has been read
    is_usable: bool = False  # on this page

    @property
    def reading(self) -> Reading:
        """While the file is read again, the controls show what has been asked for."""
        asked = self.draft.reading
        if self.sheet is None or self.upload:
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
    shown = Preview(draft)
    try:
        fresh = uploads.sheet(jobs, draft.blob, draft.marks, draft.reading)
        shown.sheet = fresh or draft.last
        if shown.sheet is None:
            return shown
        shown.remarks = shown.sheet.remarks
        shown.choice, shown.target = draft.columns_in(shown.sheet)
        if fresh:
            upload = uploads.describe(
                draft.blob, draft.name, fresh, shown.choice, shown.target, draft.as_number
            )
            shown.as_number = upload.as_number
            shown.upload = msgspec.to_builtins(upload)
            understood = uploads.convert(jobs, fresh, upload, source.from_sheet, source.needs_axes)
            shown.is_usable = understood is not None
            shown.remarks += understood[1] if understood else ()
    except RefusalError as refusal:
        shown.problem = str(refusal)
        shown.ambiguous = isinstance(refusal, AmbiguousNumbersError)
    return shown
