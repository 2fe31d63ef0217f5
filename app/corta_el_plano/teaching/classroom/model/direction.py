"""Where the teacher has the class, and what has been revealed. Field names are a stored format."""

from collections.abc import Sequence, Set

from msgspec import Struct
from msgspec.structs import replace

from corta_el_plano.lesson.engine.run import Pacing
from corta_el_plano.lesson.shared.chain import Chain
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ENTRANCE, ROUNDS, Round, is_scene

# A scene's slides on the board: these three, and one for each check, under the check's key.
WORKING, SURPRISE, CLOSING = "", "!", "."
LONGEST_CHAIN = 12


class Direction(Struct, frozen=True, omit_defaults=True):
    stop: str = ENTRANCE
    slide: str = WORKING
    free_until: str = ""  # the last scene of a range that students take at their own pace
    page: str = ""  # the slug of a page that the class has been sent to
    paused: bool = False
    locked: bool = False
    # By stop and slide. The board can hide an answer again, but phones that had it keep it.
    revealed: frozenset[tuple[str, str]] = frozenset()
    released: frozenset[tuple[str, str]] = frozenset()
    voted_again: frozenset[tuple[str, str]] = frozenset()
    chain: Chain = ()
    summons: int = 0  # goes up each time that everyone must come, wherever they have wandered
    since: float = 0  # when the class came to this stop, in Unix time

    @property
    def round(self) -> Round:
        return ROUNDS.get(self.stop, Round.NONE)

    @property
    def on_show(self) -> tuple[str, str]:
        """Each link of the chain has a reveal of its own."""
        return self.stop, str(len(self.chain)) if self.stop == CHAIN else self.slide

    @property
    def is_revealed(self) -> bool:
        return self.on_show in self.revealed

    @property
    def is_over(self) -> bool:
        """A round, or a link of the chain, whose results have been seen takes no more work."""
        return self.on_show in self.released

    @property
    def is_on_question(self) -> bool:
        return is_scene(self.stop) and self.slide not in (WORKING, SURPRISE, CLOSING)

    def open_scenes(self, plan: Sequence[str]) -> list[str]:
        """Rounds and the chain need everyone at once, so a range passes over them."""
        if not is_scene(self.stop):
            return []
        stops = plan[plan.index(self.stop) : plan.index(self.free_until or self.stop) + 1]
        return [name for name in stops if is_scene(name)]

    def scene_for(self, last_seen: str, plan: Sequence[str]) -> str:
        scenes = self.open_scenes(plan)
        return last_seen if last_seen in scenes else scenes[0]

    def pacing(self, scene: str) -> Pacing:
        released, revealed, again = (
            {slide for stop, slide in each if stop == scene}
            for each in (self.released, self.revealed, self.voted_again)
        )
        answering = None if self.free_until else released
        return Pacing(answering, revealed, again, hides_surprise=SURPRISE not in released)

    # Each of these returns the next direction. Doing one twice changes nothing more.

    def showing(self, stop: str, slide: str, now: float) -> "Direction":
        moved = self.summoning(stop=stop, slide=slide, free_until="", page="", paused=False)
        return replace(moved, since=self.since if stop == self.stop else now)

    def summoning(self, **changes: object) -> "Direction":
        changed = replace(self, **changes)
        return self if changed == self else replace(changed, summons=self.summons + 1)

    def revealing(self, what: tuple[str, str], value: bool = True) -> "Direction":
        if not value:
            return replace(self, revealed=self.revealed - {what})
        return replace(self.releasing({what}), revealed=self.revealed | {what})

    def releasing(self, slides: Set[tuple[str, str]]) -> "Direction":
        return replace(self, released=self.released | slides)

    def with_chain(self, chain: Chain) -> "Direction":
        """Its next link is open to proposals."""
        link = {(CHAIN, str(len(chain)))}
        return self.summoning(
            chain=chain, revealed=self.revealed - link, released=self.released - link
        )
