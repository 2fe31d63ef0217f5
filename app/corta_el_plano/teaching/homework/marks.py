"""What a student's work earns, found by playing it again. The rules are in docs/homework.md."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from corta_el_plano.language import Catalog, Joined, Text, Words
from corta_el_plano.lesson.engine.practice import mastered
from corta_el_plano.lesson.engine.run import Progress, SceneRun
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.engine.scoring import FINISHED, Status, Stumble, score
from corta_el_plano.lesson.engine.steps import Writing
from corta_el_plano.lesson.script import SceneType
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.plane.activity import ALL_PURE, own_cuts
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.homework import proofs
from corta_el_plano.teaching.homework.assignment import CHALLENGE_PARTS, Assignment
from corta_el_plano.teaching.homework.work import Homework

say = Catalog(__name__)


Compute = Callable[[Computation[Any]], Any]


@dataclass(frozen=True)
class Mark:
    status: Status | Literal["met", "unmet", "done", "impossible"] = "not started"
    right: int = 0  # at the first try
    questions: int = 0
    tried: tuple[str, ...] = ()  # the checks' keys
    stumbles: tuple[Stumble, ...] = ()
    written: tuple[tuple[Words, str], ...] = ()  # each question, and its answer
    remark: Words = ""
    counts_mastery: bool = False  # then `right` has those mended by practice too
    is_test: bool = False

    @property
    def is_finished(self) -> bool:
        return self.status in (*FINISHED, "met", "done")

    @property
    def share(self) -> float:
        return 1 if self.status == "met" else self.right / (self.questions or 1)

    @property
    def unanswered(self) -> int:
        return self.questions - len(self.tried)

    @property
    def status_words(self) -> Text:
        return say("status", status=self.status.replace(" ", "-"))

    @property
    def words(self) -> Words:
        """A question that was never reached earns nothing, but it is not a miss."""
        said = say("right", right=self.right, tried=len(self.tried), mastery=self.counts_mastery)
        right = said if self.tried else ""
        unanswered = say("unanswered", count=self.unanswered) if self.unanswered else ""
        return Joined([self.status_words, right, unanswered, self.remark])

    @property
    def for_student(self) -> Words:
        """A test shows them no answers, and a running score would."""
        return self.status_words if self.is_test else self.words


def mark(task: Assignment, part: str, work: Homework, compute: Compute) -> Mark:
    """May raise NotReadyError."""
    if part in CHALLENGE_PARTS:
        return _challenge(task.points, CHALLENGE_PARTS[part], work)
    try:
        return of_scene(
            SceneRun(task.kinds[part], work.answer(part), work.seed, compute), task.counts_mastery
        )
    except (ValueError, LookupError):
        return Mark("impossible")


def mark_so_far(kind: SceneType, work: Homework, compute: Compute) -> Mark:
    """What it has earned before the step that waits for long work."""
    answer, firsts = work.answer(kind.name), {}
    with suppress(NotReadyError, ValueError, LookupError):
        for step in SceneRun(kind, answer, work.seed, compute).scene.steps():
            progress = Progress(step, answer.tries.get(step.key, ()))
            if progress.mistakes:
                firsts[step.key] = progress.mistakes[0] is None
            if not progress.done:
                break
    return Mark("working", sum(firsts.values()), kind.questions, tuple(firsts))


def grade(task: Assignment, marks: Mapping[str, Mark]) -> float | None:
    """From 0 to 1, with every part worth the same. None if no part has a mark."""
    shares = [each.share for part, each in marks.items() if part in task.graded]
    return sum(shares) / len(shares) if shares else None


def of_scene(play: SceneRun, counts_mastery: bool = False) -> Mark:
    result, expected = score(play), play.scene.questions
    if not play.answer.tries:
        return Mark(result.status)
    written = tuple(
        (each.step.question, each.tries[0])
        for each in play.reached
        if isinstance(each.step, Writing) and each.tries
    )
    if not expected:
        has_seen_one = any(
            isinstance(each.step, Writing) and each.step.then for each in play.reached
        )
        remark = say("rewritten") if has_seen_one and play.answer.drafts else ""
        return Mark("done" if result.is_finished else result.status, written=written, remark=remark)
    # The questions that were never reached count too.
    questions = result.checks if result.is_finished else max(result.checks, expected)
    return Mark(
        result.status,
        mastered(play, result) if counts_mastery else result.right_at_first,
        questions,
        result.tried,
        tuple(result.stumbles),
        written,
        is_test=play.scene.is_test,
        counts_mastery=counts_mastery,
    )


def _challenge(points: PointSet, number: int, work: Homework) -> Mark:
    proof = next((each for each in work.proofs if each.challenge == number), None)
    if proof is None:
        return Mark("unmet")  # they share one plane, so its cuts do not say which was tried
    if (state := proofs.replayed(points, proof)) is None:
        return Mark("impossible")
    if number != ALL_PURE:
        return Mark("met")
    cuts = len(own_cuts(points, state))
    return Mark("met", remark=say("cuts-with-help" if state.fewest_helped else "cuts", count=cuts))
