"""The nodes of a tree's diagram: what each says and holds, and how large that makes it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from unicodedata import east_asian_width

from ensembles.drawing import palette

# Lengths are pixels at the page's normal type size.
PILL = 24
_PADDING = 4
_LINE = 14
_BAR = 5
_LONGEST_SMALL_NAME = 8

# Each is drawn from its centre and is about 8 across.
SHAPES = {
    "circle": "m-4 0a4 4 0 108 0a4 4 0 10-8 0",
    "square": "m-3.6-3.6h7.2v7.2h-7.2z",
    "triangle": "m0-4.2l4.4 8h-8.8z",
    "diamond": "m0-4.6l3.8 4.6-3.8 4.6-3.8-4.6z",
    "inverted_triangle": "m0 4.2l4.4-8h-8.8z",
    "plus": "m-1.5-4h3v2.5h2.5v3h-2.5v2.5h-3v-2.5h-2.5v-3h2.5z",
}


@dataclass
class Card:
    """A question, or a leaf with its points by class in `counts`.

    A leaf with a `detail` shows it over a bar. One without shows the points themselves.
    """

    title: str
    detail: str = ""
    fill: str = "#ffffff"
    ink: str = palette.INK
    spoken: str = ""
    counts: Sequence[int] = ()
    box: Sequence[float] = ()  # its region's left, right, bottom and top
    # The layout sets the rest.
    node: int = 0
    is_leaf: bool = False
    is_question: bool = False
    thickness: float = 0  # of the branch that leads to it
    x: float = 0  # its middle
    y: float = 0  # its top
    width: float = 0
    height: float = 0
    type_size: int = 13
    dot_size: float = 1
    children: list["Card"] = field(default_factory=list)

    def measure(self, roomy: bool) -> None:
        if self.is_question:
            self.width, self.height = round(text_width(self.title) * self.type_size) + 14, PILL
            return
        self.type_size, self.dot_size = (13, 1.35) if roomy else (11, 1)
        if self.detail:
            across = 0.92 * text_width(self.detail) * 11
            down: float = _LINE + (_BAR + 2 if self.counts else 0)
        else:
            size = max(sum(self.counts), 1)
            columns = max(5 if roomy or size > 8 else min(size, 4), math.ceil(size / 5))
            across, down = columns * self._pitch, math.ceil(size / columns) * self._pitch
        margin = 4 * _PADDING if roomy else 2 * _PADDING
        self.width = math.ceil(max(text_width(self.title) * self.type_size, across, 24)) + margin
        self.height = math.ceil(self.type_size + down) + margin

    @property
    def _pitch(self) -> float:
        return 9.5 * self.dot_size

    @property
    def dots(self) -> Sequence[tuple[int, str]]:
        """A path for each class present, piled up from the floor. It is drawn at `dot_size`."""
        columns = int((self.width - 2 * _PADDING) / self._pitch)
        columns = max(1, min(columns, sum(self.counts)))
        floor = self.height / self.dot_size - _PADDING - 4.5
        return _piled(tuple(self.counts), columns, floor)

    @property
    def bar(self) -> list[tuple[int, str]]:
        """A stretch for each class present, as long as its share."""
        length = self.width - 3 * _PADDING
        start, top = -length / 2, self.height - _BAR - _PADDING - (self.type_size - 11)
        stretches = []
        for code, amount in enumerate(self.counts):
            if amount:
                own = length * amount / sum(self.counts)
                stretches.append((code, f"M{start:.1f} {top}h{own:.1f}v{_BAR}H{start:.1f}"))
                start += own
        return stretches


@lru_cache(1024)
def _piled(counts: tuple[int, ...], columns: int, floor: float) -> tuple[tuple[int, str], ...]:
    paths, placed = [], 0
    for code, amount in enumerate(counts):
        shape = SHAPES[palette.CLASSES[code].marker]
        places = (divmod(index, columns) for index in range(placed, placed + amount))
        path = "".join(
            f"M{9.5 * (column - (columns - 1) / 2):g} {floor - 9.5 * row:.1f}{shape}"
            for row, column in places
        )
        placed += amount
        if path:
            paths.append((code, path))
    return tuple(paths)


def class_leaf(
    counts: Sequence[int],
    classes: Sequence[str],
    roomy: bool,
    few: bool,
    write: Callable[[float], str] = str,
) -> Card:
    """A leaf that predicts a class. In a large tree, a symbol stands in for a long name."""
    majority = list(counts).index(max(counts))
    style, name = palette.CLASSES[majority], classes[majority]
    if roomy:
        title = ("" if few else f"{style.symbol} ") + shortened(name, 14)
    else:
        title = name if len(name) <= _LONGEST_SMALL_NAME else style.symbol
    marks = zip(counts, palette.CLASSES, strict=False)
    detail = (
        "" if few else " ".join(f"{write(amount)}{own.symbol}" for amount, own in marks if amount)
    )
    return Card(title, detail, style.wash, style.text, counts=counts)


def shortened(name: str, longest: int = 24) -> str:
    """For the places where a user's long name would push everything else aside."""
    return name if len(name) <= longest else name[: longest - 1] + "…"


@lru_cache(4096)
def _letter_width(letter: str) -> float:
    if letter in " \u00a0.,:;!'|·íijl()-ft":
        return 0.38
    if letter in "¿?rsczI":
        return 0.58
    if letter in "mwMW…%@" or east_asian_width(letter) in "WF":
        return 1.05
    return 0.7 if letter.islower() or letter.isdigit() else 0.85


def text_width(text: str) -> float:
    """In ems of bold DejaVu Sans, the widest of the usual system fonts."""
    return sum(map(_letter_width, text))
