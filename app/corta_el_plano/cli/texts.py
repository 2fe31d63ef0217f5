"""The command's options about words: --lang, --texts and --write-texts."""

import os
import shutil
import sys
from pathlib import Path

from corta_el_plano.cli.console import write_lines
from corta_el_plano.language import Catalog, catalogs, checking, locale

say = Catalog(__name__)


def use(language: str | None, folder: Path | None) -> None:
    """Through the environment, which worker processes inherit and `panel serve` can be given."""
    if language:
        os.environ[locale.SETTING] = language
    if folder:
        os.environ[catalogs.OWN_SETTING] = str(folder.resolve())
    catalogs.languages.cache_clear()
    locale.current.set(locale.choose([locale.initial()], [], catalogs.languages()))


def report_faults() -> None:
    """A class can start all the same, since a broken message falls back to ours."""
    if root := catalogs.own_folder():
        for path in sorted(root.rglob("*.ftl")):
            write_lines(sys.stderr, *checking.faults(root, path))


def write_out(folder: Path, language: str) -> int:
    """A language that we lack starts from the Spanish. A teacher's file is never replaced."""
    written = 0
    try:
        for spanish in catalogs.ROOT.rglob(f"{locale.DEFAULT}.ftl"):
            ours = spanish.with_stem(language)
            if not (copy := folder / ours.relative_to(catalogs.ROOT)).exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(ours if ours.exists() else spanish, copy)
                written += 1
    except OSError as error:
        write_lines(sys.stderr, say("cannot-write", path=str(folder), error=error.strerror))
        return 1
    write_lines(sys.stdout, say("texts-written", count=written, path=str(folder)))
    return 0
