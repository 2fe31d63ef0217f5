"""What a task tells a SCORM 1.2 LMS, and how the work fits in the room that one gives."""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from app.homework import packing, texts
from app.homework.assignment import TITLES
from app.homework.marks import Mark, grade
from app.homework.work import Homework, tidy
from app.lesson.answers import Answer
from app.lesson.play import HELP
from app.lesson.scenes.summary import WRITING, SummaryScene
from app.plane.activity import Activity

ROOM = 4096  # characters of cmi.suspend_data


class Learner(Struct, frozen=True):
    """As the LMS gives them."""

    name: str
    state: str

    @property
    def natural_name(self) -> str:
        """SCORM writes «García, Ana»."""
        surname, _, given = self.name.partition(",")
        return tidy(f"{given} {surname}")


def progress(marks: Mapping[str, Mark]) -> dict[str, str]:
    """By the LMS's own names. Nobody passes or fails: that is for the teacher to say."""
    is_done = all(each.is_finished for each in marks.values())
    values = {"cmi.core.lesson_status": "completed" if is_done else "incomplete"}
    if (share := grade(marks)) is not None:
        values |= {"cmi.core.score.min": "0", "cmi.core.score.max": "100"}
        values["cmi.core.score.raw"] = f"{round(100 * share, 1):g}"
    return values


def fitted(work: Homework, room: int = ROOM) -> tuple[str, list[str]]:
    """The work packed, and what had to be left out of it."""
    packed, left_out = packing.pack(work), []
    for smaller, loss in _ever_smaller(work):
        if len(packed) <= room:
            break
        if smaller != work:
            work, packed = smaller, packing.pack(smaller)
            left_out.append(loss)
    return packed, list(dict.fromkeys(left_out))


def _ever_smaller(work: Homework) -> Iterator[tuple[Homework, str]]:
    """The first three losses change no mark."""
    old = work.plane
    plane = Activity(
        criterion=old.criterion,
        challenge=old.challenge,
        met=old.met,
        fewest_cuts=old.fewest_cuts,
        fewest_helped=old.fewest_helped,
        forests_seen=old.forests_seen,
    )
    yield (work := replace(work, plane=plane)), texts.LOST_PLANE

    answers = {name: _without_middle_tries(each) for name, each in work.answers.items()}
    yield (work := replace(work, answers=answers)), texts.LOST_TRIES

    summary = answers.get(SummaryScene.name, Answer())
    written = "".join(summary.tries.get(WRITING, ()))
    while len(written) > 1:
        written = written[: len(written) * 3 // 4]
        shorter = replace(summary, tries=summary.tries | {WRITING: (written + "…",)})
        work = replace(work, answers=answers | {SummaryScene.name: shorter})
        yield work, texts.LOST_WRITING

    for proof in sorted(work.proofs, key=lambda each: -len(each.moves)):
        work = replace(work, proofs=tuple(each for each in work.proofs if each != proof))
        yield work, f"«{texts.CHALLENGE_TITLES[proof.challenge]}»"
    for name in reversed(answers):
        work = replace(work, answers={k: v for k, v in work.answers.items() if k != name})
        yield work, f"«{TITLES.get(name, name)}»"


def _without_middle_tries(answer: Answer) -> Answer:
    """A hint in their place leaves each question as it stood, with its first and last tries."""
    tries = {
        step: (given[0], HELP, given[-1]) if len(given) > 2 else given
        for step, given in answer.tries.items()
    }
    return replace(answer, tries=tries)
