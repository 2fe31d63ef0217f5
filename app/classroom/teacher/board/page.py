"""«Aula»: makes a room from a plan, lists past ones, and is the board that the class sees."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any

import msgspec
import param
import segno
from markupsafe import Markup
from msgspec import Meta

from app.classroom import network, texts
from app.classroom.model import plan as plans
from app.classroom.model import rooms as limits
from app.classroom.model import version1
from app.classroom.model.plan import CHAIN, ENTRANCE, PLANS, ROUNDS, STOPS, Plan
from app.classroom.model.room import MOST_STUDENTS, Room
from app.classroom.teacher import bar
from app.classroom.teacher.board import chain, rounds, scenes
from app.classroom.teacher.controls import Secrets, TeacherControls
from app.classroom.teacher.state import Board
from app.common.errors import RefusalError
from app.lesson.script import CHAPTERS
from app.live import link as links
from app.live.actions import Actions, offer
from app.live.link import DRAWN, UPLOADED
from app.live.page import Page
from app.live.state import VisitState
from app.live.view import View
from app.own_data.chooser import DataChooser
from app.own_data.sources import point_sets
from app.plane.points import PointSet


class BoardPage(Page[Board]):
    slug = "aula"
    title = texts.TITLE
    borrows = ("lesson", "classroom/teacher")
    has_page_keys = False
    state_type = Board
    options = frozenset({"address", "shown", "axis", "room", "plan", "mistake"})
    data: DataChooser[PointSet]

    returning = param.ClassSelector(class_=version1.RoomRecord, doc="It waits for its points.")
    seen_at = param.String(doc="Where the teacher's browser found the app.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, point_sets(example="plano"))
        self.controls = TeacherControls(self, redraw_seconds=0.2)

    def actions(self) -> Actions:
        own = offer(self.set, self.arrive, self.choose, self.create, self.pick)
        return own | self.controls.actions() | self.data.actions()

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        super().perform(name, args)
        self.controls.answer_once_saved()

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
        return self.controls.room is not None

    def close(self) -> None:
        self.controls.close()

    def arrive(
        self, base: Annotated[str, Meta(max_length=500)], secrets: Secrets, kept: Any = None
    ) -> None:
        """`base` is where the browser found the app, and `kept` its `version1` room, if any."""
        self.seen_at, self.controls.secrets = base, secrets
        try:
            if kept is not None:
                record = msgspec.convert(kept, version1.RoomRecord)
                self.data.switch(self.visit.link.on_data_of(links.decode(record.data)))
                self.returning = record
        except (msgspec.ValidationError, RefusalError):
            self.notice = texts.POINTS_LOST

    def choose(self, name: str, value: bool) -> None:
        """A stop, or a whole chapter, for a plan of one's own."""
        names = {stop.name for stop in STOPS.values() if name in (stop.name, stop.chapter)}
        if value and name not in STOPS:
            names -= ROUNDS.keys()  # they repeat the chapter's scenes, on the teacher's own data
        self.change(stops=self.state.stops | names if value else self.state.stops - names)

    def create(self) -> None:
        if self.controls.room is None and self.returning is None:
            if not self._plan.stops:
                raise RefusalError(texts.EMPTY_PLAN)
            self._lead(*self.controls.rooms.create(self._plan, self.data.current))

    def pick(self, x: float, y: float) -> None:
        if self.controls.room:
            self.change(shown=rounds.seat_near(self.controls.room, x, y))

    def catch_up(self) -> None:
        if self.returning and not self.data.awaiting:
            record, self.returning = self.returning, None
            try:
                if self.visit.link.data != links.decode(record.data).data:
                    raise RefusalError(texts.POINTS_LOST)
                self._lead(record.secret, self.controls.rooms.bring_back(record, self.data.current))
                self.controls.answer_once_saved()
            except RefusalError as refusal:
                self.visit.alert = str(refusal)
        self.controls.follow(self.state.room)
        if self.controls.room and self.controls.room.record.ended:
            self.controls.close()

    def view(self) -> View:
        room = self.controls.room
        context = {
            "texts": texts,
            "room": room,
            "kept_days": limits.KEPT_DAYS,
            "warning": self.controls.rooms.warning,
            "saved": links.encode(self.visit.link),
        }
        own = View(context, data={"arrived": bool(self.seen_at)})
        if room is None:
            return own | self._lobby()
        return (
            own
            | self._invitation(room)
            | bar.view(self.controls, room, self.jobs)
            | self._slide(room)
        )

    def _slide(self, room: Room) -> View:
        now = room.direction
        if now.page or now.stop == ENTRANCE:
            return View({"slide": "sent" if now.page else "entrance"})
        if now.stop in ROUNDS:
            return View({"slide": "round"}) | rounds.round_view(room, self.state)
        if now.stop == CHAIN:
            return chain.view(room)
        return (
            scenes.range_view(room)
            if now.free_until
            else scenes.view(self.controls.work_on(now.stop), self.state.mistake)
        )

    @property
    def _plan_key(self) -> str:
        if self.state.plan in (*PLANS, plans.CHOSEN):
            return self.state.plan
        return "rondas" if self.visit.link.data else "90"  # only the rounds take chosen data

    @property
    def _plan(self) -> Plan:
        return PLANS.get(self._plan_key) or plans.chosen(self.state.stops)

    def _lobby(self) -> View:
        plan, points = self._plan, self.data.current
        context = {
            "plans": PLANS | {plans.CHOSEN: plans.chosen(self.state.stops)},
            "plan_key": self._plan_key,
            "plan": plan,
            "all_stops": STOPS,
            "chapters": [chapter.title for chapter in CHAPTERS],
            "rounds": tuple(ROUNDS),
            "has_rounds": bool(ROUNDS.keys() & plan.stops),
            "own_data": self.visit.link.data in (DRAWN, UPLOADED),
            "points": points,
            "most_points": limits.MOST_POINTS,
            "most_students": MOST_STUDENTS,
            "past": self.controls.led,
        }
        return View(context)

    def _lead(self, secret: str, room: Room) -> None:
        self.controls.secrets = [*self.controls.secrets, secret]
        self.visit.outbox["secret"] = secret
        self.change(room=room.code)

    def _invitation(self, room: Room) -> View:
        bases = network.addresses(self.seen_at)
        base = bases[self.state.address % len(bases)]
        url, private = f"{base}?aula={room.code}", f"{base}?pagina=docente&sala={room.code}"
        found = {"bases": bases, "url": url, "private_url": private}
        return View(found | {"obstacle": network.obstacle(base), "qr": _qr})


@lru_cache(64)
def _qr(url: str) -> Markup:
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, border=2, light="#fff"))
