"""What a student's moves earn in a scene."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import LATE, SceneRun, ballot
from corta_el_plano.lesson.engine.steps import Check, Option

# "shown": finished, but some check was never answered rightly, and gave its answer away.
# "answered": a test is finished, which says nothing of how it went.
Status = Literal[
    "not started", "working", "right at first", "right later", "shown", "answered", "skipped"
]
FINISHED = ("right at first", "right later", "shown", "answered")


@dataclass(frozen=True)
class Stumble:
    check: Check
    mistake: Option  # the first try


@dataclass(frozen=True)
class Result:
    status: Status
    tried: tuple[str, ...]  # the checks' keys
    stumbles: list[Stumble]
    late: int = 0  # right, but only once a class had been shown the answer

    @property
    def checks(self) -> int:
        return len(self.tried)

    @property
    def is_finished(self) -> bool:
        return self.status in FINISHED

    @property
    def right_at_first(self) -> int:
        return self.checks - len(self.stumbles) - self.late


class _Tried(NamedTuple):
    stumble: Stumble | None
    is_late: bool
    is_solved: bool

    def merit(self) -> tuple[bool, ...]:
        return not self.stumble, not self.is_late, self.is_solved


def score(play: SceneRun) -> Result:
    """Joining two copies never lowers a mark: what was right or finished in either one counts."""
    answer = play.answer
    if not answer.tries and answer.moves == Answer().moves:
        return Result("skipped" if answer.skipped else "not started", (), [])
    plays = [play, *play.beside(answer.rivals)]
    tried: dict[str, _Tried] = {}
    for each in plays:
        for now in filter(lambda now: now.mistakes, each.reached):
            key, first = now.step.key, now.mistakes[0]
            is_late = not first and ballot(key, LATE) in each.answer.tries
            stumble = Stumble(now.step, first) if first and isinstance(now.step, Check) else None
            found = _Tried(stumble, is_late, now.solved)
            tried[key] = max(tried.get(key, found), found, key=_Tried.merit)
    stumbles = [each.stumble for each in tried.values() if each.stumble]
    late = sum(each.is_late for each in tried.values())
    status: Status = "skipped" if answer.skipped else "working"
    if any(each.finished for each in plays):
        status = "right later" if stumbles or late else "right at first"
        if not all(each.is_solved for each in tried.values()):
            status = "shown"
        if play.scene.is_test:
            status = "answered"
    return Result(status, tuple(tried), stumbles, late)
