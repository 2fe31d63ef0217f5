"""A task, for a student: its list of parts, its scenes, and the file to hand in."""

from collections.abc import Mapping
from typing import Any

import param

from corta_el_plano.code.program import Program
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.scene_controls import DAMAGED_SCENE, LessonPosition
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.exercises.controls import ExerciseControls
from corta_el_plano.teaching.homework import handin
from corta_el_plano.teaching.homework.assignment import ARGUMENT, CHALLENGE_PARTS
from corta_el_plano.teaching.homework.student.keeping import WorkPage
from corta_el_plano.teaching.homework.work import LONGEST_NAME, name_key, tidy

say = Catalog(__name__)


class TaskPage(WorkPage):
    slug = "leccion-tarea"  # the lesson's styles go by how it begins
    opened_by = ARGUMENT
    borrows = ("lesson", "teaching/exercises")

    at = param.String(doc="The scene on show. Without one, the list.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._player = ExerciseControls(visit, self._place, self._keep, self._step_by)
        self.at = query.get("escena", "")[:40]

    def address(self, saved: str) -> str:
        return self.address_with(escena=self.at, estado=saved)

    @property
    def screen(self) -> str:
        step = self.state.answer(self.at).place
        return f"{self.slug}/{self.state.student}/{self.at}/{step}/"

    @property
    def is_ready(self) -> bool:
        return self._player.is_ready if self._is_playing else super().is_ready

    def actions(self) -> Actions:
        own = offer(self.begin, self.resume, self.leave, self.show, self.practise, self.hand_in)
        return super().actions() | (own if self.arrived else {})

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if self._is_playing and name not in self.actions():
            self.notice = self._player.perform(name, args)
        else:
            super().perform(name, args)

    def catch_up(self) -> None:
        if self._is_playing:
            self._player.catch_up()

    def begin(self, name: str) -> None:
        if not name_key(tidy(name)):
            raise RefusalError(say("write-your-name"))
        self.take_up(tidy(name))

    def resume(self, name: str, content: bytes) -> None:
        """From a hand-in, made on another device."""
        brought = handin.read(content[: handin.LARGEST_FILE], tidy(name))
        if (other := brought.assignment) != self.assignment:
            raise RefusalError(handin.of_another_task(tidy(name), other, self.assignment))
        self.take_up(brought.work.name, brought.work)
        if self.state != brought.work and not self.notice:
            self.notice = say("joined")

    def leave(self) -> None:
        if not self.lms:
            self.put_away()

    def show(self, scene: str = "") -> None:
        self.at, self.is_assumed = scene if scene in self.assignment.kinds else "", False
        self.check_work()

    def practise(self) -> None:
        if self.is_working and (left := self._place().to_practise):
            self.show(left[0][0])
            self._player.perform("practise", {})

    def hand_in(self) -> None:
        if self.is_working:
            whole = handin.HandIn(self.assignment, self.state)
            self.visit.send_file(handin.file_name(whole), handin.write(whole, self.marks()))

    def check_work(self) -> None:
        try:
            if self._is_playing:
                self._player.play()
        except ValueError:
            self.visit.alert = DAMAGED_SCENE
            self._keep(Answer())

    @property
    def guest(self) -> Page[Any] | None:
        return self._player.guest if self._is_playing else None

    @property
    def has_program(self) -> bool:
        return self._is_playing and self._player.has_program

    def program(self) -> Program | None:
        return self._player.program()

    def view(self) -> View:
        scenes = list(self.assignment.kinds)
        context = {
            "playing": self._is_playing,
            "is_assumed": self.is_assumed,
            "to_practise": len(self._place().to_practise),
            "titles": self.assignment.titles,
            "challenge_parts": CHALLENGE_PARTS,
            "longest_name": LONGEST_NAME,
            "largest_file": handin.LARGEST_FILE,
        }
        view = super().view() | View(context)
        if self._is_playing:
            view |= self._player.view(coming=scenes[scenes.index(self.at) + 1 :][:1])
        return view

    @property
    def _is_playing(self) -> bool:
        return self.is_working and self.at in self.assignment.kinds

    def _place(self) -> LessonPosition:
        answers = {name: self.state.answer(name) for name in self.assignment.kinds}
        return LessonPosition(self.at, answers, self.state.seed, kinds=self.assignment.kinds)

    def _keep(self, answer: Answer) -> None:
        self.write(answers=self.state.answers | {self.at: answer})

    def _step_by(self, scenes: int) -> None:
        """The list lies before the first scene, and after the last."""
        stops = ["", *self.assignment.kinds, ""]
        self.show(stops[stops.index(self.at) + scenes])
