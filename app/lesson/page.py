"""«Lección»: a student alone goes through the scenes, and the link keeps their answers."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import urlencode

from msgspec.structs import replace

from app.lesson import texts
from app.lesson.answers import Answer, Lesson
from app.lesson.play import Play
from app.lesson.scene import NotReadyError, Setting
from app.lesson.scenes.summary import Review, SummaryScene
from app.lesson.scoring import score
from app.lesson.script import CHAPTERS, SCENES, SceneType
from app.lesson.stage import stage
from app.live import link as links
from app.live.actions import Actions, offer
from app.live.jobs import Task
from app.live.link import Link
from app.live.page import Page
from app.live.state import VisitState
from app.live.view import Download, View
from app.own_data import saved, uploads
from app.pages.catalog import PAGES
from app.plane.export_texts import FILE_NAMES, TILES

_ORDER = list(SCENES)
_PAGE_TITLES = {page.slug: page.title for page in PAGES}


class LessonPage(Page[Lesson]):
    slug = links.LESSON_SLUG
    title = texts.TITLE
    has_page_keys = False  # a stray key must not end a scene
    state_type = Lesson

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._asked_for = query.get("escena", "")
        self._last_play: Play | None = None

    def open(self, link: Link) -> None:
        super().open(link)
        if self._asked_for and self._asked_for not in SCENES:
            self.visit.alert = texts.UNKNOWN_SCENE
        if self.state.seed is None:
            self.change(seed=secrets.randbelow(10**6))
        self._enter(
            next(name for name in (self._asked_for, self.state.at, *_ORDER) if name in SCENES)
        )

    def address(self, saved: str) -> str:
        return self._address_of(self.state.at, saved)

    @property
    def screen(self) -> str:
        return f"{self.slug}/{self.state.at}/{self._answer.step}/"

    @property
    def is_ready(self) -> bool:
        return self._play_if_ready() is not None or self.jobs.failed

    def actions(self) -> Actions:
        moving = offer(self.next, self.back, self.skip, self.again)
        return moving | offer(self.respond, self.help, self.save_work)

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        with suppress(NotReadyError):
            if name in self.actions():
                super().perform(name, args)
                return
            play, self._last_play = self._play(), None  # acting changes its scene
            self._keep(play.act(name, args))
            self.notice = play.scene.notice

    def catch_up(self) -> None:
        play = self._play_if_ready()
        if play and play.finished != play.answer.finished:
            self._keep(replace(play.answer, finished=play.finished))

    def next(self) -> None:
        play = self._play()
        if play.is_at_end:
            self._step_by(1)
        elif play.current.done:
            self._keep(replace(play.answer, step=play.index + 1))

    def back(self) -> None:
        play = self._play_if_ready()
        if play and play.index:
            self._keep(replace(play.answer, step=play.index - 1))
        else:
            self._step_by(-1)

    def skip(self) -> None:
        if not self._answer.finished:
            self._keep(replace(self._answer, skipped=True))
        self._step_by(1)

    def again(self, scene: str = "") -> None:
        if scene in SCENES:
            self._enter(scene)
        self._keep(self._play().again())

    def respond(self, value: str) -> None:
        self._keep(self._play().respond(value))

    def help(self) -> None:
        self._keep(self._play().ask_for_help())

    def save_work(self) -> None:
        link = self.visit.link.for_others()
        blob = uploads.blob_of(self.visit.files, link.upload) if link.upload else None
        self.visit.send_file(FILE_NAMES["work"], saved.write(self.slug, link, blob))

    def view(self) -> View:
        state, place = self.state, _ORDER.index(self.state.at)
        kind = SCENES[state.at]
        for task in _long_work(state.at):
            self._compute(task)
        for following in _ORDER[place + 1 : place + 2]:
            self.jobs.prefetch += _long_work(following)
        context = {
            "play": None,
            "scene": kind,
            "number": place + 1,
            "total": len(_ORDER),
            "chapter": next(chapter for chapter in CHAPTERS if kind in chapter.scenes),
            "chapters": CHAPTERS,
            "page_titles": _PAGE_TITLES,
            "address_of": self._address_of,
        }
        view = View(context, downloads=[Download(*TILES["work"], "save_work")])
        with suppress(NotReadyError):
            self._last_play = None  # so that this render asks for all that it needs
            view |= stage(self._play())
        return view

    def _address_of(self, scene: str, saved: str = "") -> str:
        query = {"pagina": self.slug, "escena": scene, "estado": saved}
        return "?" + urlencode({name: value for name, value in query.items() if value})

    @property
    def _answer(self) -> Answer:
        return self.state.answers.get(self.state.at, Answer())

    def _keep(self, answer: Answer) -> None:
        self.change(answers=self.state.answers | {self.state.at: answer})

    def _enter(self, name: str) -> None:
        self.change(at=name)
        self._last_play = None
        try:
            self._play()
        except ValueError:
            self.visit.alert = texts.DAMAGED_SCENE
            self._keep(Answer())

    def _step_by(self, scenes: int) -> None:
        place = _ORDER.index(self.state.at) + scenes
        if 0 <= place < len(_ORDER):
            self._enter(_ORDER[place])

    def _compute(self, task: Task[Any]) -> Any:
        return self.jobs.result(task)

    def _play(self) -> Play:
        if self._last_play is None or self._last_play.answer != self._answer:
            self._last_play = self._play_of(SCENES[self.state.at], self._answer)
            if isinstance(self._last_play.scene, SummaryScene):
                self._last_play.scene.reviews = self._reviews
        return self._last_play

    def _play_of(self, kind: SceneType, answer: Answer) -> Play:
        return Play(kind, answer, self.state.seed, self._compute)

    def _play_if_ready(self) -> Play | None:
        try:
            return play if (play := self._play()).reached else None
        except NotReadyError:
            return None

    def _reviews(self) -> list[Review]:
        reviews = []
        for chapter in CHAPTERS:
            for kind in (kind for kind in chapter.scenes if kind is not SummaryScene):
                latest = self.state.answers.get(kind.name, Answer())
                try:
                    first, last = (
                        score(self._play_of(kind, each))
                        for each in (latest.first or latest, latest)
                    )
                except ValueError:
                    first = last = score(self._play_of(kind, Answer()))
                reviews.append(Review(chapter.title, kind, first, last))
        return reviews


@cache
def _long_work(name: str) -> list[Task[Any]]:
    kind = SCENES[name]
    return list(kind(kind.state_type(), Setting()).long_work())
