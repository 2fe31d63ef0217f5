"""One student's way through one scene: what is on show, and what each thing they do leads to."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, shared
from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.answers import LONGEST_WRITING, MOST_TRIES, Answer
from corta_el_plano.lesson.engine.scene import Scene, SceneInputs, StepOnShow, on_the_spot
from corta_el_plano.lesson.engine.steps import (
    Check,
    Choice,
    Guess,
    Move,
    Number,
    Option,
    Step,
    Submission,
    Writing,
    read_number,
)
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit import actions

say = Catalog(__name__)

HELP = "?"  # among the tries: the student asked for the hint, or then for the answer
_LONGEST_NUMBER = 20


@dataclass(frozen=True)
class Pacing:
    """What a teacher holds back. A hidden check takes votes, and says nothing of them."""

    released: Collection[str] | None = None  # the checks that are not hidden; None for all
    projected: Collection[str] = ()  # those whose answer is on the board
    voted_again: Collection[str] = ()
    hides_surprise: bool = False


ALONE = Pacing()


LATE = 0  # for `ballot`: the first try came with the answer already on the board


def ballot(step: str, vote: int) -> str:
    """The key among the tries that keeps a check's first vote, or its second."""
    return f"{step}/{vote}"


@dataclass(frozen=True)
class Progress:
    """How a step stands."""

    step: Step
    tries: tuple[str, ...]
    vote: int = 0  # while the check is hidden, which vote is open: 1 or 2
    voted: str = ""  # in that one

    @cached_property
    def mistakes(self) -> list[Option | None]:
        """For each answer given to a check, what is wrong with it."""
        if not isinstance(self.step, Check):
            return []
        return [self.step.mistake_in(given) for given in self.tries if given != HELP]

    @property
    def solved(self) -> bool:
        return None in self.mistakes

    @property
    def right_try(self) -> str:
        """The answer that solved it, if any did."""
        given = [each for each in self.tries if each != HELP]
        return given[self.mistakes.index(None)] if self.solved else ""

    @property
    def help(self) -> int:
        """After a first mistake, each further try earns more: 1 is the hint, 2 the answer."""
        return max(0, len(self.tries) - self.solved - 1) if self.mistakes else 0

    @property
    def done(self) -> bool:
        if isinstance(self.step, Move):
            return self.step.done
        if isinstance(self.step, Check) and not self.step.is_silent:
            return self.solved or self.help >= 2
        return bool(self.tries)


