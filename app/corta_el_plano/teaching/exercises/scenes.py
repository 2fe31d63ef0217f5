"""An exercise as a scene of one step, so that it is played, polled and marked as any other is."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from textwrap import shorten
from typing import ClassVar

import msgspec

from corta_el_plano.language import Catalog, Joined, Text, Words
from corta_el_plano.language.numbers import exact
from corta_el_plano.lesson.engine.scene import Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import (
    OTHER,
    Choice,
    Number,
    Option,
    Step,
    Submission,
    Writing,
)
from corta_el_plano.lesson.script import PLAYABLE, SceneType
from corta_el_plano.lesson.shared.cuts import CUTTING, regions_of
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.activity import Activity, own_cuts, verify
from corta_el_plano.plane.cutter.cutter import Cutter
from corta_el_plano.plane.moves import Cut, Grow, build
from corta_el_plano.plane.partition import Partition
from corta_el_plano.teaching.exercises.exercise import MOST_CUTS, Exercise
from corta_el_plano.teaching.exercises.short_test.scene import TESTS

say = Catalog(__name__)

STEP = "respuesta"
OPTION_KEYS = "abcde"
BUILT_IN: Mapping[str, SceneType] = PLAYABLE | TESTS


@dataclass(frozen=True, kw_only=True)
class Goal(Submission):
    exercise: Exercise

    @property
    def accepted(self) -> str:
        return _written(self.exercise.solution)

    @property
    def solution(self) -> Words:
        points = self.exercise.points
        cuts = (points.condition(cut.axis, cut.threshold) for cut in self.exercise.solution)
        return Joined(cuts, "; ") or say("no-cuts")

    @property
    def right_label(self) -> Words:
        return say("goal-met")

    @property
    def wrong_answers(self) -> dict[str, str]:
        return {}

    def mistake_in(self, given: str) -> Option | None:
        try:
            short = self.exercise.shortfall(msgspec.json.decode(given, type=tuple[Cut, ...]))
        except msgspec.DecodeError:
            short = (0, -1)
        return short and Option(OTHER, say("made", cuts=short[0], errors=short[1]), self.text)


class OwnScene(Scene[Activity]):
    """The state is a goal's cuts. The other kinds have none."""

    exercise: ClassVar[Exercise]
    minutes = 3
    can_be_practised = False
    state_type = Activity

    def example(self) -> Activity:
        return Activity(self.exercise.solution)

    def actions(self) -> Actions:
        return self._cutter.actions()

    def verify(self) -> None:
        if self.exercise.kind == "goal":
            if any(isinstance(move, Grow) for move in self.state.moves):
                raise ValueError("a goal is met by hand")
            verify(self.exercise.points, self.state)
            if len(self.partition.regions) > MOST_CUTS + 1:
                raise ValueError("more cuts than an answer holds")

    @property
    def partition(self) -> Partition:
        return build(self.exercise.points, self.state.done)

    def steps(self) -> Iterator[Step]:
        each, text = self.exercise, self._text()
        if each.kind == "text":
            yield Writing(key=STEP, text=text)
        elif each.kind == "options":
            keys = OPTION_KEYS[: len(each.options)]
            labels = {key: label for key, (label, _) in zip(keys, each.options, strict=True)}
            yield Choice(key=STEP, text=text, options=keys, labels=labels, right=keys[each.right])
        elif each.kind == "goal":
            made = _written(own_cuts(each.points, self.state))
            yield Goal(key=STEP, text=text, uses=CUTTING, exercise=each, made=made)
        else:
            places = len(exact(each.answer).replace(",", ".").partition(".")[2])
            yield Number(
                key=STEP, text=text, answer=each.answer, tolerance=each.tolerance, places=places
            )

    def view(self, moment: StepOnShow) -> View:
        """Beside a live page there is no picture, but a board shows the page's points."""
        if not self.exercise.is_on_plane:
            return View({"plane": None})
        partition, is_goal = self.partition, self.exercise.kind == "goal"
        plane = regions_of(partition, ring_errors=is_goal)
        counts = len(partition.regions) - 1, int(partition.misclassified.sum())
        view = View({"plane": plane, "counts": counts if is_goal else None}, {"plano": plane})
        return view | self._cutter.view() if is_goal else view

    @property
    def _cutter(self) -> Cutter:
        def keep(state: Activity, _said: Words) -> None:
            # Only the tree as it stands, since an LMS has little room.
            cuts = own_cuts(self.exercise.points, state)
            self.state = Activity(
                cuts, selected=state.selected, axis=state.axis, position=state.position
            )

        return Cutter(lambda: (self.exercise.points, self.state), keep)

    def _text(self) -> Text:
        each = self.exercise
        given = [reason for _, reason in each.options] + [""] * len(OPTION_KEYS)
        reasons = [reason or say("not-that") for reason in given]
        return say(
            "step",
            kind=each.kind,
            question=each.question,
            cuts=each.most_cuts,
            errors=each.most_errors,
            then=each.options[each.right][1] if each.kind == "options" else each.why,
            a=reasons[0], b=reasons[1], c=reasons[2], d=reasons[3], e=reasons[4],
        )  # fmt: skip


@lru_cache(256)
def scene_of(exercise: Exercise) -> SceneType:
    title = say("title", title=exercise.title or shorten(exercise.question, 50, placeholder="…"))
    questions = int(exercise.kind != "text")
    own = {"exercise": exercise, "name": exercise.name, "title": title, "questions": questions}
    own["shows_title"] = bool(exercise.title)
    return type("OwnScene", (OwnScene,), own)


def kinds_among(names: Iterable[str], exercises: Iterable[Exercise]) -> dict[str, SceneType]:
    """Of these parts or stops, those that are played as scenes, in order."""
    known = {**BUILT_IN, **{each.name: scene_of(each) for each in exercises}}
    return {name: known[name] for name in names if name in known}


def _written(cuts: tuple[Cut, ...]) -> str:
    return msgspec.json.encode(cuts).decode()
