"""The command's two options that take a file: --check and --data."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from corta_el_plano.cli import read_option
from corta_el_plano.cli.check import print_sheet, write
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.own_data.reading import (
    MOST_BYTES,
    AmbiguousNumbersError,
    Marks,
    default_choice,
    read_sheet,
)

REFUSED = 2
_MARKS: dict[str | None, Marks] = {"decimal": "decimal", "miles": "thousands"}


def check(path: Path, marks: str | None, read: Sequence[str] = ()) -> int:
    try:
        reading, label = read_option.parse(read)
        sheet = read_sheet(_content(path), _MARKS.get(marks), reading)
        write(sys.stderr, read_option.report(sheet, default_choice(sheet, label).label))
        print_sheet(sheet)
    except RefusalError as refusal:
        return _refuse(path, refusal)
    except BrokenPipeError:  # as with `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def offer(path: Path, marks: str | None, read: Sequence[str] = ()) -> int:
    from corta_el_plano.own_data import uploads

    try:
        uploads.offer(path.name, _content(path), _MARKS.get(marks), *read_option.parse(read))
    except RefusalError as refusal:
        return _refuse(path, refusal)
    return 0


def _content(path: Path) -> bytes:
    if path.is_dir():
        raise RefusalError("Es una carpeta, no un archivo.")
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)  # enough for the reader to refuse a larger one
    except FileNotFoundError:
        raise RefusalError("El archivo no existe.") from None
    except PermissionError:
        raise RefusalError("No tienes permiso para leerlo, u otro programa lo bloquea.") from None
    except OSError as error:
        raise RefusalError(f"No se puede leer: {error.strerror}.") from None


def _refuse(path: Path, refusal: RefusalError) -> int:
    asks = isinstance(refusal, AmbiguousNumbersError)
    hint = " Responde con --marks decimal o --marks miles." if asks else ""
    write(sys.stderr, f"{path}: {refusal}{hint}\n")
    return REFUSED
