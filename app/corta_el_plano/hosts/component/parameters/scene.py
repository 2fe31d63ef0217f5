"""One scene of the lesson as a Panel component."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any, ClassVar, cast

import param
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.component.parameters.two_way import TwoWay, check_among
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.engine.answers import Answer, Lesson
from corta_el_plano.lesson.engine.run import HELP, SceneRun
from corta_el_plano.lesson.engine.steps import Number, Question, WithOptions
from corta_el_plano.lesson.page import LessonPage
from corta_el_plano.lesson.retired.migration import current_name, migrated
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link import link as links

say = Catalog(__name__)

_MARKS = ("questions", "right", "done")


class Scene(TwoWay):
    """A scene of the lesson, by the name that `escena=` has in its link.

    >>> scene = Scene("bootstrap", language="en")
    >>> pn.bind(lambda done: "Well done!" * done, scene.param.done)
    """

    scene = param.String(constant=True)
    step = param.Integer(1, bounds=(1, None), doc="The one on show, among those reached.")
    answers = param.Dict({}, doc="By each question's key, the student's tries in order.")
    work = param.String(doc="The moves, the answers and the exercises, as a text to store.")
    questions = param.Integer(constant=True, doc="How many marked questions have been tried.")
    right = param.Integer(constant=True, doc="How many of them were right at the first try.")
    done = param.Boolean(constant=True)

    _settable = ("work", "answers", "step")
    _rename: ClassVar = {**TwoWay._rename, **dict.fromkeys(("scene", *_settable, *_MARKS))}

    def __init__(self, scene: str, *, language: str | None = None, **params: Any) -> None:
        scene = current_name(scene)
        check_among("scene", [scene], SCENES, language)
        address = links.address(LessonPage.slug, "", escena=scene)
        super().__init__(address, language, scene=scene, **params)
        self._connect(params.keys() & self._settable)

    @property
    def _page(self) -> LessonPage:
        return cast(LessonPage, self._visit.page)

    def _read(self) -> dict[str, Any]:
        progress = self._page.progress()  # empty while the scene waits for long work
        return {
            "answers": dict(self._page.state.answers.get(self.scene, Answer()).tries),
            "work": links.encode(self._visit.state.link),
            **{name: progress[name] for name in ("step", *_MARKS) if progress},
        }

    def _write(self, names: Collection[str]) -> None:
        if not names:
            return
        lesson = self._page.state
        if "work" in names:
            stored = migrated(links.decode(self.work.strip()).read(LessonPage.slug, Lesson))
            seed = lesson.seed if stored.seed is None else stored.seed
            lesson = replace(stored, at=self.scene, seed=seed)
        answer = lesson.answers.get(self.scene, Answer())
        try:
            run = self._run(answer, lesson)
        except ValueError:
            raise RefusalError(links.DAMAGED_LINK) from None
        if "answers" in names:
            run = self._answered(answer, self.answers or {}, lesson)
        if "step" in names:
            if self.step > len(run.reached):
                raise RefusalError(say("step-not-reached", last=len(run.reached)))
            run = self._run(replace(run.answer, step=self.step - 1), lesson)
        answers = lesson.answers | {self.scene: replace(run.answer, finished=run.finished)}
        self._page.param.update(state=replace(lesson, answers=answers), notice="")

    def _run(self, answer: Answer, lesson: Lesson) -> SceneRun:
        at_once = partial(self._page.jobs.result, quick=True)
        return SceneRun(SCENES[self.scene], answer, lesson.seed, at_once)

    def _answered(self, answer: Answer, given: Mapping[str, Any], lesson: Lesson) -> SceneRun:
        """Each try is given as a student would give it, so the same rules apply."""
        run, left = self._run(replace(answer, tries={}, others=()), lesson), dict(given)
        while (step := run.reached[-1].step).key in left and isinstance(step, Question):
            tries = left.pop(step.key)
            for each in map(str, tries if isinstance(tries, list | tuple) else [tries]):
                run = self._run(replace(run.answer, step=len(run.reached) - 1), lesson)
                if run.current.step.key != step.key:
                    break  # an earlier try has settled it
                if each == HELP and run.current.mistakes:
                    run = self._run(run.ask_for_help(), lesson)
                    continue
                if isinstance(step, WithOptions):
                    check_among(step.key, [each], step.options, self._language)
                typed = Number.as_typed(each) if isinstance(step, Number) else each
                run = self._run(run.respond(typed), lesson)
        if left:
            keys = [repr(each.step.key) for each in run.reached if isinstance(each.step, Question)]
            name = repr(next(iter(left)))
            raise RefusalError(say("question-not-reached", name=name, count=len(keys), keys=keys))
        return run
