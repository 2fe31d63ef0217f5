"""What a page shows: words for its template, pictures for its plots, data for its scripts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol


class Drawable(Protocol):
    def marks(self) -> Mapping[str, object]:
        """The plot's `frame`, and its columns by `layer/column`, as static/plots.js takes them."""


class Download(NamedTuple):
    """A tile under «Compartir». Without an action, it is the picture of the plot."""

    name: str
    about: str
    action: str = ""
    args: Mapping[str, object] = {}


@dataclass(frozen=True)
class View:
    context: Mapping[str, object]
    pictures: Mapping[str, Drawable] = field(default_factory=dict)  # by the name of their plot
    data: Mapping[str, object] = field(default_factory=dict)
    downloads: Sequence[Download] = ()

    def __or__(self, other: "View") -> "View":
        """Two parts of one screen."""
        return View(
            {**self.context, **other.context},
            {**self.pictures, **other.pictures},
            {**self.data, **other.data},
            [*self.downloads, *other.downloads],
        )
