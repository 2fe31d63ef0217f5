"""A task's challenges: «Plano» itself, on its own points and with the task's work."""

from collections.abc import Mapping

from msgspec.structs import replace

from corta_el_plano.code.program import Program
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, shared
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.activity.page import ActivityPage
from corta_el_plano.plane.activity import CHALLENGES, Activity
from corta_el_plano.teaching.homework import proofs
from corta_el_plano.teaching.homework.assignment import CHALLENGE_PARTS
from corta_el_plano.teaching.homework.student.keeping import WorkPage

say = Catalog(__name__)


class ChallengePage(WorkPage):
    slug = "reto-tarea"
    opened_by = "reto"
    borrows = ("pages/activity", "teaching/homework/student")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._at = CHALLENGE_PARTS.get(f"reto-{query.get(self.opened_by)}", 0)
        # With a link of its own, it cannot touch the student's free work.
        self._plano = ActivityPage(VisitState(visit.jobs, visit.files, visit.refresh), {})
        self._take_points()

    def _take_points(self) -> None:
        if (chosen := self.assignment.challenges) and self._at not in chosen:
            self._at = min(chosen)
        self._plano.visit.given_data = self.assignment.points if self.assignment.data else None
        self._plano.open(SavedWork())

    def address(self, saved: str) -> str:
        return self.address_with(reto=str(self._at + 1), estado=saved)

    def check_work(self) -> None:
        if not self.assignment.parts:
            return
        self._take_points()
        try:
            self._plano.verify(self.state.plane)
        except ValueError:
            self.visit.alert = say("damaged-plane")
            self.write(plane=Activity())

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if name in self.actions() or not self._is_playing:
            super().perform(name, args)
            return
        if name in self._plano.data.actions():
            raise RefusalError(shared("bad-request"))
        plano = self._plano_now()
        plano.perform(name, args)
        self._turn_towards(plano.state.challenge)
        found = proofs.gathered(
            plano.points, self.state.proofs, plano.state, self.assignment.challenges
        )
        self.notice = plano.notice
        self.write(plane=replace(plano.state, challenge=self._at), proofs=found)

    @property
    def has_program(self) -> bool:
        return self._is_playing

    def program(self) -> Program:
        return self._plano_now().program()

    def view(self) -> View:
        view = super().view() | View({"plane": None})
        if self._is_playing:
            plano = self._plano_now()
            view |= plano.view() | View({"plane": plano.state})
        return view

    @property
    def _is_playing(self) -> bool:
        return self.is_working and bool(self.assignment.challenges)

    def _plano_now(self) -> ActivityPage:
        # «¡Conseguido!» must mean what the teacher will see: a challenge with its proof.
        met = self.state.plane.met & {proof.challenge for proof in self.state.proofs}
        state = replace(self.state.plane, challenge=self._at, met=met)
        self._plano.param.update(state=state, notice=self.notice)
        return self._plano

    def _turn_towards(self, asked: int) -> None:
        """The arrows pass over the challenges that the task leaves out."""
        way = -1 if asked == (self._at - 1) % CHALLENGES else 1
        while asked not in self.assignment.challenges:
            asked = (asked + way) % CHALLENGES
        self._at = asked
