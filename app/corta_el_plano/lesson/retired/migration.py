"""A lesson's answers to «softmax» become those of the two scenes that it was made of."""

from msgspec.structs import replace

from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.answers import Answer, Lesson
from corta_el_plano.lesson.retired.scene import SHARES, SoftmaxScene
from corta_el_plano.lesson.scenes.probabilities.scene import ProbabilitiesScene


def current_name(scene: str) -> str:
    return ProbabilitiesScene.name if scene == SoftmaxScene.name else scene


def migrated(lesson: Lesson) -> Lesson:
    answers, parts, first = dict(lesson.answers), {}, 0
    if whole := answers.pop(SoftmaxScene.name, None):
        for kind, steps in SHARES.items():
            parts[kind.name] = record.gathered(_part(each, steps, first) for each in whole.attempts)
            first += len(steps)
        answers = record.joined(answers, parts)
    return replace(lesson, at=current_name(lesson.at), answers=answers)


def _part(whole: Answer, steps: tuple[str, ...], first: int) -> Answer:
    """Each scene ignores the other's moves."""
    tries = {key: given for key, given in whole.tries.items() if key.split("/")[0] in steps}
    is_past = whole.step >= first + len(steps)
    step = max(0, whole.step - first)
    return replace(whole, tries=tries, step=step, finished=whole.finished or is_past)