class SceneRun:
    """Raises ValueError for moves that are impossible. Reading it may raise NotReadyError."""

    def __init__(
        self,
        kind: type[Scene[Any]],
        answer: Answer,
        seed: object,
        compute: Callable[[Computation[Any]], Any] = on_the_spot,
        pacing: Pacing = ALONE,
    ) -> None:
        self.answer, self.seed, self.pacing = answer, seed, ALONE if kind.is_test else pacing
        self._stopped_short = False
        common, own = (f"{each}/{answer.attempt}" for each in answer.seeds or (seed, seed))
        shown = {key: tries for key, tries in answer.tries.items() if not self._is_hidden(key)}
        setting = SceneInputs(common, own, shown, compute)
        try:
            self.scene = kind(msgspec.json.decode(answer.moves, type=kind.state_type), setting)
        except msgspec.DecodeError as error:
            raise ValueError("not this scene's moves") from error
        self.scene.verify()

    @cached_property
    def reached(self) -> list[Progress]:
        """The steps that are done, and the first one that is not."""
        steps: list[Progress] = []
        for step in self.scene.steps():
            if step.is_surprise and self.pacing.hides_surprise:
                self._stopped_short = True
                break
            steps.append(self._progress(step))
            if not steps[-1].done:
                break
        return steps

    def given(self, answer: Answer) -> "SceneRun":
        """The same scene and seed, at the student's own pace."""
        return SceneRun(type(self.scene), answer, self.seed, self.scene.setting.compute)

    def beside(self, attempts: Iterable[Answer]) -> "list[SceneRun]":
        """Of these other attempts at the scene, those that are possible."""
        plays = []
        for each in attempts:
            with suppress(ValueError):
                plays.append(self.given(each))
        return plays

    def _progress(self, step: Step) -> Progress:
        if isinstance(step, Writing) and (text := self.answer.text(step.key)):
            return Progress(step, (text,))
        if not (isinstance(step, Check) and self._is_hidden(step.key)):
            return Progress(step, self.answer.tries.get(step.key, ()))
        vote = 2 if step.key in self.pacing.voted_again else 1
        return Progress(step, (), vote, "".join(self.answer.tries.get(ballot(step.key, vote), ())))

    def _is_hidden(self, step: str) -> bool:
        released, tries = self.pacing.released, self.answer.tries
        if released is None or step in released:
            return False
        # Tries without a vote were made at the student's own pace, and have had their answer.
        return step not in tries or ballot(step, 1) in tries or ballot(step, 2) in tries

    @property
    def index(self) -> int:
        return min(self.answer.step, len(self.reached) - 1)

    @property
    def current(self) -> Progress:
        return self.reached[self.index]

    @property
    def finished(self) -> bool:
        return self.reached[-1].done and not self._stopped_short

    @property
    def can_go_on(self) -> bool:
        """To another step of this scene."""
        return self.index < len(self.reached) - 1

    @property
    def awaits_surprise(self) -> bool:
        return not self.can_go_on and self._stopped_short

    @property
    def is_at_end(self) -> bool:
        return self.finished and self.index == len(self.reached) - 1

    @property
    def moment(self) -> StepOnShow:
        now = self.current
        last = now.mistakes[-1] if now.mistakes and not now.done else None
        return StepOnShow(now.step.key, now.done, last.key if last else None)

    @property
    def is_frozen(self) -> bool:
        """Changing these moves would change the answer to a question already tried."""
        ahead = self.reached[self.index :]
        return any(
            isinstance(each.step, Check) and each.step.about_own_work
            for each in ahead
            if each.step.key in self.answer.tries
        )

    @property
    def uses(self) -> Collection[str]:
        return () if self.is_frozen else self.current.step.uses

    @property
    def options(self) -> list[Option]:
        step = self.current.step
        if isinstance(step, Guess):
            return [step.option(key) for key in step.options]
        if not isinstance(step, Choice):
            return []
        order = self.scene.random(f"order/{step.key}").permutation(len(step.options))
        return [step.option(step.options[place]) for place in order]

    # Each of these returns the next answer.

    def act(self, name: str, args: Mapping[str, object]) -> Answer:
        """A move on the picture. One that the step has no use for changes nothing."""
        scene, option = self.scene, str(args.get("option"))
        if (option if name == "set" else name) not in self.uses:
            return self.answer
        try:
            if name == "set":
                values = msgspec.to_builtins(scene.state) | {option: args.get("value")}
                scene.state = actions.checked(values, scene.state_type)
            else:
                actions.call(scene.actions()[name], args)
            # What could not be read back must not be stored.
            moves = msgspec.json.encode(scene.state, order="deterministic")
            msgspec.json.decode(moves, type=scene.state_type)
            scene.verify()
        except (KeyError, ValueError, msgspec.ValidationError) as error:
            raise RefusalError(shared("bad-request")) from error
        return replace(self.answer, moves=msgspec.Raw(moves), step=self.index)

    def respond(self, given: str) -> Answer:
        now, given = self.current, given.strip()
        if isinstance(now.step, Writing):
            if not given:
                raise RefusalError(say("write-something"))
            if given == "".join(now.tries):
                return self.answer
            if len(given) > LONGEST_WRITING:
                raise RefusalError(say("too-long", most=LONGEST_WRITING))
            return replace(record.rewritten(self.answer, now.step.key, given), step=self.index)
        if now.done:
            return self.answer
        if isinstance(now.step, Number):
            if len(given) > _LONGEST_NUMBER or read_number(given) is None:
                raise RefusalError(say("not-a-number"))
            given = now.step.as_stored(given)
            if read_number(given) in map(read_number, now.tries):
                raise RefusalError(say("same-number"))
        elif isinstance(now.step, Submission):
            if (given := now.step.made) in now.tries:
                raise RefusalError(say("same-work"))
        elif given in now.tries:
            return self.answer
        elif given not in (option.key for option in self.options):
            raise RefusalError(shared("bad-request"))
        return self._with_vote(given) if now.vote else self._with_tries((*now.tries, given))

    def ask_for_help(self) -> Answer:
        now = self.current
        return self.answer if now.done or not now.mistakes else self._with_tries((*now.tries, HELP))

    def again(self) -> Answer:
        """A fresh attempt, with other exercises."""
        return record.gathered([Answer(attempt=self.answer.attempt + 1), *self.answer.attempts])

    def _with_vote(self, given: str) -> Answer:
        """A vote can be changed while it is open. Once revealed, the votes are the first tries."""
        key = self.current.step.key
        tries = self.answer.tries | {ballot(key, self.current.vote): (given,)}
        votes = (each for vote in (1, 2) for each in tries.get(ballot(key, vote), ()))
        tries[key] = tuple(dict.fromkeys(votes))
        return replace(self.answer, tries=tries, step=self.index)

    def _with_tries(self, tries: tuple[str, ...]) -> Answer:
        key = self.current.step.key
        all_tries = self.answer.tries | {key: tries[:MOST_TRIES]}
        if key in self.pacing.projected and key not in self.answer.tries:
            all_tries[ballot(key, LATE)] = ()
        return replace(self.answer, tries=all_tries, step=self.index)


def solved(
    kind: type[Scene[Any]],
    seed: object,
    compute: Callable[[Computation[Any]], Any] = on_the_spot,
    until: str = "",
    attempt: int = 0,
) -> SceneRun:
    """The scene's example moves, with the first option of each guess and every check right.

    It stops at the step `until`, which it leaves unanswered and on show.
    """
    blank = SceneRun(kind, Answer(attempt=attempt), seed, compute)
    moves = msgspec.Raw(msgspec.json.encode(blank.scene.example()))
    play = SceneRun(kind, Answer(moves, attempt=attempt), seed, compute)
    while not play.finished:
        step = play.reached[-1].step
        if step.key == until:
            return play.given(replace(play.answer, step=len(play.reached) - 1))
        if isinstance(step, Move) or step.key in play.answer.tries:
            raise ValueError(f"{kind.name}'s example does not finish «{step.key}»")
        tries = play.answer.tries | {step.key: (step.accepted,)}
        play = play.given(replace(play.answer, tries=tries))
    return play
