"""A check that was missed, asked again on the scene's example moves, with other numbers."""

from msgspec.structs import replace

from corta_el_plano.lesson.engine.answers import IN_A_ROW, Answer, Practice
from corta_el_plano.lesson.engine.run import SceneRun, solved
from corta_el_plano.lesson.engine.scoring import Result
from corta_el_plano.lesson.engine.steps import Check

_DRAWS_TRIED = 12  # in search of an exercise with another answer


class Drill:
    """Reading it may raise NotReadyError, as reading its scene may."""

    def __init__(self, play: SceneRun, step: str) -> None:
        self._play, self.step = play, step
        self._practice = play.answer.practice.get(step, Practice())
        # One that has no other numbers is asked just once more.
        self.needed = IN_A_ROW if step in play.scene.varied else 1
        self.rounds = [self._round(*each) for each in self._practice.rounds]

    @property
    def streak(self) -> int:
        """How many of the last exercises were right at the first try."""
        streak = 0
        for each in (each.current for each in self.rounds if each.current.mistakes):
            streak = streak + 1 if each.mistakes[0] is None else 0
        return streak

    @property
    def is_mastered(self) -> bool:
        return self.streak >= self.needed

    # Each of these returns the scene's next answer.

    def opened(self) -> Answer:
        """An exercise that was left half done comes back, so none can be passed over."""
        if self.is_mastered or (self.rounds and not self.rounds[-1].current.done):
            return self._with(self._practice)
        last = _solution(self.rounds[-1] if self.rounds else self._play, self.step)
        draws = range(self._practice.draw + 1, self._practice.draw + 1 + _DRAWS_TRIED)
        others = (each for each in draws if _solution(self._round(each, ()), self.step) != last)
        draw = next(others, draws[0]) if self.needed > 1 else draws[0]
        return self._with(Practice((*self._practice.rounds, (draw, ()))[-IN_A_ROW:]))

    def answered(self, round: Answer) -> Answer:
        last = self._practice.draw, round.tries.get(self.step, ())
        practice = Practice((*self._practice.rounds[:-1], last))
        after = Drill(self._play.given(self._with(practice)), self.step)
        return self._with(replace(practice, is_mastered=after.is_mastered))

    def _with(self, practice: Practice) -> Answer:
        answer = self._play.answer
        every = answer.practice | {self.step: practice}
        return replace(answer, practice=every, practising=self.step)

    def _round(self, draw: int, tries: tuple[str, ...]) -> SceneRun:
        scene = self._play.scene
        seed = f"{scene.setting.own_seed}/practica"
        blank = solved(type(scene), seed, scene.setting.compute, self.step, draw)
        given = blank.answer.tries | ({self.step: tries} if tries else {})
        return blank.given(replace(blank.answer, tries=given))


def mastered(play: SceneRun, result: Result) -> int:
    """The checks that were right at the first try, or that practice has mended."""
    if not play.scene.can_be_practised:
        return sum(each.solved for each in play.reached)
    copies = [play, *play.beside(play.answer.rivals)]
    return result.right_at_first + sum(
        any(Drill(copy, each.check.key).is_mastered for copy in copies) for each in result.stumbles
    )


def _solution(play: SceneRun, step: str) -> str:
    found = (each.step for each in play.reached if each.step.key == step)
    return "".join(str(each.solution) for each in found if isinstance(each, Check))
