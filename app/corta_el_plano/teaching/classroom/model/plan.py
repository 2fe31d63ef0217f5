"""What a class can do, and the plans that string it together. A plan holds only names."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.lesson.script import CHAPTERS, SCENES, SceneType
from corta_el_plano.teaching.exercises.exercise import Exercise
from corta_el_plano.teaching.exercises.scenes import kinds_among
from corta_el_plano.teaching.exercises.short_test.scene import AFTER, BEFORE, TESTS

say = Catalog(__name__)


class Round(IntEnum):
    NONE = 0
    FIRST_CUT = 1
    OWN_TREE = 2
    FOREST = 3

    @property
    def task(self) -> Text:
        return say("round-task", round=self.value)


ENTRANCE, CHAIN = "", "cadena"
ROUNDS = {f"ronda-{round:d}": round for round in Round if round}
_TALK_MINUTES = 1  # what a scene takes in class, over what it takes alone
# What only a class can do comes after the scene that explains it, and takes so many minutes.
_TOGETHER = {
    "a-ojo": ("ronda-1", say("first-cut"), 10),
    "puntos-nuevos": ("ronda-2", say("own-tree"), 12),
    "bagging": ("ronda-3", say("class-forest"), 13),
    "boosting": (CHAIN, say("class-chain"), 8),
}


class Stop(NamedTuple):
    """A scene, a round or the class's chain. Its name is stored."""

    name: str
    title: Words
    topic: Words
    chapter: str  # its id
    minutes: int
    note: Words


def stop_of(scene: SceneType, chapter: str = "") -> Stop:
    minutes = scene.minutes + _TALK_MINUTES
    return Stop(scene.name, scene.title, scene.topic, chapter, minutes, scene.note)


def is_scene(stop: str) -> bool:
    return stop not in (ENTRANCE, CHAIN, *ROUNDS)


def _stops() -> Iterator[Stop]:
    yield stop_of(TESTS[BEFORE], _TEST)
    for id, chapter in CHAPTERS_BY_ID.items():
        for scene in chapter.scenes:
            yield stop_of(scene, id)
            if scene.name in _TOGETHER:
                name, title, minutes = _TOGETHER[scene.name]
                yield Stop(name, title, title["topic"], id, minutes, title["note"])
    yield stop_of(TESTS[AFTER], _TEST)


CHAPTERS_BY_ID = {f"chapter-{number}": each for number, each in enumerate(CHAPTERS, 1)}
_TEST = "prueba"
GROUPS = {id: each.title for id, each in CHAPTERS_BY_ID.items()} | {_TEST: TESTS[BEFORE].topic}
STOPS = {stop.name: stop for stop in _stops()}


def stops_among(names: Sequence[str], exercises: Iterable[Exercise]) -> dict[str, Stop]:
    kinds = kinds_among(names, exercises)
    return {name: STOPS.get(name) or stop_of(kinds[name]) for name in names}


class Plan(NamedTuple):
    stored_name: str  # what rooms keep of it, which was its title in Spanish
    title: Text
    names: Collection[str] = ()
    exercises: tuple[Exercise, ...] = ()  # the teacher's own, which come last

    @property
    def stops(self) -> tuple[str, ...]:
        own = (each.name for each in self.exercises)
        return (*(name for name in STOPS if name in self.names), *own)

    @property
    def minutes(self) -> int:
        return sum(each.minutes for each in stops_among(self.stops, self.exercises).values())


CHOSEN = "elegir"
_SHORT = {"a-ojo", "bolsa", "ganancia", "arbol", "puntos-nuevos", "bootstrap", "bagging"}
_LONG = _SHORT | {"profundidad", "regresion", "boosting", CHAIN, "resumen"}
PLANS = {
    "50": Plan("Una clase de 50 minutos", say("plan-short"), _SHORT),  # not shown
    "90": Plan("Una clase de 90 minutos", say("plan-long"), _LONG),  # not shown
    "entera": Plan("La lección entera", say("plan-whole"), {*SCENES, CHAIN}),  # not shown
    "rondas": Plan("Las tres rondas", say("plan-rounds"), ROUNDS),  # not shown
    CHOSEN: Plan("A tu medida", say("plan-own")),  # not shown
}
_DAYS = (
    {BEFORE, "adivina", "a-ojo", "bolsa", "ganancia", "umbral", "arbol", "puntos-nuevos"},
    {"profundidad", "varianza", "bootstrap", "bagging", "ronda-3"},
    {"fuera-de-bolsa", "bosque", "pasajero", "pliegues", "importancia", "resumen", AFTER},
)
# For a course: three classes, from the first cut to a random forest and the Titanic.
TERM = {
    f"dia-{day}": Plan(f"dia-{day}", say("plan-day", day=day), names)
    for day, names in enumerate(_DAYS, 1)
}
POLLS = Plan("preguntas", say("plan-polls"))
PLAN_TITLES = {plan.stored_name: plan.title for plan in (*PLANS.values(), *TERM.values(), POLLS)}
