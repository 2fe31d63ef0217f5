"""What a class can do, and the plans that string it together. A plan holds only names."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import NamedTuple

from corta_el_plano.lesson.script import CHAPTERS, SCENES, TOPICS
from corta_el_plano.teaching.classroom import texts


class Round(IntEnum):
    NONE = 0
    FIRST_CUT = 1
    OWN_TREE = 2
    FOREST = 3


ENTRANCE, CHAIN = "", "cadena"
ROUNDS = {f"ronda-{round:d}": round for round in Round if round}
_TALK_MINUTES = 1  # what a scene takes in class, over what it takes alone
# What only a class can do comes after the scene that explains it, and takes so many minutes.
_TOGETHER = {
    "a-ojo": ("ronda-1", 10),
    "puntos-nuevos": ("ronda-2", 12),
    "bagging": ("ronda-3", 13),
    "boosting": (CHAIN, 8),
}


class Stop(NamedTuple):
    """A scene, a round or the class's chain. Its name is stored."""

    name: str
    title: str
    topic: str
    chapter: str
    minutes: int
    note: str


def _stops() -> Iterator[Stop]:
    for chapter in CHAPTERS:
        for scene in chapter.scenes:
            name, minutes = scene.name, scene.minutes + _TALK_MINUTES
            yield Stop(name, scene.title, TOPICS[name], chapter.title, minutes, scene.note)
            if scene.name in _TOGETHER:
                name, minutes = _TOGETHER[scene.name]
                title, topic = texts.TITLES[name], texts.TOPICS[name]
                yield Stop(name, title, topic, chapter.title, minutes, texts.NOTES[name])


STOPS = {stop.name: stop for stop in _stops()}


class Plan(NamedTuple):
    title: str
    about: str
    stops: tuple[str, ...]

    @property
    def minutes(self) -> int:
        return sum(STOPS[name].minutes for name in self.stops)


def _plan(key: str, names: Collection[str]) -> Plan:
    return Plan(*texts.PLANS[key], tuple(name for name in STOPS if name in names))


_SHORT = {"a-ojo", "bolsa", "ganancia", "arbol", "puntos-nuevos", "bootstrap", "bagging"}
PLANS = {
    "50": _plan("50", _SHORT),
    "90": _plan("90", _SHORT | {"profundidad", "regresion", "boosting", CHAIN, "resumen"}),
    "entera": _plan("entera", {*SCENES, CHAIN}),
    "rondas": _plan("rondas", ROUNDS),
}
CHOSEN = "elegir"


def chosen(names: Collection[str]) -> Plan:
    return _plan(CHOSEN, names)
