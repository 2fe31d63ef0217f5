"""Each question is aimed at one misconception, which is one of its wrong options."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec import Struct

from corta_el_plano.language import Catalog, Text
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.scene import Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Step
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

BEFORE, AFTER = "prueba-antes", "prueba-despues"
_OPTIONS = ("a", "b", "c")
# By each question's key, its right option. Both are stored.
RIGHT = {
    "mezcla": "b", "pesar": "c", "voraz": "a", "memorizar": "c", "hoja": "b",
    "reponer": "a", "votar": "c", "columnas": "b", "residuos": "a", "causa": "c",
}  # fmt: skip


def questions(form: str) -> dict[str, Text]:
    """Each has the part `.idea`, which names what it is about."""
    texts = (
        say("mixing", form=form),
        say("weighing", form=form),
        say("greedy", form=form),
        say("memorizing", form=form),
        say("leaf", form=form),
        say("replacing", form=form),
        say("voting", form=form),
        say("columns", form=form),
        say("residuals", form=form),
        say("cause", form=form),
    )
    return dict(zip(RIGHT, texts, strict=True))


class NoMoves(Struct, frozen=True):
    """A test has only answers."""


class _Form(Scene[NoMoves]):
    form: ClassVar[str]
    minutes, questions = 6, len(RIGHT)
    is_test = True
    state_type = NoMoves

    def example(self) -> NoMoves:
        return NoMoves()

    def steps(self) -> Iterator[Step]:
        for key, text in questions(self.form).items():
            yield Choice(key=key, text=text, options=_OPTIONS, right=RIGHT[key], is_silent=True)

    def view(self, moment: StepOnShow) -> View:
        return View({"place": list(RIGHT).index(moment.step) + 1, "total": len(RIGHT)})


class Before(_Form):
    name, form, title = BEFORE, "before", say("before")


class After(_Form):
    name, form, title = AFTER, "after", say("after")


TESTS = {BEFORE: Before, AFTER: After}
Rights = Mapping[str, bool]  # by question


def taken(answers: Mapping[str, Answer]) -> dict[str, Rights]:
    """By its name, each form that was finished."""
    tries = {name: answers[name].tries for name in TESTS if name in answers}
    return {
        name: {key: given[key][0] == right for key, right in RIGHT.items()}
        for name, given in tries.items()
        if all(given.get(key) for key in RIGHT)
    }
