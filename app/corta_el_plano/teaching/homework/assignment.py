"""A task, as a teacher sets it. Links and hand-ins store it: its fields are a released format."""

import hashlib
from functools import cached_property, lru_cache
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from corta_el_plano.common.packing import NewerError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.script import SceneType
from corta_el_plano.live.link.link import LONGEST
from corta_el_plano.plane.activity import CHALLENGES, Challenge
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.exercises.exercise import MOST_EXERCISES, Exercise, points_in
from corta_el_plano.teaching.exercises.kept import packing as packing
from corta_el_plano.teaching.exercises.scenes import BUILT_IN, kinds_among
from corta_el_plano.teaching.exercises.short_test.scene import AFTER

say = Catalog(__name__)

ARGUMENT = "tarea"
BY_ID = "@"  # begins the address's token of a task that is too large to be in it
TITLE = say("title")
LONGEST_TITLE, LONGEST_NOTE = 80, 400
_MINUTES_A_CHALLENGE = 3

Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Note = Annotated[str, Meta(max_length=LONGEST_NOTE)]

# A part of a task is a scene or an exercise, by its name, or a challenge, by one of these.
CHALLENGE_PARTS = {f"reto-{number + 1}": number for number in range(CHALLENGES)}
TITLES = {name: scene.title for name, scene in BUILT_IN.items()} | {
    part: say("challenge", number=number + 1) for part, number in CHALLENGE_PARTS.items()
}


Kept = TypeVar("Kept", bound="Assignment")


class Assignment(Struct, frozen=True, omit_defaults=True, dict=True):
    title: Title = ""
    note: Note = ""
    scenes: tuple[str, ...] = ()
    challenges: tuple[Challenge, ...] = ()
    exercises: Annotated[tuple[Exercise, ...], Meta(max_length=MOST_EXERCISES)] = ()
    data: str = ""  # the challenges' points, as an exercise's `work`. By default, the 44
    counts_mastery: bool = False  # and not the first try

    @cached_property
    def id(self) -> str:
        """Of the contents, since two builds of zlib may pack them differently."""
        names = [each.name for each in self.exercises]
        added = [names, self.data, self.counts_mastery]  # version 1 had none of them
        contents = [self.title, self.note, self.scenes, self.challenges, *(added * any(added))]
        return hashlib.sha256(msgspec.json.encode(contents)).hexdigest()[:12]

    @property
    def heading(self) -> Words:
        return " ".join(self.title.split()) or TITLE

    @cached_property
    def kinds(self) -> dict[str, SceneType]:
        """The parts that are played as scenes, in order."""
        names = [*self.scenes, *(each.name for each in self.exercises)]
        return kinds_among(sorted(names, key=lambda name: name == AFTER), self.exercises)

    @property
    def parts(self) -> list[str]:
        return [*self.kinds, *(f"reto-{number + 1}" for number in self.challenges)]

    @property
    def titles(self) -> dict[str, Words]:
        return {**TITLES, **{name: kind.title for name, kind in self.kinds.items()}}

    @property
    def written(self) -> list[str]:
        """The parts that the teacher marks."""
        return [name for name, kind in self.kinds.items() if not kind.questions]

    @property
    def graded(self) -> list[str]:
        tests = [name for name, kind in self.kinds.items() if kind.is_test]
        return [part for part in self.parts if part not in tests + self.written]

    @property
    def points(self) -> PointSet:
        return points_in(self.data)

    @property
    def minutes(self) -> int:
        in_scenes = sum(kind.minutes for kind in self.kinds.values())
        return in_scenes + _MINUTES_A_CHALLENGE * len(self.challenges)

    @cached_property
    def packed(self) -> str:
        return packing.pack(self)

    @property
    def is_large(self) -> bool:
        return len(self.packed) > LONGEST

    @property
    def address(self) -> str:
        return f"?{ARGUMENT}={BY_ID + self.id if self.is_large else self.packed}"

    def ready(self) -> "Assignment":
        """Without the exercises that are still being written."""
        done = tuple(each for each in dict.fromkeys(self.exercises) if not each.problem())
        return self if done == self.exercises else replace(self, exercises=done)

    def verify(self) -> None:
        if not BUILT_IN.keys() >= set(self.scenes):
            raise NewerError
        parts = len(self.scenes) + len(self.exercises) + len(self.challenges)
        if not parts or len(set(self.parts)) < parts or self.ready() is not self:
            raise ValueError("no parts, one part twice, or an unfinished exercise")
        points_in(self.data)


def from_token(token: str) -> Assignment:
    """Raises ValueError."""
    assignment = packing.unpack(token, Assignment)
    assignment.verify()
    return assignment


class KeptDraft(Assignment, frozen=True, omit_defaults=True):
    """What a teacher's browser keeps. Read as an `Assignment`, it is the task being written."""

    aside: Annotated[tuple[Exercise, ...], Meta(max_length=MOST_EXERCISES)] = ()  # not in it


@lru_cache(4)
def kept_draft(packed: str, kind: type[Kept]) -> Kept:
    """It is empty if there is none."""
    try:
        return packing.unpack(packed, kind)
    except ValueError:
        return kind()
