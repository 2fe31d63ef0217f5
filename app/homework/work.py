"""All that one student has done in one task: moves, never marks. It is a released format."""

import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from app.homework.proofs import Proof
from app.lesson.answers import Answer, Count
from app.plane.activity import CHALLENGES, Activity

LONGEST_NAME = 80


class Work(Struct, frozen=True, omit_defaults=True):
    task: str = ""  # the assignment's id
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    revision: Count = 0  # goes up with each change, so that the later of two copies is known
    answers: dict[str, Answer] = {}
    plane: Activity = Activity()  # «Plano» as it was left. No mark is read from it
    proofs: Annotated[tuple[Proof, ...], Meta(max_length=CHALLENGES)] = ()

    @property
    def student(self) -> str:
        return name_key(self.name)

    @property
    def seed(self) -> str:
        return f"{self.task}/{self.student}"

    def answer(self, scene: str) -> Answer:
        """A task has one attempt, and its exercises come from the name alone."""
        stored = self.answers.get(scene, Answer())
        return Answer(stored.moves, stored.tries, stored.step, skipped=stored.skipped)


def name_key(name: str) -> str:
    """Its letters and digits, whatever their case, accents and spacing."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def tidy(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME].strip()
