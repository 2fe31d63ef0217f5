"""Plays scenes with no browser."""

from urllib.parse import parse_qs

import msgspec
from msgspec.structs import replace

from corta_el_plano.lesson.engine.answers import Answer, Lesson
from corta_el_plano.lesson.engine.run import SceneRun, solved
from corta_el_plano.lesson.engine.scene import on_the_spot
from corta_el_plano.lesson.script import PLAYABLE
from corta_el_plano.live.link import link as links

compute = on_the_spot


class AtOnce:
    """In place of a visit's jobs."""

    failed = False
    result = staticmethod(compute)


def finished(name, seed=0):
    """The scene played with its example moves."""
    return solved(PLAYABLE[name], seed, compute)


def step_of(name, key, seed=0):
    return next(each.step for each in finished(name, seed).reached if each.step.key == key)


def at_step(play, index, seed, *tries):
    """A finished play, wound back to one step with only these tries on it."""
    earlier = {each.step.key: each.tries for each in play.reached[:index] if each.tries}
    own = {play.reached[index].step.key: tries} if tries else {}
    answer = replace(play.answer, tries=earlier | own, step=index)
    return SceneRun(type(play.scene), answer, seed, compute)


def lesson_in(address):
    saved = parse_qs(address.partition("?")[2])["estado"][0]
    return links.decode(saved).read("leccion", Lesson)


def play_in(address):
    lesson = lesson_in(address)
    return SceneRun(
        PLAYABLE[lesson.at], lesson.answers.get(lesson.at, Answer()), lesson.seed, compute
    )


def with_example(address):
    """The same lesson, with the example's moves in the scene on show."""
    lesson, play = lesson_in(address), play_in(address)
    answer = replace(play.answer, moves=msgspec.Raw(msgspec.json.encode(play.scene.example())))
    lesson = replace(lesson, answers=lesson.answers | {lesson.at: answer})
    saved = links.encode(links.SavedWork().holding("leccion", lesson))
    return address.partition("?")[0] + links.address("leccion", saved)
