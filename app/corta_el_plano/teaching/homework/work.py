"""All that one student has done in one task: moves, never marks. It is a released format."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.answers import Answer, Count
from corta_el_plano.plane.activity import CHALLENGES, Activity
from corta_el_plano.teaching.homework.proofs import Proof, best_of

LONGEST_NAME = 80


class Homework(Struct, frozen=True, omit_defaults=True):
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

    def changed(self, **fields: object) -> "Homework":
        return replace(self, revision=min(self.revision + 1, 2**32), **fields)

    def answer(self, scene: str) -> Answer:
        """A task has one attempt, and its exercises come from the name alone."""
        stored = self.answers.get(scene, Answer())
        return replace(stored, attempt=0, seeds=None, first=None)


def joined(copies: Iterable[Homework]) -> Homework:
    """Of one student: the scenes and the best proofs of all, and the rest of the latest.

    Among equals the longest is the latest, since an LMS's copy may lack something.
    """
    works = sorted(copies, key=lambda w: (w.revision, len(stored := json.encode(w)), stored))
    answers = record.joined(*(work.answers for work in works))
    proofs = best_of(proof for work in reversed(works) for proof in work.proofs)
    latest = works[-1]
    if (answers, proofs) == (latest.answers, latest.proofs):
        return latest
    return latest.changed(answers=answers, proofs=proofs)


def name_key(name: str) -> str:
    """Its letters and digits, whatever their case, accents and spacing."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def tidy(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME].strip()
