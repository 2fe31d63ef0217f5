"""A teacher's own question about a frozen page. Its fields are a stored format."""

import hashlib
from functools import cached_property, lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.packing import Packing
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.link.link import DRAWN, SavedWork
from corta_el_plano.own_data import drawing
from corta_el_plano.own_data.points_page import PointsPage
from corta_el_plano.own_data.reading import Choice, read_sheet, to_points
from corta_el_plano.own_data.sources import point_sets
from corta_el_plano.pages.catalog import PAGES
from corta_el_plano.plane.moves import Cut, build
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

LONGEST_TITLE, LONGEST_TEXT, LONGEST_OPTION = 60, 600, 200
MOST_OPTIONS, MOST_CUTS, MOST_EXERCISES = 5, 15, 20
LIVE_PAGES = {page.slug: page for page in PAGES}
frozen_work = Packing(version=1, longest_unpacked=1_000_000)

Kind = Literal["number", "options", "text", "goal"]
LongText = Annotated[str, Meta(max_length=LONGEST_TEXT)]
ShortText = Annotated[str, Meta(max_length=LONGEST_OPTION)]


class Exercise(Struct, frozen=True, omit_defaults=True, dict=True):
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    question: LongText = ""  # without one, it is still being written
    kind: Kind = "number"
    page: str = ""  # the slug of the page beside it
    work: str = ""  # that page's settings and data, packed
    why: LongText = ""  # said once it has been answered
    # A number.
    answer: float = 0
    tolerance: Annotated[float, Meta(ge=0)] = 0
    # Options, each with the reason why it is wrong or right.
    options: Annotated[tuple[tuple[ShortText, LongText], ...], Meta(max_length=MOST_OPTIONS)] = ()
    right: Annotated[int, Meta(ge=0, lt=MOST_OPTIONS)] = 0
    # A goal, and cuts that meet it.
    most_errors: Annotated[int, Meta(ge=0)] = 0
    most_cuts: Annotated[int, Meta(ge=1, le=MOST_CUTS)] = 4
    solution: Annotated[tuple[Cut, ...], Meta(max_length=MOST_CUTS)] = ()

    @cached_property
    def name(self) -> str:
        """As a part of a task or a room. Changed in any way, it is another exercise."""
        # Read back first, since equal values can be written in two ways: 4 and 4.0.
        blank, own = (
            asdict(Exercise()),
            asdict(msgspec.convert(msgspec.to_builtins(self), Exercise)),
        )
        changed = {field: value for field, value in own.items() if value != blank[field]}
        return f"propio-{hashlib.sha256(msgspec.json.encode(changed)).hexdigest()[:10]}"

    @property
    def is_on_plane(self) -> bool:
        is_wave = self.page == "boosting"  # its page may show either
        return issubclass(LIVE_PAGES.get(self.page, object), PointsPage) and not is_wave

    @property
    def points(self) -> PointSet:
        """Raises ValueError, unless it `is_on_plane` and whole."""
        return points_in(self.work, getattr(LIVE_PAGES.get(self.page), "example", ""))

    def problem(self) -> Words:
        """Why it cannot be given to students, if it cannot."""
        labels = {label for label, _ in self.options}
        if not self.question.strip():
            return say("needs-question")
        if self.kind == "options" and not (1 < len(labels) == len(self.options) > self.right):
            return say("needs-options")
        if self.kind == "goal" and not (self.is_on_plane and self.shortfall(self.solution) is None):
            return say("goal-out-of-reach")
        return ""

    def shortfall(self, cuts: tuple[Cut, ...]) -> tuple[int, int] | None:
        """None if they meet the goal. Otherwise how many cuts and errors they make."""
        try:
            errors = int(build(self.points, cuts).misclassified.sum())
        except (ValueError, LookupError):
            return len(cuts), -1
        is_met = len(cuts) <= self.most_cuts and errors <= self.most_errors
        return None if is_met else (len(cuts), errors)


def unpacked(work: str) -> SavedWork:
    """Raises ValueError."""
    return frozen_work.unpack(work, SavedWork) if work else SavedWork()


@lru_cache(16)
def points_in(work: str, example: str = "plano") -> PointSet:
    """Those that a page shows for that frozen work. Raises ValueError."""
    link = unpacked(work)
    try:
        if upload := link.in_use:
            sheet = read_sheet(upload.content or b"", upload.marks, upload.reading)
            return to_points(sheet, Choice(*upload.columns), upload.key)[0]
        if link.data == DRAWN:
            return drawing.as_points(link.drawing)
        return point_sets(example).shipped(link.data or "")
    except (RefusalError, LookupError) as error:
        raise ValueError("no points") from error
