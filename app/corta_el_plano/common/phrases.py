"""Short phrases about trees that any page may need."""

import re
from collections.abc import Iterable, Sequence

from corta_el_plano.language import Joined, Text, Words, shared
from ensembles.drawing.cards import shortened as shortened


def tally(counts: Iterable[float], classes: Sequence[Words], separator: str = ", ") -> Joined:
    """«28 tinta, 16 coral». Among many classes, the absent ones are left out."""
    shown = (
        shared("of-class", count=int(count), name=name)
        for count, name in zip(counts, classes, strict=True)
        if count or len(classes) <= 2
    )
    return Joined(shown, separator)


def condition(name: str, threshold: str) -> str:
    return f"{name} ≤ {threshold}"


def question(condition: str) -> Text:
    """A survey's column may be a question itself, which then goes in quotes."""
    quoted = re.sub(r"¿([^?]*)\?", lambda inner: str(shared("quoted", text=inner[1])), condition)
    return shared("question", condition=quoted.replace("¿", ""))
