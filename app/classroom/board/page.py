"""«Aula»: creates a room, then directs it. The secret goes to the scripts, never into the page."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any

import msgspec
import param
import segno
from markupsafe import Markup
from msgspec import Meta

from app.classroom import network, texts
from app.classroom.board import rounds
from app.classroom.model import results
from app.classroom.model import room as limits
from app.classroom.model.board import Board
from app.classroom.model.room import Room, RoomRecord, shared_rooms
from app.classroom.model.seat import Round
from app.classroom.presence import left
from app.common.errors import RefusalError
from app.live import link as links
from app.live.actions import Actions, offer
from app.live.link import DRAWN, UPLOADED, Link
from app.live.page import Page
from app.live.state import VisitState
from app.live.view import View
from app.own_data.chooser import DataChooser
from app.own_data.sources import point_sets
from app.plane.downloads import PICTURE
from app.plane.points import PointSet

# However many students cut, the board redraws no more often than this.
_REDRAW_SECONDS = 0.3


class BoardPage(Page[Board]):
    slug = "aula"
    title = texts.TITLE
    state_type = Board
    options = frozenset(Board.__struct_fields__)
    data: DataChooser[PointSet]

    room = param.ClassSelector(class_=Room)
    returning = param.ClassSelector(class_=RoomRecord, doc="A room that waits for its points.")
    seen_at = param.String(doc="Where the teacher's browser found the app.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, point_sets(example="plano"))
        self._redraw: asyncio.TimerHandle | None = None

    def actions(self) -> Actions:
        opening = offer(self.set, self.arrive, self.create, self.download_results, self.end)
        leading = offer(self.go_to, self.pause, self.reveal, self.pick)
        return opening | leading | self.data.actions()

    def section_for(self, data_key: str) -> str:
        return self.slug

    @property
    def is_ready(self) -> bool:
        return super().is_ready and bool(self.seen_at)

    @property
    def is_view_reusable(self) -> bool:
        return False

    @property
    def follows_others(self) -> bool:
        return self.room is not None

    def close(self) -> None:
        if self._redraw:
            self._redraw.cancel()
        self._let_go()

    def arrive(self, base: Annotated[str, Meta(max_length=500)], kept: Any = None) -> None:
        """`base` is where the browser found the app, and `kept` its record, if it has one."""
        self.seen_at = base
        if kept is None:
            return
        try:
            record = msgspec.convert(kept, RoomRecord)
            self._lead(shared_rooms.led_with(record))
            if self.room is None:  # the server has restarted
                self.data.switch(self.visit.link.on_data_of(links.decode(record.data)))
                self.returning = record
        except (msgspec.ValidationError, RefusalError):
            self.notice = texts.ENDED
            self.visit.outbox["forget"] = kept.get("secret") if isinstance(kept, dict) else None

    def create(self) -> None:
        if self.room is None and self.returning is None:
            self._lead(
                shared_rooms.create(
                    self.data.current, links.encode(Link().on_data_of(self.visit.link))
                )
            )

    def go_to(self, round: Round) -> None:
        self._own_room().direct(round=round, paused=False)
        self.change(shown=None)

    def pause(self, value: bool) -> None:
        self._own_room().direct(paused=value)

    def reveal(self, value: bool) -> None:
        self._own_room().direct(revealed=value)

    def pick(self, x: float, y: float) -> None:
        self.change(shown=rounds.seat_near(self._own_room(), x, y))

    def download_results(self) -> None:
        self.visit.send_file(texts.CSV_FILE, results.as_csv(self._own_room()))

    def end(self) -> None:
        shared_rooms.close(self._own_room())

    def catch_up(self) -> None:
        if self.returning and not self.data.awaiting:
            record, self.returning = self.returning, None
            try:
                if self.visit.link.data != links.decode(record.data).data:
                    raise RefusalError(texts.POINTS_LOST)
                self._lead(shared_rooms.reopen(record, self.data.current))
            except RefusalError as refusal:
                self.visit.alert = str(refusal)
        shared_rooms.sweep()
        if self.room and self.room.ended:
            self.notice, self.visit.outbox["forget"] = texts.ENDED, self.room.record.secret
            self._lead(None)

    def view(self) -> View:
        room, link = self.room, self.visit.link
        context: dict[str, object] = {"texts": texts, "limits": limits, "room": room}
        if room is None:
            context |= {"own_data": link.data in (DRAWN, UPLOADED), "saved": links.encode(link)}
            own = View(context, data={"arrived": bool(self.seen_at)}, downloads=[PICTURE])
            return own | rounds.lobby(self.data.current)
        data = {"arrived": True, "record": room.record}
        return View(context | self._invitation(room), data=data) | rounds.round_view(
            room, self.state
        )

    def _invitation(self, room: Room) -> dict[str, object]:
        bases = network.addresses(self.seen_at)
        base = bases[self.state.address % len(bases)]
        url = f"{base}?aula={room.code}"
        return {"bases": bases, "url": url, "obstacle": network.obstacle(base), "qr": _qr(url)}

    def _own_room(self) -> Room:
        if self.room is None:
            raise RefusalError(texts.ONLY_THE_TEACHER)
        return self.room

    def _lead(self, room: Room | None) -> None:
        self._let_go()
        self.room = room
        if room:
            room.boards.add(self._room_changed)

    def _let_go(self) -> None:
        if self.room:
            self.room.boards.discard(self._room_changed)
            left(self.room)

    def _room_changed(self) -> None:
        def redraw() -> None:
            self._redraw = None
            self.visit.refresh()

        if self._redraw is None:
            self._redraw = asyncio.get_running_loop().call_later(_REDRAW_SECONDS, redraw)


@lru_cache(limits.MOST_ROOMS)
def _qr(url: str) -> Markup:
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, border=2, light="#fff"))
