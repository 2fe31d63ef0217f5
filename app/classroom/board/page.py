"""«Aula»: creates a room, then directs it. The secret goes to the scripts, never into the page."""

import asyncio
from functools import lru_cache
from typing import Annotated, Any

import msgspec
import param
import segno
from markupsafe import Markup
from msgspec import Meta

from app.classroom import network, texts
from app.classroom.board.rounds import RoundViews
from app.classroom.model import results
from app.classroom.model import room as limits
from app.classroom.model.board import Board
from app.classroom.model.room import Room, RoomRecord, shared_rooms
from app.classroom.model.seat import Round
from app.classroom.presence import left
from app.common.errors import RefusalError
from app.live import link as links
from app.live.link import DRAWN, UPLOADED, Link
from app.live.page import View, action
from app.own_data.sources import PlanePage

# However many students cut, the board redraws no more often than this.
_REDRAW_SECONDS = 0.3


class BoardPage(PlanePage[Board]):
    slug = "aula"
    title = texts.TITLE
    example = "plano"
    state_type = Board
    options = frozenset(Board.__struct_fields__)
    assets = ("classroom.css", "board.js")

    def __init__(self, link: Link) -> None:
        self.room: Room | None = None
        self._returning: RoomRecord | None = None  # a room that waits for its points to be read
        self._seen_at = ""
        self._redraw: asyncio.TimerHandle | None = None
        super().__init__(link)
        self._views = RoundViews()
        self.plots = [*self._views.figures]

    @property
    def section(self) -> str:
        return self.slug

    @property
    def offers_data(self) -> bool:
        return self.room is None

    def close(self) -> None:
        super().close()
        self._lead(None)

    @action
    def arrive(self, base: Annotated[str, Meta(max_length=500)], kept: Any = None) -> None:
        """`base` is where the browser found the app, and `kept` its record, if it has one."""
        self._seen_at = base
        if kept is None:
            return
        try:
            record = msgspec.convert(kept, RoomRecord)
            self._lead(shared_rooms.led_with(record))
            if self.room is None:  # the server has restarted
                self.switch(self.link.on_data_of(links.decode(record.data)))
                self._returning = record
        except (msgspec.ValidationError, RefusalError):
            self.notice = texts.ENDED
            self.outbox["forget"] = kept.get("secret") if isinstance(kept, dict) else None

    @action
    def create(self) -> None:
        if self.room is None and self._returning is None:
            self._lead(shared_rooms.create(self.points, links.encode(Link().on_data_of(self.link))))

    @action
    def go_to(self, round: Round) -> None:
        self._own_room().direct(round=round, paused=False)
        self.change(shown=None)

    @action
    def pause(self, value: bool) -> None:
        self._own_room().direct(paused=value)

    @action
    def reveal(self, value: bool) -> None:
        self._own_room().direct(revealed=value)

    @action
    def pick(self, x: float, y: float) -> None:
        self.change(shown=self._views.seat_near(x, y))

    @action
    def download_results(self) -> None:
        self.send_file(texts.CSV_FILE, results.as_csv(self._own_room()))

    @action
    def end(self) -> None:
        shared_rooms.close(self._own_room())

    def prepare(self) -> None:
        super().prepare()
        with param.parameterized.discard_events(self):
            if self._returning and not self.awaiting_file:
                record, self._returning = self._returning, None
                try:
                    if self._link.data != links.decode(record.data).data:
                        raise RefusalError(texts.POINTS_LOST)
                    self._lead(shared_rooms.reopen(record, self.points))
                except RefusalError as refusal:
                    self.alert = str(refusal)
            shared_rooms.sweep()
            if self.room and self.room.ended:
                self.notice, self.outbox["forget"] = texts.ENDED, self.room.record.secret
                self._lead(None)

    def view(self) -> View:
        context: dict[str, object] = {"texts": texts, "limits": limits, "room": self.room}
        if self.room is None:
            own = self._link.data in (DRAWN, UPLOADED)
            return View(context | self._views.lobby(self.points) | {"own_data": own})
        context |= self._invitation(self.room) | self._views.show(self.room, self.state)
        return View(context, {"record": self.room.record})

    def _invitation(self, room: Room) -> dict[str, object]:
        bases = network.addresses(self._seen_at)
        base = bases[self.state.address % len(bases)]
        url = f"{base}?aula={room.code}"
        return {"bases": bases, "url": url, "local_only": network.is_local(base), "qr": _qr(url)}

    def _own_room(self) -> Room:
        if self.room is None:
            raise RefusalError(texts.ONLY_THE_TEACHER)
        return self.room

    def _lead(self, room: Room | None) -> None:
        if self.room:
            self.room.boards.discard(self._room_changed)
            left(self.room)
        self.room = room
        if room:
            room.boards.add(self._room_changed)

    def _room_changed(self) -> None:
        def redraw() -> None:
            self._redraw = None
            self.refresh()

        if self._redraw is None:
            self._redraw = asyncio.get_running_loop().call_later(_REDRAW_SECONDS, redraw)


@lru_cache(limits.MOST_ROOMS)
def _qr(url: str) -> Markup:
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, border=2, light="#fff"))
