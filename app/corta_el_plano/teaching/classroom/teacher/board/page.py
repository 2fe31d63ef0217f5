"""«Aula»: the board that the class sees, or the lobby while no room is open."""

from collections.abc import Mapping

from corta_el_plano.common.qr import qr
from corta_el_plano.language import Catalog
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.chooser import DataChooser
from corta_el_plano.own_data.sources import point_sets
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.classroom import network
from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ENTRANCE, ROUNDS
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.teacher import bar
from corta_el_plano.teaching.classroom.teacher.board import chain, rounds, scenes
from corta_el_plano.teaching.classroom.teacher.board.lobby import Lobby
from corta_el_plano.teaching.classroom.teacher.controls import TeacherControls, moment
from corta_el_plano.teaching.classroom.teacher.state import Board

say = Catalog(__name__)


class BoardPage(Page[Board]):
    slug = "aula"
    is_for_teachers = True
    title = say("title")
    borrows = ("lesson", "teaching/classroom/teacher")
    has_page_keys = False
    state_type = Board
    options = frozenset({"address", "shown", "all_trees", "axis", "room", "plan", "mistake"})
    data: DataChooser[PointSet]

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, point_sets(example="plano"))
        self.controls = TeacherControls(self, redraw_seconds=0.2)
        self.lobby = Lobby(self, self.data, self.controls)
        self._asked_for = query.get("sala")  # a code, or anything else for the lobby

    def actions(self) -> Actions:
        own = offer(self.set, self.pick) | self.lobby.actions()
        return own | self.controls.actions() | self.data.actions()

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        super().perform(name, args)
        self.controls.answer_once_saved()

    def section_for(self, data_key: str) -> str:
        return self.slug

    @property
    def is_ready(self) -> bool:
        return super().is_ready and bool(self.lobby.seen_at)

    @property
    def is_view_reusable(self) -> bool:
        return False

    @property
    def follows_others(self) -> bool:
        return self.controls.room is not None

    def close(self) -> None:
        self.controls.close()

    def pick(self, x: float, y: float) -> None:
        if self.controls.room:
            self.change(shown=rounds.seat_near(self.controls.room, x, y))

    def catch_up(self) -> None:
        if self._asked_for:
            self.change(room=keys.typed_code(self._asked_for))
            self._asked_for = None
        self.lobby.catch_up()
        self.controls.follow(self.state.room)
        if self.controls.room and self.controls.room.record.ended:
            self.controls.close()

    def view(self) -> View:
        room = self.controls.room
        context = {
            "moment": moment,
            "room": room,
            "warning": self.controls.rooms.warning,
            "saved": links.encode(self.visit.link),
        }
        own = View(context, data={"arrived": bool(self.lobby.seen_at)})
        if room is None:
            return own | self.lobby.view()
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

    def _invitation(self, room: Room) -> View:
        bases = network.addresses(self.lobby.seen_at)
        base = bases[self.state.address % len(bases)]
        url, private = f"{base}?aula={room.code}", f"{base}?pagina=docente&sala={room.code}"
        found = {"bases": bases, "url": url, "private_url": private}
        return View(found | {"obstacle": network.obstacle(base), "qr": qr})
