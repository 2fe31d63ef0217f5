"""What the board and the student's page share about leaving a room."""

import asyncio
from contextlib import suppress

from app.classroom.model.room import ABANDONED_MINUTES, Room, shared_rooms


def left(room: Room) -> None:
    """Call once a tab's listener is removed. An abandoned room goes even if nobody comes again."""
    room.last_seen = shared_rooms.clock()
    room.tell_boards()
    if room.is_empty:
        with suppress(RuntimeError):  # no loop: the server is stopping
            asyncio.get_running_loop().call_later(ABANDONED_MINUTES * 60 + 1, shared_rooms.sweep)
