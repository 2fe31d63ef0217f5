"""A student places a stump on what the class's chain still gets wrong."""

from collections.abc import Hashable, Mapping

from app.classroom import texts
from app.classroom.model.direction import LONGEST_CHAIN
from app.classroom.student import membership
from app.classroom.student.seated import StudentPage
from app.common.errors import RefusalError
from app.lesson import chain as chains
from app.lesson.scenes.boosting import NOTCHES, Stumps
from app.live.actions import Actions, offer
from app.live.view import View
from app.pages.boosting.texts import stump_condition
from app.pages.boosting.wave import wave


class StumpPage(StudentPage[Stumps]):
    slug = membership.STUMP
    borrows = ("lesson", "classroom/student/scene")
    state_type = Stumps
    options = frozenset({"cut"})

    def actions(self) -> Actions:
        return offer(self.set, self.propose)

    @property
    def screen(self) -> str:
        return f"{self.slug}/{len(self._chain)}/"

    @property
    def shared_view(self) -> Hashable:
        chain, stumps = self._chain, self.member.place[1].record.stumps
        was_taken = bool(chain) and stumps.get(len(chain) - 1) == chain[-1]
        return chain, self.state.cut, stumps.get(len(chain)), was_taken, self._is_open

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if self.member.is_new(move):
            super().perform(name, args)

    def propose(self, cut: int) -> None:
        """It names its cut, since the slider's place does not outlive a connection."""
        if not self._is_open:
            raise RefusalError(texts.NOT_NOW)
        self.set("cut", cut)
        stumps = self.member.place[1].record.stumps
        self.member.write(stumps=stumps | {len(self._chain): self.state.gap})

    def view(self) -> View:
        chain, gap, seat = self._chain, self.state.gap, self.member.place[1]
        stumps = seat.record.stumps
        proposed = stumps.get(len(chain))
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
            "was_taken": bool(chain) and stumps.get(len(chain) - 1) == chain[-1],
            "notches": NOTCHES,
            "title": texts.TITLES["cadena"],
        }
        return View(context, charts)

    @property
    def _chain(self) -> chains.Chain:
        return self.member.place[0].direction.chain

    @property
    def _is_open(self) -> bool:
        return len(self._chain) < LONGEST_CHAIN and not self.member.place[0].direction.is_over
