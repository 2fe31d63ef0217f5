"""Colours, and the shape that goes with each class. The app's base.css repeats some."""

from dataclasses import dataclass
from functools import cached_property

PAPER = "#faf7f1"
INK = "#1c2333"
MUTED = "#57544d"
LINE = "#8a8474"
ACTION = "#0b7a6b"
BRANCH = "#d8ceb6"


def tint(colour: str, strength: float) -> str:
    """`colour` thinned with paper."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(PAPER[1:]), strict=True)
    return "#" + bytes(round(paper + (own - paper) * strength) for own, paper in channels).hex()


@dataclass(frozen=True)
class ClassStyle:
    colour: str
    text: str  # dark enough to read on paper and on the class's own tint
    marker: str
    symbol: str
    background: str = ""  # for a colour so dark that its tints look grey

    @cached_property
    def wash(self) -> str:
        return tint(self.background or self.colour, 0.16)

    def shade(self, certainty: float) -> str:
        """From paper at 0 to the deepest background on which points still stand out."""
        return tint(self.background or self.colour, 0.45 * certainty)


CLASSES = (
    ClassStyle("#22335b", "#22335b", "circle", "●", background="#3559b0"),
    ClassStyle("#e8604c", "#b83a28", "square", "■"),
    ClassStyle("#b98500", "#7a5800", "triangle", "▲"),
    ClassStyle("#2b8ccc", "#17669b", "diamond", "◆"),
    ClassStyle("#8d4bb5", "#7a3aa1", "inverted_triangle", "▼"),
    ClassStyle("#4f8f22", "#396b16", "plus", "✚"),
)
