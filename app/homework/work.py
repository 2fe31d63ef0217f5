"""All that one student has done in one task: moves, never marks. It is a released format."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from app.homework.proofs import Proof
from app.lesson.answers import Answer, Count
from app.plane.activity import CHALLENGES, Activity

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
        return Answer(stored.moves, stored.tries, stored.step, skipped=stored.skipped)


def joined(copies: Iterable[Homework]) -> Homework:
    """One student's latest copy, with whatever parts only the others have done.

    Among equals the first is the latest, since an LMS's copy may lack something.
    """
    latest, *others = sorted(copies, key=lambda work: -work.revision)
    answers, proofs = dict(latest.answers), {each.challenge: each for each in latest.proofs}
    for other in others:
        for scene, answer in other.answers.items():
            if _goes_further(answer, answers.get(scene, Answer())):
                answers[scene] = answer
        proofs = {each.challenge: each for each in other.proofs} | proofs
    if answers == latest.answers and len(proofs) == len(latest.proofs):
        return latest
    return latest.changed(answers=answers, proofs=tuple(proofs[key] for key in sorted(proofs)))


def _goes_further(answer: Answer, than: Answer) -> bool:
    """A scene is taken whole, since its questions depend on its moves."""
    return answer.tries.keys() > than.tries.keys()


def name_key(name: str) -> str:
    """Its letters and digits, whatever their case, accents and spacing."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def tidy(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME].strip()
