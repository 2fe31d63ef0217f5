"""What a student's moves earn in a scene."""

from dataclasses import dataclass
from typing import Literal

from app.lesson.answers import Answer
from app.lesson.play import LATE, Play, ballot
from app.lesson.steps import Check, Option

# "shown": finished, but some check was never answered rightly, and gave its answer away.
Status = Literal["not started", "working", "right at first", "right later", "shown", "skipped"]
FINISHED = ("right at first", "right later", "shown")


@dataclass(frozen=True)
class Stumble:
    check: Check
    mistake: Option  # the first try


@dataclass(frozen=True)
class Result:
    status: Status
    checks: int  # those tried
    stumbles: list[Stumble]
    late: int = 0  # right, but only once a class had been shown the answer

    @property
    def is_finished(self) -> bool:
        return self.status in FINISHED

    @property
    def right_at_first(self) -> int:
        return self.checks - len(self.stumbles) - self.late


def score(play: Play) -> Result:
    answer = play.answer
    if not answer.tries and answer.moves == Answer().moves:
        return Result("skipped" if answer.skipped else "not started", 0, [])
    tried = [(each.step, each.mistakes[0]) for each in play.reached if each.mistakes]
    stumbles = [Stumble(step, first) for step, first in tried if first and isinstance(step, Check)]
    late = sum(not first and ballot(step.key, LATE) in answer.tries for step, first in tried)
    status: Status = "skipped" if answer.skipped else "working"
    if play.finished:
        status = "right later" if stumbles or late else "right at first"
        if any(each.mistakes and not each.solved for each in play.reached):
            status = "shown"
    return Result(status, len(tried), stumbles, late)
