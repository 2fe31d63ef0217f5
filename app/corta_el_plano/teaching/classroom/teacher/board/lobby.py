"""«Aula» with no room open: it makes one from a plan, and lists the teacher's past ones."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import DRAWN, UPLOADED
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.chooser import DataChooser
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.classroom.model import plan as plans
from corta_el_plano.teaching.classroom.model import rooms as limits
from corta_el_plano.teaching.classroom.model import version1
from corta_el_plano.teaching.classroom.model.plan import PLANS, ROUNDS, STOPS, Plan
from corta_el_plano.teaching.classroom.model.room import MOST_STUDENTS, Room
from corta_el_plano.teaching.classroom.teacher.controls import Secrets, TeacherControls
from corta_el_plano.teaching.classroom.teacher.state import Board
from corta_el_plano.teaching.exercises.kept import exercises_in

say = Catalog(__name__)


_LISTED_AT_FIRST = 10


class Lobby:
    def __init__(
        self, page: Page[Board], data: DataChooser[PointSet], controls: TeacherControls
    ) -> None:
        self._page, self._visit, self._data, self._controls = page, page.visit, data, controls
        self.seen_at = ""  # where the teacher's browser found the app
        self._returning: version1.RoomRecord | None = None  # it waits for its points
        self._lists_all = self._is_unfolded = False

    def actions(self) -> Actions:
        planning = offer(self.unfold, self.choose, self.create)
        return planning | offer(self.arrive, self.list_all, self.delete_old)

    def arrive(
        self,
        base: Annotated[str, Meta(max_length=500)],
        secrets: Secrets,
        kept: Any = None,
        drafted: str = "",
    ) -> None:
        """`base` is where the browser found the app, and `kept` its `version1` room, if any."""
        self.seen_at, self._controls.secrets = base, secrets
        self._controls.exercises = exercises_in(drafted)
        owner = self._controls.rooms.owner
        if owner.is_among(secrets) and owner.secret not in secrets:
            self._visit.outbox["secret"] = owner.secret
        try:
            if kept is not None:
                record = msgspec.convert(kept, version1.RoomRecord)
                self._data.switch(self._visit.link.on_data_of(links.decode(record.data)))
                self._returning = record
        except (msgspec.ValidationError, RefusalError):
            self._page.notice = say("points-lost")

    def unfold(self) -> None:
        self._is_unfolded = True

    def choose(self, name: str, value: bool) -> None:
        """A stop, or a whole chapter, for a plan of one's own."""
        names = {stop.name for stop in STOPS.values() if name in (stop.name, stop.chapter)}
        if value and name not in STOPS:
            names -= ROUNDS.keys()  # they repeat the chapter's scenes, on the teacher's own data
        stops = self._page.state.stops
        self._page.change(stops=stops | names if value else stops - names)

    def create(self) -> None:
        if self._controls.room is None and self._returning is None:
            if not self._plan.stops:
                raise RefusalError(say("empty-plan"))
            self._lead(*self._controls.rooms.create(self._plan, self._data.current))

    def list_all(self) -> None:
        self._lists_all = True

    def delete_old(self, codes: list[str]) -> None:
        """Those that the teacher was shown, unless one has been taken up since."""
        rooms, shown = self._controls.rooms, set(codes)
        for room in filter(rooms.is_old, self._controls.led):
            if room.code in shown:
                rooms.delete(room.code)

    def catch_up(self) -> None:
        if self._returning and not self._data.awaiting:
            record, self._returning = self._returning, None
            try:
                if self._visit.link.data != links.decode(record.data).data:
                    raise RefusalError(say("points-lost"))
                room = self._controls.rooms.bring_back(record, self._data.current)
                self._lead(record.secret, room)
                self._controls.answer_once_saved()
            except RefusalError as refusal:
                self._visit.alert = refusal.words

    def view(self) -> View:
        plan, rooms, led = self._plan, self._controls.rooms, self._controls.led
        context = {
            "plans": self._plans,
            "plan_key": self._plan_key,
            "plan": plan,
            "is_folded": not (self._is_unfolded or led or self._page.state.plan),
            "all_stops": STOPS | plans.stops_among(plan.stops, plan.exercises),
            "chapters": plans.GROUPS,
            "rounds": tuple(ROUNDS),
            "has_rounds": bool(ROUNDS.keys() & plan.stops),
            "own_data": self._visit.link.data in (DRAWN, UPLOADED),
            "points": self._data.current,
            "most_points": limits.MOST_POINTS,
            "most_students": MOST_STUDENTS,
            "past": led if self._lists_all else led[:_LISTED_AT_FIRST],
            "all_past": len(led),
            "old": list(filter(rooms.is_old, led)),
            "old_days": limits.OLD_DAYS,
            "is_owner": rooms.owner.is_among(self._controls.secrets),
        }
        return View(context)

    @property
    def _plans(self) -> dict[str, Plan]:
        own = plans.POLLS._replace(exercises=self._controls.exercises)
        return PLANS | ({own.stored_name: own} if own.exercises else {})

    @property
    def _plan_key(self) -> str:
        if self._page.state.plan in self._plans:
            return self._page.state.plan
        return "rondas" if self._visit.link.data else "90"  # only the rounds take chosen data

    @property
    def _plan(self) -> Plan:
        plan = self._plans[self._plan_key]
        return plan if plan.stops else plan._replace(names=self._page.state.stops)

    def _lead(self, secret: str, room: Room) -> None:
        self._controls.secrets = [*self._controls.secrets, secret]
        self._visit.outbox["secret"] = secret
        self._page.change(room=room.code)
