"""A file before it is accepted: what the visitor has settled, and how it reads that way."""

from dataclasses import dataclass
from typing import Any

import msgspec

from app.common.errors import RefusalError
from app.live.files import Blob
from app.live.jobs import Jobs
from app.own_data import uploads
from app.own_data.reading import AmbiguousNumbersError, Choice, Marks, Sheet, default_choice


class Draft(msgspec.Struct, frozen=True):
    blob: Blob
    name: str
    marks: Marks | None = None
    choice: Choice | None = None  # None leaves the columns to the reader


@dataclass
class Preview:
    name: str
    digest: str
    sheet: Sheet | None = None
    choice: Choice | None = None
    remarks: tuple[str, ...] = ()
    problem: str = ""
    ambiguous: bool = False
    upload: object = None  # what accepting it sends, once it can be used


def preview(draft: Draft, converter: uploads.Converter[Any], jobs: Jobs) -> Preview:
    shown = Preview(draft.name, draft.blob.digest)
    try:
        shown.sheet = uploads.sheet(jobs, draft.blob, draft.marks)
        if shown.sheet is None:
            return shown
        shown.remarks = shown.sheet.remarks
        shown.choice = draft.choice or default_choice(shown.sheet)
        upload = uploads.describe(draft.blob, draft.name, draft.marks, shown.choice)
        if understood := uploads.convert(jobs, draft.blob, upload, converter):
            shown.upload = msgspec.to_builtins(upload)
            shown.remarks += understood[1]
    except RefusalError as refusal:
        shown.problem = str(refusal)
        shown.ambiguous = isinstance(refusal, AmbiguousNumbersError)
    return shown
