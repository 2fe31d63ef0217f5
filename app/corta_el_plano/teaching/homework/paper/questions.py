"""A task's questions, drawn again for each version."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from corta_el_plano.language import Words, sentences
from corta_el_plano.lesson.engine.run import SceneRun, solved
from corta_el_plano.lesson.engine.steps import Check, Choice, Question
from corta_el_plano.lesson.script import PLAYABLE, SceneType
from corta_el_plano.teaching.exercises.exercise import Exercise
from corta_el_plano.teaching.exercises.scenes import OwnScene
from corta_el_plano.teaching.homework.marks import Compute

LETTERS = "abcde"
_DRAWS_TRIED = 8  # in search of answers that no earlier version has


class Printed(NamedTuple):
    text: Words
    options: list[Words]
    key: Words  # nothing for an answer in words
    exercise: Exercise | None  # if it is the teacher's own


def versions_of(kind: SceneType, seed: str, count: int, compute: Compute) -> list[list[Printed]]:
    """Without the questions that need the screen. May raise NotReadyError."""
    versions: list[list[Printed]] = []
    for version in range(count):
        for draw in range(_DRAWS_TRIED if kind.varied else 1):
            printed = list(_printed(solved(kind, f"{seed}/{version}", compute, attempt=draw)))
            if _keys(printed) not in map(_keys, versions):
                break
        versions.append(printed)
    return versions


def _printed(play: SceneRun) -> Iterator[Printed]:
    exercise = play.scene.exercise if isinstance(play.scene, OwnScene) else None
    if exercise and exercise.page and not exercise.is_on_plane:
        return
    for at, step in enumerate(each.step for each in play.reached):
        if not isinstance(step, Question):
            continue
        is_lessons = play.scene.name in PLAYABLE
        text = step.on_paper if is_lessons else sentences(step.words, step.question)
        options, key = [], step.solution if isinstance(step, Check) else ""
        if isinstance(step, Choice):
            options = play.given(replace(play.answer, step=at)).options
            key = sentences(f"{LETTERS[[each.key for each in options].index(step.right)]})", key)
        if text:
            yield Printed(text, [each.label for each in options], key, exercise)


def _keys(printed: list[Printed]) -> list[str]:
    return [str(each.key) for each in printed]
