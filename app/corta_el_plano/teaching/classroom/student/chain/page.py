"""A student places a stump on what the class's chain still gets wrong."""

from collections.abc import Hashable, Mapping

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.lesson.scenes.boosting.scene import NOTCHES, Stumps
from corta_el_plano.lesson.shared import chain as chains
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.wave import stump_condition, wave
from corta_el_plano.teaching.classroom.model.direction import LONGEST_CHAIN
from corta_el_plano.teaching.classroom.model.plan import CHAIN, STOPS
from corta_el_plano.teaching.classroom.student import membership
from corta_el_plano.teaching.classroom.student.seated import StudentPage


class StumpPage(StudentPage[Stumps]):
    slug = membership.STUMP
    borrows = ("lesson", "teaching/classroom/student/scene")
    state_type = Stumps
    options = frozenset({"cut"})

    def actions(self) -> Actions:
        return offer(self.set, self.propose)

    @property
    def screen(self) -> str:
        return f"{self.slug}/{len(self._chain)}/"

    @property
    def shared_view(self) -> Hashable:
        return self._chain, self.state.cut, self._proposed, self._was_taken, self._is_open

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if self.member.is_new(move):
            super().perform(name, args)

    def propose(self, cut: int) -> None:
        """It names its cut, since the slider's place does not outlive a connection."""
        if not self._is_open:
            raise RefusalError(membership.NOT_NOW)
        self.set("cut", cut)
        stumps = self.member.place[1].record.stumps
        self.member.write(stumps=stumps | {len(self._chain): self.state.gap})

    def view(self) -> View:
        chain, gap, proposed = self._chain, self.state.gap, self._proposed
        charts = {
            "onda": chains.wave_picture(chains.predictions(chain)),
            "residuos": chains.residual_picture(chain, gap if self._is_open else proposed),
        }
        context = {
            "charts": charts,
            "length": len(chain),
            "is_open": self._is_open,
            "error": chains.error(chain),
            "error_after": chains.error((*chain, gap)),
            "condition": stump_condition(wave().gaps[gap]),
            "proposed": proposed is not None and stump_condition(wave().gaps[proposed]),
            "was_taken": self._was_taken,
            "notches": NOTCHES,
            "title": STOPS[CHAIN].title,
        }
        return View(context, charts)

    @property
    def _chain(self) -> chains.Chain:
        return self.member.place[0].direction.chain

    @property
    def _proposed(self) -> chains.Gap | None:
        return self.member.place[1].record.stumps.get(len(self._chain))

    @property
    def _was_taken(self) -> bool:
        chain, stumps = self._chain, self.member.place[1].record.stumps
        return bool(chain) and stumps.get(len(chain) - 1) == chain[-1]

    @property
    def _is_open(self) -> bool:
        return len(self._chain) < LONGEST_CHAIN and not self.member.place[0].direction.is_over
