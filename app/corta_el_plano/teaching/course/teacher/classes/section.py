"""«Clases»: the course's rooms. It can be projected: only «who was who» has names."""

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, shared
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.teaching.classroom.model.plan import PLANS, STOPS, TERM, Plan
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.rooms import Summary
from corta_el_plano.teaching.classroom.model.store import Key
from corta_el_plano.teaching.classroom.teacher.controls import moment
from corta_el_plano.teaching.course.teacher.section import Section
from corta_el_plano.teaching.homework.work import tidy

say = Catalog(__name__)

_ON_OFFER = {key: plan for key, plan in (TERM | PLANS).items() if plan.names}


class Classes(Section):
    name, title = "clases", say("title")
    has_names = False

    _picked = ""  # the class whose dialog is open

    def actions(self) -> Actions:
        making = offer(self.plan_term, self.add_class, self.attach)
        return making | offer(self.resume, self.pick, self.name_class, self.link, self.delete_class)

    def plan_term(self) -> None:
        if not self.course.classes:
            for plan in TERM.values():
                self._create(plan)

    def add_class(self, plan: str, name: str, after: int) -> None:
        """`after` is how many the teacher saw, so that a double click makes one."""
        if plan in _ON_OFFER and after == len(self.course.classes):
            self._create(_ON_OFFER[plan]).change(name=tidy(name))

    def attach(self, code: str) -> None:
        self.course.make_sure_of_room()
        self.course.attach(self._room(code, self._loose))

    def resume(self, code: str) -> None:
        """Its link goes on to the board."""
        room = self._room(code, self.course.classes)
        self.course.attach(room)
        if room.record.ended:
            room.set_ended(False, self.course.rooms.clock())

    def pick(self, code: str) -> None:
        self._picked = code

    def name_class(self, code: str, value: str) -> None:
        self._room(code, self.course.classes).change(name=tidy(value))

    def link(self, code: str, seat: int, value: int) -> None:
        """Says who an alias was, in a room that had no course then. 0 is nobody."""
        room = self._room(code, self.course.classes)
        for each in room.seats.values():
            if each.number == seat and (not value or self.course.student(value)):
                room.write(each, student=value)
                for tab in list(each.tabs):
                    tab()

    def delete_class(self, code: str) -> None:
        self.course.rooms.delete(self._room(code, self.course.classes).code)

    def stored(self, key: Key) -> bool:
        return key[1] in ("rooms", "all of")

    def view(self) -> View:
        classes = self.course.classes
        is_picked = any(each.code == self._picked for each in classes)
        room = self.course.rooms.find(self._picked) if is_picked else None
        # A seat that the course gave has no ticket, and so a mark where its hash would be.
        anonymous = (
            [seat for seat in room.students if "/" not in seat.record.ticket] if room else []
        )
        context = {
            "classes": classes,
            "plans": _ON_OFFER,
            "term": TERM.values(),
            "loose": self._loose,
            "picked": room,
            "anonymous": anonymous,
            "stops": STOPS,
            "moment": moment,
        }
        return View(context)

    @property
    def _loose(self) -> list[Summary]:
        """This teacher's rooms that have no course."""
        led = self.course.rooms.led_with(self.secrets)
        return [each for each in led if not each.record.course]

    def _create(self, plan: Plan) -> Room:
        self.course.make_sure_of_room()
        _, room = self.course.rooms.create(plan, shipped_points("plano"))
        self.course.attach(room)
        return room

    def _room(self, code: str, among: list[Summary]) -> Room:
        room = self.course.rooms.find(code) if any(each.code == code for each in among) else None
        if room is None:
            raise RefusalError(shared("bad-request"))
        return room
