"""Writes a site into a folder, and never over anything that is not a site's."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog

say = Catalog(__name__)

LISTING = "site.json"


class Listing(msgspec.Struct):
    """Marks a folder as ours. teaching/homework/scorm/pack.js reads it too."""

    made_by: Literal["corta-el-plano"]
    files: dict[str, int]  # their sizes, by path


def listing_of(files: Mapping[str, bytes]) -> bytes:
    sizes = {name: len(content) for name, content in files.items()}
    return msgspec.json.encode(Listing("corta-el-plano", sizes))


def files_to_replace(folder: Path) -> list[Path]:
    """Those of the site that is there. Others beside them, such as .git, are the user's."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return []
    try:
        listing = msgspec.json.decode((folder / LISTING).read_bytes(), type=Listing)
    except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
        raise RefusalError(say("not-ours", path=str(folder))) from None
    root = folder.resolve()
    return [path for name in listing.files if root in (path := (root / name).resolve()).parents]


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    for old in files_to_replace(folder):
        old.unlink(missing_ok=True)
        with suppress(OSError):  # at the first that is not empty; the listing keeps the top one
            for parent in old.parents:
                parent.rmdir()
    # The listing goes first, so that a folder left half written is still known as ours.
    for name in sorted(files, key=lambda name: name != LISTING):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
