"""Writes the teacher's notes and answers from the scenes themselves, so that they cannot drift.

python -m corta_el_plano.lesson.guide docs/guia-leccion.md
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from corta_el_plano.lesson.engine.run import solved
from corta_el_plano.lesson.engine.steps import Check, Choice
from corta_el_plano.lesson.engine.words import plain
from corta_el_plano.lesson.script import CHAPTERS, SCENES, SceneType

_SEEDS_COMPARED = 12
_HEADING = """\
# La lección, escena a escena

Notas y respuestas para la [guía docente](guia-docente.md). Las escribe `lesson/guide.py` a
partir de las escenas. Para abrir una, añade `?pagina=leccion&escena=` y su nombre a la dirección.
Las preguntas marcadas como «ejemplo» cambian con cada estudiante o con lo que haya hecho."""


def guide() -> str:
    parts = [_HEADING]
    for chapter in CHAPTERS:
        parts.append(f"## {chapter.title} ({chapter.minutes} minutos)")
        parts += [part for scene in chapter.scenes for part in _scene(scene)]
    return "\n\n".join(parts) + "\n"


def _scene(kind: SceneType) -> Iterator[str]:
    optional = ", opcional" if kind.optional else ""
    yield f"### {list(SCENES).index(kind.name) + 1}. {kind.title}"
    yield f"`{kind.name}`, {kind.minutes} minutos{optional}. **{plain(kind.idea)}**"
    yield plain(kind.note)
    plays = [solved(kind, seed) for seed in range(_SEEDS_COMPARED)]
    steps = [each.step for play in plays for each in play.reached]
    for check in (each.step for each in plays[0].reached):
        if isinstance(check, Check):
            alike = (step for step in steps if isinstance(step, Check) and step.key == check.key)
            versions = {(str(step.question), str(step.solution), str(step.then)) for step in alike}
            yield _check(check, is_example=check.about_own_work or len(versions) > 1)


def _check(check: Check, is_example: bool) -> str:
    mistakes = filter(None, map(check.mistake_in, check.wrong_answers.values()))
    wrong = [
        f"«{each.label}»: {each.reason}" if isinstance(check, Choice) else str(each.reason)
        for each in mistakes
    ]
    lines = [
        f"- {'(Ejemplo) ' * is_example}{plain(check.question)} **{plain(check.solution)}**. "
        + plain(check.then),
        *(f"  - Si falla: {plain(each)}" for each in dict.fromkeys(wrong)),
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(guide(), encoding="utf-8")
