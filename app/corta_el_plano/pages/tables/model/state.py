"""Where a student stands in «Tablas». The fields and their defaults are part of the link format."""

from math import isfinite
from typing import Annotated, Literal

from msgspec import Meta, Struct

from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.bench import model as benches
from corta_el_plano.pages.tables.bench.model import Bench
from corta_el_plano.pages.tables.hand import model as hands
from corta_el_plano.pages.tables.hand.model import Hand
from corta_el_plano.pages.tables.model.models import candidates
from corta_el_plano.pages.tables.model.recipes import Index, Model
from corta_el_plano.pages.tables.model.scores import EVEN, Threshold

STEPS, BENCH = 7, 0
DEEPEST_READING = 5
LAST_SEED = 99
LONGEST_PATH = 60

Position = Annotated[str, Meta(pattern=r"\A[0-9]{1,5}\Z")]  # JSON's keys are text
OneOfTwo = Annotated[int, Meta(ge=0, le=1)] | None
OneOfThree = Annotated[int, Meta(ge=0, le=2)] | None


class Origin(Struct, frozen=True, array_like=True):
    """Of work on a file: its sheet, and checksums of its columns' names. See carrying.py."""

    sheet: int
    target: int
    left_out: dict[Position, int]  # by some trial


class TablesState(Struct, frozen=True, omit_defaults=True):
    step: Annotated[int, Meta(ge=BENCH, le=STEPS)] = 1
    # Guesses are positions among the answers on offer.
    guess_class: Index | None = None
    guess_depth: OneOfThree = None
    guess_dispute: OneOfThree = None
    guess_roots: OneOfTwo = None
    guess_draw: OneOfTwo = None
    guess_decline: OneOfTwo = None
    guess_gap: OneOfTwo = None
    guess_column: Index | None = None
    guess_noise: OneOfTwo = None

    hand: Hand = Hand()
    # Only read: step 1 once held a guess, a way down the automatic tree and a column.
    guess_first: Index | None = None
    path: Annotated[str, Meta(pattern=r"\A[sn]*\Z", max_length=LONGEST_PATH)] = ""
    column: Index | None = None
    depth: Annotated[int, Meta(ge=1, le=DEEPEST_READING)] = 2
    row: dict[Position, float | None] = {}  # the made-up row's cells that are not the typical ones
    # The three stops are positions along their sliders.
    depth_stop: Index = 2
    leaf_stop: Index = 3
    part: Literal["five", "roots", "draw"] = "five"
    voting: Literal["soft", "hard"] = "soft"
    trees_stop: Index = 9
    seed: Annotated[int, Meta(ge=0, le=LAST_SEED)] = 0
    model: Model | None = None
    tested: Annotated[tuple[Model, ...], Meta(max_length=4)] = ()  # as first seen
    sheet: Index = 0  # of the rows that the model gets wrong
    noise: bool = True  # once its guess is made
    threshold: Threshold = EVEN
    tested_threshold: Threshold = EVEN  # as it stood when the test was opened
    whole: bool = False  # a tiny table sets no rows aside
    leave_one_out: bool = False
    bench: Bench = Bench()
    origin: Origin | None = None

    @property
    def looks(self) -> int:
        """At the test."""
        on_bench = self.bench.earlier_looks + len(self.bench.looks)
        return len(self.hand.looks) + len(self.tested) + on_bench

    @property
    def cells(self) -> dict[int, float | None]:
        return {int(column): value for column, value in self.row.items()}


def verify(table: Table, state: TablesState) -> None:
    columns = range(len(table.columns))
    named = (state.guess_first, state.guess_column, state.column, *state.cells)
    if any(column is not None and column not in columns for column in named):
        raise ValueError("no such column")
    answers = len(table.classes) or 2  # a number is below the mean, or above
    if (state.guess_class or 0) >= answers:
        raise ValueError("no such class")
    if state.model and not {state.model, *state.tested} <= candidates(table).keys():
        raise ValueError("no such model")
    benches.verify(table, state.bench)
    hands.verify(table, state.hand)
    if state.tested and state.model not in state.tested:
        raise ValueError("the test was opened with other models")
    for column, value in state.cells.items():
        codes = range(len(table.columns[column].categories))
        if value is not None and (not isfinite(value) or (codes and value not in codes)):
            raise ValueError("no such value")
