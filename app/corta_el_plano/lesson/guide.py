"""Writes the teacher's notes and answers from the scenes themselves, so that they cannot drift.

python -m corta_el_plano.lesson.guide docs
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from corta_el_plano.language import Catalog, locale
from corta_el_plano.lesson.engine.run import solved
from corta_el_plano.lesson.engine.steps import Check, Choice
from corta_el_plano.lesson.script import CHAPTERS, SCENES, SceneType

say = Catalog("corta_el_plano.lesson.guide")  # run as a program, its name is `__main__`

# By language: the file that is written, and the teacher's guide that it goes with.
FILES = {
    "es": ("guia-leccion.md", "guia-docente.md"),
    "en": ("lesson-guide.md", "teacher-guide.md"),
}
_SEEDS_COMPARED = 12


def guide() -> str:
    opening = say(
        "guide-opening",
        link=f"[{say('guide-link')}]({FILES[locale.language()][1]})",
        program="`lesson/guide.py`",
        query="`?pagina=leccion&escena=`",
    )
    parts = [f"# {say('guide')}", str(opening)]
    for chapter in CHAPTERS:
        parts.append(f"## {say('guide-chapter', title=chapter.title, minutes=chapter.minutes)}")
        parts += [part for scene in chapter.scenes for part in _scene(scene)]
    return "\n\n".join(parts) + "\n"


def _scene(kind: SceneType) -> Iterator[str]:
    facts = say("guide-scene", name=f"`{kind.name}`", minutes=kind.minutes, optional=kind.optional)
    yield f"### {list(SCENES).index(kind.name) + 1}. {kind.title}"
    yield f"{facts} **{kind.idea}**"
    yield str(kind.note)
    plays = [solved(kind, seed) for seed in range(_SEEDS_COMPARED)]
    steps = [each.step for play in plays for each in play.reached]
    for check in (each.step for each in plays[0].reached):
        if isinstance(check, Check):
            alike = (step for step in steps if isinstance(step, Check) and step.key == check.key)
            versions = {(str(step.question), str(step.solution), str(step.then)) for step in alike}
            yield _check(check, is_example=check.about_own_work or len(versions) > 1)


def _check(check: Check, is_example: bool) -> str:
    question = say("guide-example", question=check.question) if is_example else check.question
    lines = [f"- {question} **{check.solution}**. {check.then}"]
    for wrong in filter(None, map(check.mistake_in, check.wrong_answers.values())):
        said = say("guide-mistake", reason=wrong.reason)
        if isinstance(check, Choice):
            said = say("guide-wrong-option", option=wrong.label, reason=wrong.reason)
        lines.append(f"  - {said}")
    return "\n".join(dict.fromkeys(lines))


if __name__ == "__main__":
    for language, (name, _) in FILES.items():
        with locale.using(language):
            Path(sys.argv[1], name).write_text(guide(), encoding="utf-8")
