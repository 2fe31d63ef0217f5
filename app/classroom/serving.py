"""The rooms of this process: where their file is, and the event loop that they run on."""

import asyncio
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from app.classroom.model.rooms import Rooms

FOLDER_SETTING = "CORTA_EL_PLANO_ROOMS"


class _RunningLoop:
    def later(self, seconds: float, call: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_later(seconds, call)

    def aside(self, work: Callable[[], str], done: Callable[[str], None]) -> None:
        running = asyncio.get_running_loop().run_in_executor(None, work)
        running.add_done_callback(lambda ended: done(ended.result()))


@cache
def shared_rooms() -> Rooms:
    folder = os.environ.get(FOLDER_SETTING) or user_data_path("corta-el-plano", appauthor=False)
    return Rooms(Path(folder) / "aulas.sqlite", _RunningLoop())
