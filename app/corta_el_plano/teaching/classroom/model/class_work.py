"""What a class has done in a scene, replayed from the students' moves."""

from functools import cached_property

from msgspec.structs import replace

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.polls import Poll, poll
from corta_el_plano.lesson.engine.run import SceneRun, solved
from corta_el_plano.lesson.engine.scene import ClassMoves
from corta_el_plano.lesson.engine.steps import Check, Guess, Writing
from corta_el_plano.lesson.script import SceneType
from corta_el_plano.live.jobs.jobs import Jobs
from corta_el_plano.teaching.classroom.model.direction import CLOSING, SURPRISE, WORKING
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Seat
from corta_el_plano.teaching.exercises.scenes import STEP, OwnScene


def opening_slide(kind: SceneType | None) -> str:
    """A teacher's question has nothing to do before its vote."""
    return STEP if kind and issubclass(kind, OwnScene) and kind.questions else WORKING


class ClassWork:
    """It replays only the answers that have changed. Reading it may raise NotReadyError."""

    def __init__(self, room: Room, scene: str, jobs: Jobs) -> None:
        self.room, self.kind, self._jobs = room, room.kinds[scene], jobs
        self._plays: dict[int, SceneRun] = {}

    def plays(self) -> dict[Seat, SceneRun]:
        """Of those who have begun."""
        found = {}
        for seat in self.room.students:
            if answer := seat.record.answers.get(self.kind.name):
                known = self._plays.get(seat.number)
                if known is None or known.answer is not answer:
                    known = self._plays[seat.number] = self._replay(answer)
                found[seat] = known
        return found

    @cached_property
    def example(self) -> SceneRun:
        """The scene solved, with the class's own exercises."""
        return solved(self.kind, self.room.record.seed, self._jobs.result)

    @cached_property
    def unplayed(self) -> SceneRun:
        return self._replay(Answer())

    @cached_property
    def slides(self) -> list[str]:
        slides = [WORKING]
        if self.kind.is_test:  # each goes at their own pace, and nothing is revealed
            return slides
        if opening := opening_slide(self.kind):  # the last one's closing slide ends the class
            return [opening, *[CLOSING] * (self.room.record.plan[-1] == self.kind.name)]
        for step in (each.step for each in self.example.reached):
            slides += [SURPRISE] * (step.is_surprise and SURPRISE not in slides)
            slides += [step.key] * isinstance(step, Check)
        return [*slides, CLOSING]

    def example_at(self, step: str, answered: bool = True) -> SceneRun:
        keys = [each.step.key for each in self.example.reached]
        answer = replace(self.example.answer, step=keys.index(step))
        if not answered:
            earlier = {
                key: tries for key, tries in answer.tries.items() if key in keys[: answer.step]
            }
            answer = replace(answer, tries=earlier)
        return self._replay(answer)

    def example_with(self, step: str, given: str) -> SceneRun:
        answer = self.example_at(step, answered=False).answer
        return self._replay(replace(answer, tries=answer.tries | {step: (given,)}))

    def poll(self, step: str) -> Poll:
        return poll(self.example_at(step), list(self.plays().values()))

    def polls(self, kind: type[Check | Guess]) -> list[Poll]:
        steps = (each.step for each in self.example.reached)
        return [self.poll(step.key) for step in steps if isinstance(step, kind)]

    def writings(self) -> list[tuple[str, str]]:
        return [
            (seat.alias, each.tries[0])
            for seat, play in self.plays().items()
            for each in play.reached
            if isinstance(each.step, Writing) and each.tries
        ]

    def moves(self) -> ClassMoves | None:
        scenes = [play.scene for play in self.plays().values()]
        return self.kind.sum_up(scenes or [self.unplayed.scene])

    def _replay(self, answer: Answer) -> SceneRun:
        return SceneRun(self.kind, answer, self.room.record.seed, self._jobs.result)
