"""Plays scenes as the lesson does, and keeps an exercise's live page beside its question."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words, shared
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.scene_controls import LessonPosition, SceneControls
from corta_el_plano.live.visit.embed import Embed
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.exercises.exercise import LIVE_PAGES, Exercise, unpacked
from corta_el_plano.teaching.exercises.scenes import OwnScene

say = Catalog(__name__)


class ExerciseControls(SceneControls):
    """What is done on the live page is only looking: it is not stored, and earns nothing."""

    def __init__(
        self,
        visit: VisitState,
        read: Callable[[], LessonPosition],
        keep: Callable[[Answer], None],
        step_by: Callable[[int], None],
    ) -> None:
        super().__init__(visit.jobs, read, keep, step_by, visit.send_file)
        self._visit = visit
        self._beside: tuple[Exercise | None, Page[Any] | None] = (None, None)

    @property
    def guest(self) -> Page[Any] | None:
        kind = self._read().kind
        exercise = kind.exercise if issubclass(kind, OwnScene) else None
        if exercise is not self._beside[0]:
            self._beside = exercise, self._open(exercise) if exercise else None
        return self._beside[1]

    def perform(self, name: str, args: Mapping[str, object]) -> Words:
        if (guest := self.guest) is None or name in self.actions():
            return super().perform(name, args)
        if not guest.is_ready or (guest.data and name in guest.data.actions()):
            raise RefusalError(shared("bad-request"))
        try:
            guest.perform(name, args)
        except RefusalError as refusal:
            guest.notice = refusal.words
        return ""

    def catch_up(self) -> None:
        super().catch_up()
        self.catch_guest_up()

    def catch_guest_up(self) -> None:
        if guest := self.guest:
            if guest.data:
                guest.data.catch_up()
            guest.catch_up()

    def view(self, coming: Iterable[str]) -> View:
        view = super().view(coming)
        return View({**view.context, "scene_picture": ""}) if self.guest else view

    def _open(self, exercise: Exercise) -> Page[Any] | None:
        if exercise.kind == "goal" or exercise.page not in LIVE_PAGES:
            return None
        # With its own link it cannot touch the student's work, and as an embed it leads nowhere.
        own = VisitState(self._visit.jobs, self._visit.files, self._visit.refresh)
        own.embed = Embed()
        page = LIVE_PAGES[exercise.page](own, {})
        try:
            page.open(unpacked(exercise.work))
        except (RefusalError, ValueError):
            self._visit.alert = say("page-damaged")
            return None
        return page
