"""«Lección»: a student alone goes through the scenes, and the link keeps their answers."""

import secrets
from collections.abc import Mapping

from msgspec.structs import replace

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.answers import Answer, Lesson
from corta_el_plano.lesson.engine.scoring import score
from corta_el_plano.lesson.retired.migration import current_name, migrated
from corta_el_plano.lesson.scene_controls import (
    DAMAGED_SCENE,
    LessonPosition,
    SceneControls,
    conflict,
)
from corta_el_plano.lesson.scenes.summary.scene import SummaryScene
from corta_el_plano.lesson.script import CHAPTERS, SCENES, chapter_of
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data import saved
from corta_el_plano.pages.catalog import TITLES
from corta_el_plano.plane.downloads import SAVE_WORK

say = Catalog(__name__)

_ORDER = list(SCENES)


class LessonPage(Page[Lesson]):
    slug = links.LESSON_SLUG
    may_be_framed = True
    title = say("title")
    has_page_keys = False  # a stray key must not end a scene
    state_type = Lesson

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._asked_for = current_name(query.get("escena", ""))
        self._controls = SceneControls(
            self.jobs, self._place, self._keep, self._step_by, visit.send_file
        )

    def open(self, link: SavedWork) -> None:
        super().open(link)
        if self._asked_for and self._asked_for not in SCENES:
            self.visit.alert = say("unknown-scene")
        self._start(self.state, self._asked_for)

    def address(self, saved: str) -> str:
        return self._address_of(self.state.at, saved)

    def own_part(self, link: SavedWork) -> SavedWork:
        if self._answer == Answer():
            return SavedWork()
        scene = Lesson(seed=self.state.seed, answers={self.state.at: self._answer})
        return SavedWork().holding(self.slug, scene)

    def frozen(self) -> SavedWork:
        return SavedWork().holding(self.slug, Lesson(at=self.state.at))

    @property
    def name_on_show(self) -> Words:
        return SCENES[self.state.at].title

    @property
    def screen(self) -> str:
        return f"{self.slug}/{self.state.at}/{self._answer.place}/"

    @property
    def is_ready(self) -> bool:
        return self._controls.is_ready

    def actions(self) -> Actions:
        if self.visit.embed:
            return offer(self.again)
        return offer(self.again, self.resume, self.anew, self.save_work)

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if name in self.actions():
            super().perform(name, args)
        else:
            self.notice = self._controls.perform(name, args)

    def catch_up(self) -> None:
        self._controls.catch_up()

    @property
    def has_program(self) -> bool:
        return self._controls.has_program

    def program(self) -> Program | None:
        return self._controls.program()

    def progress(self) -> dict[str, object]:
        if not (play := self._controls.play_if_ready()):
            return {}
        result = score(play)
        return {
            "scene": self.state.at,
            "step": play.index + 1,
            "questions": result.checks,
            "right": result.right_at_first,
            "done": play.finished,
        }

    def again(self, scene: str = "") -> None:
        if scene in SCENES and not self.visit.embed:
            self._enter(scene)
        self._keep(self._controls.play().again())

    def resume(self, work: str) -> None:
        """Take in a lesson that the browser keeps. `work` is its link's `estado`."""
        own, kept = self.state, migrated(links.decode(work).read(self.slug, Lesson))
        if not own.answers:
            self._start(kept, self._asked_for)
            return
        self._start(record.joined_lessons(own, kept))
        if scenes := record.new_conflicts(self.state.answers, own.answers, kept.answers):
            self.notice = conflict(scenes)

    def anew(self, on_arrival: bool) -> None:
        """Another student's lesson. One who has come by a scene's link stays on that scene."""
        self._start(Lesson(), self._asked_for if on_arrival else "")

    def save_work(self) -> None:
        saved.send(self.visit, self.slug, self.visit.link.for_others(), None)

    def view(self) -> View:
        number = _ORDER.index(self.state.at) + 1
        answers, summary = self.state.answers, SummaryScene.name
        context = {
            "number": number,
            "total": len(_ORDER),
            "chapters": CHAPTERS,
            "chapter": chapter_of(self.state.at),
            "page_titles": TITLES,
            "to_practise": len(self._place().to_practise),
            "address_of": self._address_of,
            "way_back": summary if answers.get(summary, Answer()).was_finished else "",
        }
        if self.visit.embed:  # it is no part of the lessons that the browser keeps
            return View(context) | self._controls.view(coming=())
        progress = {
            "id": self.state.owner,
            "scene": number,
            "finished": sum(answer.was_finished for answer in answers.values()),
            "edits": sum(answer.edits for answer in answers.values()),
        }
        downloads = [SAVE_WORK]
        own = View(context, data={"progress": progress}, downloads=downloads)
        return own | self._controls.view(coming=_ORDER[number : number + 1])

    def _address_of(self, scene: str, saved: str = "") -> str:
        return links.address(self.slug, saved, escena=scene)

    @property
    def _answer(self) -> Answer:
        return self.state.answers.get(self.state.at, Answer())

    def _place(self) -> LessonPosition:
        answers = {name: self.state.answers.get(name, Answer()) for name in SCENES}
        return LessonPosition(self.state.at, answers, self.state.seed)

    def _keep(self, answer: Answer) -> None:
        owner = secrets.randbits(32) if self.state.owner is None else self.state.owner
        self.change(id=owner, answers=self.state.answers | {self.state.at: answer})

    def _start(self, lesson: Lesson, scene: str = "") -> None:
        lesson = migrated(lesson)
        seed = secrets.randbelow(10**6) if lesson.seed is None else lesson.seed
        self.state = replace(lesson, seed=seed)
        self._enter(next(name for name in (scene, lesson.at, *_ORDER) if name in SCENES))

    def _enter(self, name: str) -> None:
        self.change(at=name)
        try:
            self._controls.play()
        except ValueError:
            self.visit.alert = DAMAGED_SCENE
            self._keep(Answer())

    def _step_by(self, scenes: int) -> None:
        place = _ORDER.index(self.state.at) + scenes
        if 0 <= place < len(_ORDER) and not self.visit.embed:
            self._enter(_ORDER[place])
