"""What a student's moves earn in a scene, and how a class's answers add up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from app.lesson.answers import Answer
from app.lesson.play import Play, Progress
from app.lesson.steps import Check, Guess, Option

Status = Literal["not started", "working", "right at first", "right later", "skipped"]
RIGHT = ""  # in a tally, where the mistakes have their keys


@dataclass(frozen=True)
class Stumble:
    check: Check
    mistake: Option  # the first try


@dataclass(frozen=True)
class Result:
    status: Status
    checks: int  # those tried
    stumbles: list[Stumble]

    @property
    def right_at_first(self) -> int:
        return self.checks - len(self.stumbles)


def score(play: Play) -> Result:
    answer = play.answer
    if not answer.tries and answer.moves == Answer().moves:
        return Result("skipped" if answer.skipped else "not started", 0, [])
    tried = [(each.step, each.mistakes[0]) for each in play.reached if each.mistakes]
    stumbles = [Stumble(step, first) for step, first in tried if first and isinstance(step, Check)]
    status: Status = "skipped" if answer.skipped else "working"
    if play.finished:
        status = "right later" if stumbles else "right at first"
    return Result(status, len(tried), stumbles)


def tally(plays: Iterable[Play]) -> dict[str, Counter[str]]:
    """For each guess and check, how many students gave each first answer.

    Mistakes are counted by their keys, so students with different exercises add up.
    """
    counts: dict[str, Counter[str]] = {}
    for play in plays:
        for each in play.reached:
            if each.tries and isinstance(each.step, Guess | Check):
                counts.setdefault(each.step.key, Counter())[_first_answer(each)] += 1
    return counts


def _first_answer(progress: Progress) -> str:
    if not progress.mistakes:
        return progress.tries[0]
    return progress.mistakes[0].key if progress.mistakes[0] else RIGHT
