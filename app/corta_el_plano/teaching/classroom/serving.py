"""The rooms of this process: their folder, which one server holds, and their event loop."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Joined, Text, Words
from corta_el_plano.teaching.classroom.model.keys import Owner, new_secret
from corta_el_plano.teaching.classroom.model.rooms import Rooms

say = Catalog(__name__)


FOLDER_SETTING = "CORTA_EL_PLANO_ROOMS"


class _RunningLoop:
    def later(self, seconds: float, call: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_later(seconds, call)

    def aside(self, work: Callable[[], Words], done: Callable[[Words], None]) -> None:
        running = asyncio.get_running_loop().run_in_executor(None, work)
        running.add_done_callback(lambda ended: done(ended.result()))


def _folder() -> Path:
    return Path(os.environ.get(FOLDER_SETTING) or user_data_path("corta-el-plano", appauthor=False))


@cache
def shared_rooms() -> Rooms:
    return Rooms(_folder() / "aulas.sqlite", _RunningLoop())


class Tenancy:
    """This server's hold on the folder, from before it reads the rooms until it has saved them."""

    def __init__(self) -> None:
        """Raises RefusalError if another server has it."""
        folder = _folder()
        # The system frees the lock however the process ends. Windows lets nobody read a locked
        # file, so the server's address is in another.
        self._lock, self._note = FileLock(folder / "servidor.lock"), folder / "servidor.txt"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            raise RefusalError(_in_use(str(folder), _read(self._note))) from None
        except OSError:
            pass  # nor can rooms be saved there, which the store will say
        self.say_where(str(os.getpid()))
        secret = _read(folder / "secreto.txt")
        if not secret:
            _write_private(folder / "secreto.txt", secret := new_secret())
        self._rooms = shared_rooms()
        self._rooms.owner = Owner(secret)

    @property
    def key(self) -> str:
        """The end of the owner's address. `hosts/server/key.js` reads it."""
        return f"#clave={self._rooms.owner.key}"

    @property
    def how_to_add_key(self) -> Text:
        return say("key-to-add", key=self.key)

    def say_where(self, place: str) -> None:
        """Its address or, until it has one, its process's id. A second server passes it on."""
        _write_private(self._note, place)

    def end(self) -> Words:
        """Once the event loop has stopped. Returns what could not be saved, if anything."""
        store = self._rooms.store
        store.close()
        with suppress(OSError):
            self._note.unlink()
        self._lock.release()
        codes = Joined(sorted(store.unsaved))
        return say("changes-lost", file=str(store.path), codes=codes) if codes else ""


def _in_use(folder: str, place: str) -> Text:
    if not place:
        return say("folder-in-use", folder=folder)
    where = say("process", number=place) if place.isdigit() else place
    return say("folder-in-use-at", folder=folder, place=where)


def _read(file: Path) -> str:
    with suppress(OSError, UnicodeDecodeError):
        return file.read_text("utf-8").strip()
    return ""


def _write_private(file: Path, text: str) -> None:
    with suppress(OSError):
        file.touch(mode=0o600)
        file.write_text(text, "utf-8")
