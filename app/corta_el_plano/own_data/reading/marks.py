"""Whether the mark in a number such as 1.234 is decimal or sets the thousands apart."""

from dataclasses import dataclass, field
from typing import Literal

from corta_el_plano.common.errors import RefusalError

Marks = Literal["decimal", "thousands"]


class AmbiguousNumbersError(RefusalError):
    """The message is a question, to which `Marks` are the answers."""


@dataclass
class Usage:
    """The marks seen in numbers that can be read in only one way."""

    points: set[str] = field(default_factory=set)
    groups: set[str] = field(default_factory=set)

    def meanings(self, mark: str) -> set[Marks]:
        """What this usage suggests for `mark`. It is settled if that is exactly one thing."""
        other = {".": ",", ",": "."}.get(mark)
        suggested: set[Marks] = set()
        if mark in self.points or other in self.groups:
            suggested.add("decimal")
        if mark in self.groups or other in self.points:
            suggested.add("thousands")
        return suggested
