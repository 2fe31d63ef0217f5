"""What a task tells a SCORM 1.2 LMS, and how the work fits in the room that one gives."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from corta_el_plano.language import Catalog, Text, Words, shared
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import HELP
from corta_el_plano.lesson.scenes.summary.scene import WRITING, SummaryScene
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.activity import Activity
from corta_el_plano.teaching.homework.assignment import CHALLENGE_PARTS, TITLES, Assignment, packing
from corta_el_plano.teaching.homework.marks import Compute, Mark, grade, mark_so_far
from corta_el_plano.teaching.homework.work import Homework, tidy

say = Catalog(__name__)


ROOM = 4095  # of the 4,096 characters of cmi.suspend_data: lms.js adds one to send it again


class Learner(Struct, frozen=True):
    """As the LMS gives them, through student/lms.js."""

    name: str
    state: str = ""
    counts: bool = True  # it is neither a review nor a preview
    attempt: str = ""
    copies: tuple[str, ...] = ()  # this browser's, of this attempt's work
    marks: str = ""
    status: str = ""
    score: float | None = None

    @property
    def natural_name(self) -> str:
        """SCORM writes «García, Ana»."""
        surname, _, given = self.name.partition(",")
        return tidy(f"{given} {surname}")


class Attempt:
    """Keeps each part's mark beside the work, for while it is being replayed or if it does not fit.

    So no mark falls within an attempt. `is_own` says that the LMS holds work of this task.
    """

    def __init__(self, learner: Learner, assignment: Assignment, is_own: bool) -> None:
        self._learner, self._task, self._is_own = learner, assignment, is_own
        self._parts = assignment.parts
        noted = zip(self._parts, learner.marks.split(",") if is_own else (), strict=False)
        self._earned = {part: _read_mark(assignment, part, note) for part, note in noted}

    def view(self, work: Homework, marks: Mapping[str, Mark], compute: Compute) -> View:
        """`marks` lacks the parts that wait for long work."""
        if not work.name:
            return View({}, data={"lms": {"work": "", "values": {}}})
        for part in self._parts:
            now = marks.get(part) or mark_so_far(self._task.kinds[part], work, compute)
            before = self._earned.get(part, now)
            self._earned[part] = max(now, before, key=lambda each: (each.share, each.is_finished))
        state, left_out = fitted(work, titles=self._task.titles)
        values = {"cmi.suspend_data": state} | self._progress()
        notice = say("did-not-fit", lost=left_out) if left_out else ""
        if not self._learner.counts:
            values, notice = {}, say("does-not-count")
        # Merely opening the task must not replace what the LMS holds, and its score, with nothing.
        elif self._learner.state and not (self._is_own or work.revision):
            values = {}
        context = {"marks": dict(self._earned), "lms_notice": notice}
        return View(context, data={"lms": {"work": packing.pack(work), "values": values}})

    def _progress(self) -> dict[str, str]:
        """By the LMS's own names. Nobody passes or fails: that is for the teacher to say."""
        held, marks = self._learner, self._earned.values()
        is_done = all(each.is_finished for each in marks)
        was_done = self._is_own and held.status == "completed"
        values = {
            "cmi.core.lesson_status": "completed" if is_done or was_done else "incomplete",
            "cmi.core.lesson_location": f"{held.attempt} {','.join(map(_note, marks))}",
        }
        has_answered = any(each.tried or each.share for each in marks)
        if (share := grade(self._task, self._earned)) is not None and (
            has_answered or held.score is not None
        ):
            score = max(100 * share, held.score or 0 if self._is_own else 0)
            values |= {"cmi.core.score.min": "0", "cmi.core.score.max": "100"}
            values["cmi.core.score.raw"] = f"{round(score, 1):g}"
        return values


def _note(mark: Mark) -> str:
    """«2/3» right at the first try out of those tried, and «+» if it is finished."""
    return f"{mark.right}/{len(mark.tried)}" * bool(mark.tried) + "+" * mark.is_finished


def _read_mark(task: Assignment, part: str, note: str) -> Mark:
    is_finished, tally = note.endswith("+"), re.match(r"(\d\d?)/(\d\d?)", note)
    if part in CHALLENGE_PARTS:
        return Mark("met" if is_finished else "unmet")
    right, tried = map(int, tally.groups()) if tally else (0, 0)
    questions = max(right, tried, task.kinds[part].questions)
    return Mark(
        "done" if is_finished else "working",
        right,
        questions,
        ("",) * tried,
        counts_mastery=task.counts_mastery,
    )


def fitted(
    work: Homework, room: int = ROOM, titles: Mapping[str, Words] = TITLES
) -> tuple[str, list[Text]]:
    """The work packed, and what had to be left out of it."""
    packed, left_out = packing.pack(work), []
    for smaller, loss in _ever_smaller(work, titles):
        if len(packed) <= room:
            break
        if smaller != work:
            work, packed = smaller, packing.pack(smaller)
            left_out.append(loss)
    return packed, list(dict.fromkeys(left_out))


def _ever_smaller(work: Homework, titles: Mapping[str, Words]) -> Iterator[tuple[Homework, Text]]:
    """What matters least goes first."""
    old = work.plane
    plane = Activity(
        criterion=old.criterion,
        challenge=old.challenge,
        met=old.met,
        fewest_cuts=old.fewest_cuts,
        fewest_helped=old.fewest_helped,
        forests_seen=old.forests_seen,
    )
    yield (work := replace(work, plane=plane)), say("lost-plane")

    answers = {name: _without_middle_tries(each) for name, each in work.answers.items()}
    yield (work := replace(work, answers=answers)), say("lost-tries")

    answers = {name: replace(each, others=()) for name, each in answers.items()}
    yield (work := replace(work, answers=answers)), say("lost-rivals")

    summary = answers.get(SummaryScene.name, Answer())
    written = "".join(summary.tries.get(WRITING, ()))
    while len(written) > 1:
        written = written[: len(written) * 3 // 4]
        shorter = replace(summary, tries=summary.tries | {WRITING: (written + "…",)})
        work = replace(work, answers=answers | {SummaryScene.name: shorter})
        yield work, say("lost-writing")

    for proof in sorted(work.proofs, key=lambda each: -len(each.moves)):
        work = replace(work, proofs=tuple(each for each in work.proofs if each != proof))
        yield work, shared("quoted", text=TITLES[f"reto-{proof.challenge + 1}"])
    for name in reversed(answers):
        work = replace(work, answers={k: v for k, v in work.answers.items() if k != name})
        yield work, shared("quoted", text=titles.get(name, name))


def _without_middle_tries(answer: Answer) -> Answer:
    """A hint in their place leaves each question as it stood, with its first and last tries."""
    tries = {
        step: (given[0], HELP, given[-1]) if len(given) > 2 else given
        for step, given in answer.tries.items()
    }
    return replace(answer, tries=tries)
