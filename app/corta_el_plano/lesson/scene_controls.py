"""The part that takes a student through the scene on show: alone, or in a class."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from corta_el_plano.code import course
from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, Text, Words, shared
from corta_el_plano.lesson.engine.answers import Answer, Practice
from corta_el_plano.lesson.engine.practice import Drill
from corta_el_plano.lesson.engine.run import ALONE, Pacing, SceneRun
from corta_el_plano.lesson.engine.scene import NotReadyError, Scene, SceneInputs
from corta_el_plano.lesson.engine.scoring import Result, score
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.scenes.summary.scene import WRITING, Review, SummaryScene
from corta_el_plano.lesson.script import PLAYABLE, SCENES, SceneType, chapter_of
from corta_el_plano.live.jobs.jobs import Computation, Jobs
from corta_el_plano.live.visit.actions import Actions, call, offer
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

DAMAGED_SCENE = say("damaged-scene")


class LessonPosition(NamedTuple):
    """Where the student is, with all that they have answered."""

    scene: str
    answers: Mapping[str, Answer]  # one for each scene that they are to take
    seed: object = None
    pacing: Pacing = ALONE
    kinds: Mapping[str, SceneType] = SCENES  # a task or a room may have others than the lesson's

    @property
    def answer(self) -> Answer:
        return self.answers[self.scene]

    @property
    def kind(self) -> SceneType:
        return self.kinds[self.scene]

    @property
    def to_practise(self) -> list[tuple[str, str]]:
        """Each missed check, by its scene and its step. The least practised comes first."""
        draws = {
            (name, step): answer.practice.get(step, Practice()).draw
            for name, answer in self.answers.items()
            if self.kinds[name].can_be_practised
            for step in answer.missed
            if answer.finished or step in answer.practice
        }
        return sorted(draws, key=draws.__getitem__)


class SceneControls:
    """It holds no state: it reads its page's, and hands back each new answer.

    `step_by` is asked to go so many scenes on, or back.
    """

    def __init__(
        self,
        jobs: Jobs,
        read: Callable[[], LessonPosition],
        keep: Callable[[Answer], None],
        step_by: Callable[[int], None],
        send_file: Callable[[str, str], None],
    ) -> None:
        self._jobs, self._read, self._store, self._step_by = jobs, read, keep, step_by
        self._send_file = send_file
        self._last: tuple[LessonPosition, SceneRun] | None = None
        self._has_asked = False  # whether that play has needed long work
        self._is_mixing = False  # practice goes from one missed check to another
        self._is_formula_open = False

    def actions(self) -> Actions:
        steps = offer(self.next, self.back, self.skip, self.respond, self.help)
        return steps | offer(self.notebook, self.another, self.practise, self.fold)

    def perform(self, name: str, args: Mapping[str, object]) -> Words:
        """One of its own actions, or a move on the picture. Returns what it has to say."""
        with suppress(NotReadyError):
            if own := self.actions().get(name):
                call(own, args)
            elif not self._drill():
                play, self._last = self.play(), None  # acting changes its scene
                self._keep(play.act(name, args))
                return play.scene.notice
        return ""

    def next(self) -> None:
        play = self.play()
        if drill := self._drill():
            self._after(drill)
        elif play.is_at_end:
            self._step_by(1)
        elif play.can_go_on:
            self._keep(replace(play.answer, step=play.index + 1))

    def back(self) -> None:
        play = self.play_if_ready()
        if self._read().answer.practising:
            self._stop_practising()
        elif play and play.index:
            self._keep(replace(play.answer, step=play.index - 1))
        else:
            self._step_by(-1)

    def skip(self) -> None:
        if not (answer := self._read().answer).finished:
            self._keep(replace(answer, skipped=True))
        self._step_by(1)

    def respond(self, value: str) -> None:
        self._answer_with(lambda play: play.respond(value))

    def help(self) -> None:
        self._answer_with(SceneRun.ask_for_help)

    def notebook(self, solved: bool = False, start: int = 1) -> None:
        self._send_file(*course.file(solved, start))

    def fold(self, is_open: bool) -> None:
        self._is_formula_open = is_open

    def another(self) -> None:
        """Of the check on show."""
        if _offers_another(play := self.play()):
            self._is_mixing = False
            self._keep(Drill(play, play.current.step.key).opened())

    def practise(self) -> None:
        """All that the student has missed, in turn."""
        place = self._read()
        if place.pacing == ALONE and (left := place.to_practise):
            (scene, step), order = left[0], list(place.answers)
            self._stop_practising()
            self._step_by(order.index(scene) - order.index(place.scene))
            if self._read().scene == scene:
                self._is_mixing = True
                self._keep(Drill(self.play(), step).opened())

    def _after(self, drill: Drill) -> None:
        if not drill.rounds[-1].current.done:
            return
        if self._is_mixing and self._read().to_practise:
            self.practise()
        elif drill.is_mastered:
            self._stop_practising()
        else:
            self._keep(drill.opened())

    def _stop_practising(self) -> None:
        self._keep(replace(self._read().answer, practising=""))

    def _drill(self) -> Drill | None:
        play = self.play()
        step = play.answer.practising
        is_on = play.pacing == ALONE and step in play.answer.practice and step in play.answer.tries
        drill = Drill(play, step) if is_on else None
        return drill if drill and drill.rounds else None

    def _answer_with(self, act: Callable[[SceneRun], Answer]) -> None:
        drill = self._drill()
        self._keep(drill.answered(act(drill.rounds[-1])) if drill else act(self.play()))

    def _keep(self, answer: Answer) -> None:
        is_changed = answer != self._read().answer
        self._store(replace(answer, edits=min(answer.edits + is_changed, 2**32)))

    def catch_up(self) -> None:
        play = self.play_if_ready()
        if play and play.finished != play.answer.finished:
            self._keep(replace(play.answer, finished=play.finished))

    @property
    def is_ready(self) -> bool:
        return self.play_if_ready() is not None or self._jobs.failed

    def play(self) -> SceneRun:
        place = self._read()
        if self._last is None or self._last[0] != place:
            self._has_asked = False
            play = SceneRun(place.kind, place.answer, place.seed, self._compute, place.pacing)
            if isinstance(play.scene, SummaryScene):
                play.scene.reviews = lambda: reviews(place.answers, place.seed, self._jobs)
                play.scene.written = place.answer.text(WRITING)
            self._last = place, play
        return self._last[1]

    def _compute(self, task: Computation[Any]) -> Any:
        self._has_asked = True
        return self._jobs.result(task)

    def play_if_ready(self) -> SceneRun | None:
        try:
            return play if (play := self.play()).reached else None
        except NotReadyError:
            return None

    @property
    def has_program(self) -> bool:
        return self._read().kind.program is not Scene.program

    def program(self) -> Program | None:
        with suppress(NotReadyError):
            play = drill.rounds[-1] if (drill := self._drill()) else self.play()
            return play.scene.program(play.moment)
        return None

    def view(self, coming: Iterable[str]) -> View:
        """For lesson/engine/scene.html. The long work of the `coming` scenes takes idle workers."""
        name, kind = self._read().scene, self._read().kind
        self._jobs.results(long_work(name))
        self._jobs.prefetch += [task for each in coming for task in long_work(each)]
        view = View(
            {
                "play": None,
                "drill": None,
                "scene": kind,
                "kicker": chapter_of(name).title if name in SCENES else kind.topic,
            }
        )
        with suppress(NotReadyError):
            if self._has_asked:
                self._last = None  # so that this render asks again for all that it needs
            play = drill.rounds[-1] if (drill := self._drill()) else self.play()
            extras = {
                "drill": drill,
                "goes_on": drill
                and (not drill.is_mastered or (self._is_mixing and self._read().to_practise)),
                "offers_another": not drill and _offers_another(play),
                "formula": kind.formula
                and self._is_formula_open
                and kind.formula.shown(_figures(play, play.index if drill else 0)),
            }
            view |= stage(play) | View(extras)
        return view


def _offers_another(play: SceneRun) -> bool:
    step = play.current.step.key
    is_missed = play.current.done and step in play.answer.missed
    return is_missed and step in play.scene.varied and play.pacing == ALONE


def _figures(play: SceneRun, first: int) -> list[tuple[str, Mapping[str, Any]]]:
    """Of the steps up to the one on show that are done, so that no answer is given away.
    Practice starts at its own step, since the earlier ones had other numbers."""
    done = (each.step for each in play.reached[first : play.index + 1] if each.done)
    return [(step.key, step.text.values) for step in done]


def conflict(scenes: Collection[str], kinds: Mapping[str, SceneType] = SCENES) -> Text:
    """The notice for `record.new_conflicts`."""
    titles = [shared("quoted", text=kind.title) for name, kind in kinds.items() if name in scenes]
    return say("conflict", scenes=titles)


def reviews(answers: Mapping[str, Answer], seed: object, jobs: Jobs) -> list[Review]:
    """How each scene went, for the summary. May raise NotReadyError."""
    found = []
    for name, answer in answers.items():
        if (kind := PLAYABLE.get(name, SummaryScene)) is SummaryScene:
            continue
        blank = SceneRun(kind, Answer(), seed, jobs.result)
        tried = [each for each in answer.attempts if each.tries]
        attempts = (replace(a, others=tuple(b for b in tried if b is not a)) for a in tried)
        plays = blank.beside(attempts) or [blank]
        results = [(each.answer.attempt, score(each)) for each in plays]
        earliest = min(attempt for attempt, _ in results)
        first = max((result for attempt, result in results if attempt == earliest), key=_merit)
        best = max((result for _, result in results), key=_merit)
        found.append(Review(chapter_of(name).title, kind, first, best))
    return found


def _merit(result: Result) -> tuple[bool, int]:
    return result.is_finished, result.right_at_first


def long_work(name: str) -> list[Computation[Any]]:
    """Only the lesson's scenes have any."""
    return _long_work(name) if name in PLAYABLE else []


@cache
def _long_work(name: str) -> list[Computation[Any]]:
    kind = PLAYABLE[name]
    return list(kind(kind.state_type(), SceneInputs()).long_work())
