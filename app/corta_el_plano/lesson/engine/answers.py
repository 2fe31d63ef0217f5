"""What is kept of a student's scenes: moves, never marks. Field names are a stored format."""

from typing import Annotated

from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

LONGEST_WRITING = 600
MOST_TRIES = 8
MOST_DRAFTS = 16
MOST_OTHERS = 12
IN_A_ROW = 2  # right answers, with new numbers, that mend a miss

Count = Annotated[int, Meta(ge=0, le=2**32)]
Tries = Annotated[
    tuple[Annotated[str, Meta(max_length=LONGEST_WRITING)], ...], Meta(max_length=MOST_TRIES)
]


class Practice(Struct, frozen=True, omit_defaults=True):
    """At one check that was missed: the last exercises, each by its draw and its tries."""

    rounds: Annotated[tuple[tuple[Count, Tries], ...], Meta(max_length=IN_A_ROW)] = ()
    is_mastered: bool = False  # for the index. A mark is worked out from the rounds

    @property
    def draw(self) -> int:
        return self.rounds[-1][0] if self.rounds else 0


class Answer(Struct, frozen=True, omit_defaults=True):
    """The latest attempt at a scene, with the others that matter. `record.py` joins copies."""

    moves: Raw = Raw(b"{}")  # the scene's state
    tries: dict[str, Tries] = {}  # by step: the options chosen or the text typed, in order
    step: Count = 0  # the one on show
    # These two are for the map of the chapters. A score is always worked out from the moves.
    finished: bool = False
    skipped: bool = False
    attempt: Count = 0  # each one draws other exercises
    # In a class: the seed that all shared, and the student's own. Alone, the lesson's is both.
    seeds: tuple[Count, Count] | None = None
    first: "Answer | None" = None  # only read: version 1 kept no other attempt than the first
    others: "Annotated[tuple[Answer, ...], Meta(max_length=MOST_OTHERS)]" = ()
    # These two tell the later of two copies, with no clock to trust.
    edits: Count = 0
    drafts: Annotated[tuple[Count, ...], Meta(max_length=MOST_DRAFTS)] = ()  # texts written over
    practice: dict[str, Practice] = {}  # by step
    practising: str = ""  # the step whose exercise is on show, in place of the scene

    @property
    def place(self) -> str:
        return f"{self.step}{self.practising}"

    @property
    def missed(self) -> list[str]:
        """The checks that took more than one try, and that practice has not mended."""
        slow = (step for step, given in self.tries.items() if len(given) > 1)
        return [step for step in slow if not self.practice.get(step, Practice()).is_mastered]

    @property
    def was_mastered(self) -> bool:
        return any(each.finished and not each.missed for each in self.attempts)

    @property
    def attempts(self) -> "list[Answer]":
        """Each by itself, the latest first."""
        every = (self, *self.others, self.first)
        return [replace(each, first=None, others=()) for each in every if each]

    @property
    def exercises(self) -> object:
        return self.attempt, self.seeds

    @property
    def rivals(self) -> "list[Answer]":
        """The same exercises, answered otherwise on another device."""
        return [each for each in self.attempts[1:] if each.exercises == self.exercises]

    @property
    def was_finished(self) -> bool:
        """Repeating a scene does not undo having done it."""
        return any(each.finished for each in self.attempts)

    def versions(self, step: str) -> list[str]:
        """Of a written answer: one, unless two copies disagreed."""
        texts = (text for each in self.attempts for text in each.tries.get(step, ()))
        return list(dict.fromkeys(texts))

    def text(self, step: str) -> str:
        return "\n\n".join(self.versions(step))


class Lesson(Struct, frozen=True, omit_defaults=True):
    at: str = ""  # the scene on show
    seed: Count | None = None
    # By the scene's name, so that scenes can be added or moved. Unknown ones are kept.
    answers: dict[str, Answer] = {}
    # Tells students apart, who may share a seed. It is drawn at the first move.
    id: Count | None = None

    @property
    def owner(self) -> int | None:
        """None until it holds some work. Version 1 had only its seed."""
        return self.seed if self.id is None and self.answers else self.id
