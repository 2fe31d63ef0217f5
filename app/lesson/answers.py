"""What the link keeps of the lesson: moves, never marks. Field names are a stored format."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

LONGEST_WRITING = 600
MOST_TRIES = 8

Count = Annotated[int, Meta(ge=0, le=2**32)]
Tries = Annotated[
    tuple[Annotated[str, Meta(max_length=LONGEST_WRITING)], ...], Meta(max_length=MOST_TRIES)
]


class Answer(Struct, frozen=True, omit_defaults=True):
    """One attempt at a scene."""

    moves: Raw = Raw(b"{}")  # the scene's state
    tries: dict[str, Tries] = {}  # by step: the options chosen or the text typed, in order
    step: Count = 0  # the one on show
    # These two are for the map of the chapters. A score is always worked out from the moves.
    finished: bool = False
    skipped: bool = False
    attempt: Count = 0  # each one draws other exercises
    # In a class: the seed that all shared, and the student's own. Alone, the lesson's is both.
    seeds: tuple[Count, Count] | None = None
    first: "Answer | None" = None  # the first attempt, once there is another

    @property
    def counted(self) -> "Answer":
        """Repeating a scene does not undo having done it: a repeat counts once it is finished."""
        return self.first if self.first and self.first.finished and not self.finished else self


class Lesson(Struct, frozen=True, omit_defaults=True):
    at: str = ""  # the scene on show
    seed: Count | None = None
    # By the scene's name, so that scenes can be added or moved. Unknown ones are kept.
    answers: dict[str, Answer] = {}
