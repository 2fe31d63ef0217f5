"""What a page shows: words for its template, pictures for its plots, data for its scripts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from corta_el_plano.language import Words

Library = Literal["ensembles", "sklearn"]
CodeView = Literal["ensembles", "sklearn", "inside"]
CodeFile = Literal["py", "ipynb"]


class Drawable(Protocol):
    def marks(self) -> Mapping[str, object]:
        """The plot's `frame`, and its columns by `layer/column`, as charts/plots.js takes them."""


class Listing(Protocol):
    """The program behind a screen. `corta_el_plano.code` makes them."""

    def html(self, view: CodeView, step: int) -> str: ...

    def file(self, library: Library, kind: CodeFile) -> tuple[str, str]:
        """Its name and its text."""


class Download(NamedTuple):
    """A tile under «Compartir». Without an action, it is the picture of the plot."""

    name: Words
    about: Words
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
