"""The part that takes a student through the scene on show: alone, or in a class."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from corta_el_plano.code import course
from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, Text, Words, shared
from corta_el_plano.lesson.engine.answers import Answer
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

    def actions(self) -> Actions:
        return offer(self.next, self.back, self.skip, self.respond, self.help, self.notebook)

    def perform(self, name: str, args: Mapping[str, object]) -> Words:
        """One of its own actions, or a move on the picture. Returns what it has to say."""
        with suppress(NotReadyError):
            if own := self.actions().get(name):
                call(own, args)
            else:
                play, self._last = self.play(), None  # acting changes its scene
                self._keep(play.act(name, args))
                return play.scene.notice
        return ""

    def next(self) -> None:
        play = self.play()
        if play.is_at_end:
            self._step_by(1)
        elif play.can_go_on:
            self._keep(replace(play.answer, step=play.index + 1))

    def back(self) -> None:
        play = self.play_if_ready()
        if play and play.index:
            self._keep(replace(play.answer, step=play.index - 1))
        else:
            self._step_by(-1)

    def skip(self) -> None:
        if not (answer := self._read().answer).finished:
            self._keep(replace(answer, skipped=True))
        self._step_by(1)

    def respond(self, value: str) -> None:
        self._keep(self.play().respond(value))

    def help(self) -> None:
        self._keep(self.play().ask_for_help())

    def notebook(self, solved: bool = False) -> None:
        self._send_file(*course.file(solved))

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
        play = self.play_if_ready()
        with suppress(NotReadyError):
            return play.scene.program(play.moment) if play else None
        return None

    def view(self, coming: Iterable[str]) -> View:
        """For lesson/engine/scene.html. The long work of the `coming` scenes takes idle workers."""
        name, kind = self._read().scene, self._read().kind
        self._jobs.results(long_work(name))
        self._jobs.prefetch += [task for each in coming for task in long_work(each)]
        view = View(
            {
                "play": None,
                "scene": kind,
                "kicker": chapter_of(name).title if name in SCENES else kind.topic,
            }
        )
        with suppress(NotReadyError):
            if self._has_asked:
                self._last = None  # so that this render asks again for all that it needs
            view |= stage(self.play())
        return view


def conflict(scenes: Collection[str], kinds: Mapping[str, SceneType] = SCENES) -> Text:
    """The notice for `record.new_conflicts`."""
    titles = [shared("quoted", text=kind.title) for name, kind in kinds.items() if name in scenes]
    return say("conflict", scenes=titles)


def reviews(answers: Mapping[str, Answer], seed: object, jobs: Jobs) -> list[Review]:
    """How each scene went, for the summary. May raise NotReadyError."""
    found = []
    for name, answer in answers.items():
        if (kind := SCENES.get(name, SummaryScene)) is SummaryScene:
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
