"""A task, as a teacher sets it. Links and hand-ins store it: its fields are a released format."""

import hashlib
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from corta_el_plano.common.packing import NewerError, Packing
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.plane.activity import CHALLENGES, Challenge

say = Catalog(__name__)


# Tasks, work and hand-ins. The limit is over twice the most that a student can do.
packing = Packing(version=1, longest_unpacked=60_000)

ARGUMENT = "tarea"
TITLE = say("title")
LONGEST_TITLE, LONGEST_NOTE = 80, 400
_MINUTES_A_CHALLENGE = 3

Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Note = Annotated[str, Meta(max_length=LONGEST_NOTE)]

# A part of a task is a scene, by its name, or a challenge, by one of these.
CHALLENGE_PARTS = {f"reto-{number + 1}": number for number in range(CHALLENGES)}
TITLES = {name: scene.title for name, scene in SCENES.items()} | {
    part: say("challenge", number=number + 1) for part, number in CHALLENGE_PARTS.items()
}


class Assignment(Struct, frozen=True, omit_defaults=True):
    title: Title = ""
    note: Note = ""
    scenes: tuple[str, ...] = ()
    challenges: tuple[Challenge, ...] = ()

    @property
    def id(self) -> str:
        """Of the contents, since two builds of zlib may pack them differently."""
        contents = [self.title, self.note, self.scenes, self.challenges]
        return hashlib.sha256(msgspec.json.encode(contents)).hexdigest()[:12]

    @property
    def heading(self) -> Words:
        return " ".join(self.title.split()) or TITLE

    @property
    def parts(self) -> list[str]:
        return [*self.scenes, *(f"reto-{number + 1}" for number in self.challenges)]

    @property
    def minutes(self) -> int:
        in_scenes = sum(SCENES[name].minutes for name in self.scenes)
        return in_scenes + _MINUTES_A_CHALLENGE * len(self.challenges)

    @property
    def address(self) -> str:
        return f"?{ARGUMENT}={packing.pack(self)}"

    def verify(self) -> None:
        if not SCENES.keys() >= set(self.scenes):
            raise NewerError
        if not self.parts or len(set(self.parts)) < len(self.parts):
            raise ValueError("no parts, or one part twice")


def from_token(token: str) -> Assignment:
    """Raises ValueError."""
    assignment = packing.unpack(token, Assignment)
    assignment.verify()
    return assignment
