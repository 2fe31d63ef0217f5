"""A student's record, and the one rule for joining copies of it: alone, in a room and in a task.

An attempt is never cut up, since its questions depend on its moves. It gives way only to a later
state of itself. Any other stays beside it, so the order of the copies does not matter.
"""

import zlib
from collections.abc import Iterable, Mapping
from itertools import combinations

import msgspec
from msgspec.structs import replace

from corta_el_plano.lesson.engine.answers import MOST_DRAFTS, MOST_OTHERS, Answer, Lesson

Record = Mapping[str, Answer]  # by the scene's name

_ENOUGH_TRIES = 3  # a check is over by then, one way or another


def joined(*copies: Record) -> dict[str, Answer]:
    return {
        scene: gathered(each for copy in copies if scene in copy for each in copy[scene].attempts)
        for scene in sorted({scene for copy in copies for scene in copy})
    }


def conflicts(record: Record) -> set[str]:
    """The scenes with two different answers to one question, neither written over the other."""
    return {
        scene
        for scene, answer in record.items()
        for one, other in combinations(answer.attempts, 2)
        if one.exercises == other.exercises
        for step in one.tries.keys() & other.tries.keys()
        if not (_knows_first_try(one, other, step) or _knows_first_try(other, one, step))
    }


def new_conflicts(record: Record, *copies: Record) -> set[str]:
    """Those that joining these copies has brought."""
    return conflicts(record).difference(*map(conflicts, copies))


def joined_lessons(base: Lesson, other: Lesson) -> Lesson:
    """`base` with the work of both. Each attempt keeps the seed that drew its exercises."""
    seed = other.seed if base.seed is None else base.seed

    def moved(attempt: Answer) -> Answer:
        seeds = attempt.seeds or (other.seed or 0, other.seed or 0)
        return replace(attempt, seeds=None if seeds == (seed, seed) else seeds)

    theirs = {scene: gathered(map(moved, each.attempts)) for scene, each in other.answers.items()}
    return replace(base, seed=seed, id=base.owner, answers=joined(base.answers, theirs))


def gathered(attempts: Iterable[Answer]) -> Answer:
    """The latest attempt, and beside it the first ones and the best of those between."""
    kept: list[Answer] = []
    for attempt in sorted(attempts, key=_progress, reverse=True):
        at = next((at for at, each in enumerate(kept) if _continues(each, attempt)), None)
        if at is None:
            kept.append(attempt)
        else:
            kept[at] = _with_practice_of(kept[at], attempt)
    latest, others = kept[0], [each for each in kept[1:] if each.tries]
    first = min((each.attempt for each in others), default=0)
    between = [each for each in others if first < each.attempt < latest.attempt]
    best = max(between, key=lambda each: (each.finished, -_stumbles(each)), default=None)
    others = [each for each in others if each is best or each not in between]
    return replace(latest, others=tuple(others[-MOST_OTHERS:]))


def rewritten(answer: Answer, step: str, text: str) -> Answer:
    """With a written answer in place of every version of it that the student was shown."""
    old = (_checksum(step, each) for each in answer.versions(step) if each != text)
    drafts = (*answer.drafts, *old)[-MOST_DRAFTS:]
    answer = replace(answer, tries=answer.tries | {step: (text,)}, drafts=drafts)
    others = (each for each in answer.others if not _continues(answer, each))
    return replace(answer, others=tuple(others))


def _with_practice_of(later: Answer, earlier: Answer) -> Answer:
    both = [*earlier.practice.items(), *later.practice.items()]
    both.sort(key=lambda each: (each[1].is_mastered, each[1].rounds[::-1]))
    return replace(later, practice=dict(both))


def _progress(attempt: Answer) -> tuple[int | bytes, ...]:
    """A later state of an attempt is the greater. The rest only settles ties."""
    tries = attempt.tries.values()
    return (
        attempt.attempt,
        attempt.finished,
        len(tries),
        sum(map(len, tries)),
        len(attempt.drafts),
        -sum(given[0].endswith("…") for given in tries if given),
        attempt.edits,
        attempt.step,
        len(stored := msgspec.json.encode(attempt, order="deterministic")),
        stored,
    )


def _continues(later: Answer, earlier: Answer) -> bool:
    def goes_on(step: str, before: tuple[str, ...]) -> bool:
        now = later.tries[step]
        as_far = now[1 : len(before)] == before[1:] or len(now) >= _ENOUGH_TRIES
        return as_far and _knows_first_try(later, earlier, step)

    return later.exercises == earlier.exercises and all(
        step in later.tries and goes_on(step, before) for step, before in earlier.tries.items()
    )


def _knows_first_try(later: Answer, earlier: Answer, step: str) -> bool:
    """It is the same, or was written over, or is the same but cut short to fit in an LMS."""
    now, before = ("".join(each.tries[step][:1]) for each in (later, earlier))
    is_cut_short = before.endswith("…") and now.startswith(before[:-1])
    return now == before or is_cut_short or _checksum(step, before) in later.drafts


def _checksum(step: str, text: str) -> int:
    return zlib.crc32(f"{step}/{text}".encode())


def _stumbles(finished: Answer) -> int:
    return sum(len(given) > 1 for given in finished.tries.values())
