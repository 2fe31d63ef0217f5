"""The command's two options that take a file: --check and --data."""

import csv
import io
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from corta_el_plano.cli import read_option
from corta_el_plano.cli.console import write_lines
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, sentences
from corta_el_plano.own_data.reading import (
    MOST_BYTES,
    AmbiguousNumbersError,
    Marks,
    Sheet,
    SheetColumn,
    default_choice,
    read_sheet,
)

say = Catalog(__name__)

REFUSED = 2


def check(path: Path, marks: Marks | None, read: Sequence[str]) -> int:
    try:
        reading, label = read_option.parse(read)
        sheet = read_sheet(_content(path), marks, reading)
        choices = read_option.report(sheet, default_choice(sheet, label).label)
        write_lines(sys.stderr, *choices, *sheet.remarks)
        write_lines(sys.stdout, _as_csv(sheet))
    except RefusalError as refusal:
        return _refuse(path, refusal)
    except BrokenPipeError:  # as with `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def offer(path: Path, marks: Marks | None, read: Sequence[str]) -> int:
    from corta_el_plano.own_data import uploads

    try:
        uploads.offer(path.name, _content(path), marks, *read_option.parse(read))
    except RefusalError as refusal:
        return _refuse(path, refusal)
    return 0


def _as_csv(sheet: Sheet) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(column.name for column in sheet.columns)
    writer.writerows(zip(*map(_cells, sheet.columns), strict=True))
    return table.getvalue().removesuffix("\n")


def _cells(column: SheetColumn) -> list[str]:
    values = column.values.tolist()
    if not column.is_numeric:
        return [column.text(value) for value in values]
    return ["" if math.isnan(value) else repr(value).removesuffix(".0") for value in values]


def _content(path: Path) -> bytes:
    if path.is_dir():
        raise RefusalError(say("is-folder"))
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)  # enough for the reader to refuse a larger one
    except FileNotFoundError:
        raise RefusalError(say("no-such-file")) from None
    except PermissionError:
        raise RefusalError(say("forbidden-file")) from None
    except OSError as error:
        raise RefusalError(say("cannot-read", error=error.strerror)) from None


def _refuse(path: Path, refusal: RefusalError) -> int:
    hint = say("answer-with-marks") if isinstance(refusal, AmbiguousNumbersError) else None
    write_lines(sys.stderr, f"{path}: {sentences(refusal.words, hint)}")
    return REFUSED
