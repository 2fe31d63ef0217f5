"""Plays scenes with no browser."""

from urllib.parse import parse_qs

from msgspec.structs import replace

from app.lesson.answers import Answer, Lesson
from app.lesson.play import Play, solved
from app.lesson.scene import on_the_spot
from app.lesson.script import SCENES
from app.live import link as links

compute = on_the_spot


class AtOnce:
    """In place of a visit's jobs."""

    failed = False
    result = staticmethod(compute)


def finished(name, seed=0):
    """The scene played with its example moves."""
    return solved(SCENES[name], seed, compute)


def step_of(name, key, seed=0):
    return next(each.step for each in finished(name, seed).reached if each.step.key == key)


def at_step(play, index, seed, *tries):
    """A finished play, wound back to one step with only these tries on it."""
    earlier = {each.step.key: each.tries for each in play.reached[:index] if each.tries}
    own = {play.reached[index].step.key: tries} if tries else {}
    answer = replace(play.answer, tries=earlier | own, step=index)
    return Play(type(play.scene), answer, seed, compute)


def lesson_in(address):
    saved = parse_qs(address.partition("?")[2])["estado"][0]
    return links.decode(saved).read("leccion", Lesson)


def play_in(address):
    lesson = lesson_in(address)
    return Play(SCENES[lesson.at], lesson.answers.get(lesson.at, Answer()), lesson.seed, compute)
