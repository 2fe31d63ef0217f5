"""A student takes the scene that the teacher holds, or moves within the range that is open."""

from collections.abc import Hashable, Mapping
from typing import Any

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.scene_controls import LessonPosition
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.model.seat import mark_of
from corta_el_plano.teaching.classroom.student import membership
from corta_el_plano.teaching.classroom.student.seated import Nothing, StudentPage
from corta_el_plano.teaching.exercises.controls import ExerciseControls


class ScenePage(StudentPage[Nothing]):
    slug = membership.SCENE
    borrows = ("lesson", "teaching/exercises")
    state_type = Nothing

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._player = ExerciseControls(visit, self._place, self._keep, self._step_by)
        self._directed = self.member.place[0].direction

    @property
    def screen(self) -> str:
        place = self._place()
        return f"{self.slug}/{place.scene}/{place.answer.step}/"

    @property
    def is_ready(self) -> bool:
        return self._player.is_ready

    @property
    def guest(self) -> Page[Any] | None:
        return self._player.guest

    @property
    def shared_view(self) -> Hashable:
        """Until their first move in a scene, students see the same, unless it draws for each."""
        room, seat = self.member.place
        here = self._place().scene
        if here in seat.record.answers or room.kinds[here].has_own_draws:
            return None
        return room.code, room.record.seed, room.direction, here

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if self.member.is_new(move):
            self.notice = self._player.perform(name, args)

    def catch_up(self) -> None:
        if (direction := self.member.place[0].direction) != self._directed:
            self._directed, self.notice = direction, ""
        self._mark_if_overdue()
        self._player.catch_guest_up()

    def _mark_if_overdue(self) -> None:
        """An answer that needed long work was stored unmarked. Its mark follows when that ends."""
        place, record = self._place(), self.member.place[1].record
        is_unmarked = place.scene in record.answers and place.scene not in record.marks
        if is_unmarked and (mark := mark_of(place.kind, place.answer, self.jobs.result)):
            self.member.write(marks=record.marks | {place.scene: mark})

    def view(self) -> View:
        room = self.member.place[0]
        plan, scenes, here = room.record.plan, self._open_scenes(), self._place().scene
        coming = [name for name in plan[plan.index(here) + 1 :][:2] if name in room.kinds]
        leaves = (here != scenes[0], here != scenes[-1])
        return View({"leaves": leaves}) | self._player.view(coming)

    def _open_scenes(self) -> list[str]:
        room = self.member.place[0]
        return room.direction.open_scenes(room.record.plan)

    def _place(self) -> LessonPosition:
        room, seat = self.member.place
        here = room.direction.scene_for(seat.record.scene, room.record.plan)
        answers = {name: room.answer_of(seat, name) for name in room.kinds}
        return LessonPosition(here, answers, None, room.direction.pacing(here), room.kinds)

    def _keep(self, answer: Answer) -> None:
        record, here = self.member.place[1].record, self._place().scene
        marks = {name: mark for name, mark in record.marks.items() if name != here}
        if mark := mark_of(self._place().kind, answer, self.jobs.result):
            marks[here] = mark
        self.member.write(answers=record.answers | {here: answer}, marks=marks)

    def _step_by(self, scenes: int) -> None:
        open_scenes = self._open_scenes()
        place = open_scenes.index(self._place().scene) + scenes
        if 0 <= place < len(open_scenes):
            self.member.write(scene=open_scenes[place])
