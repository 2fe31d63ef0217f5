"""The page's state and actions. Each step's view is a function of a `StepInputs`."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from msgspec.structs import replace

from corta_el_plano.charts.chart import Chart
from corta_el_plano.code.program import Program
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.language.numbers import marks
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.link.link import SavedWork, Upload
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data import drawing
from corta_el_plano.own_data.chooser import DataChooser
from corta_el_plano.own_data.reading import to_table
from corta_el_plano.own_data.reading.typed import readings
from corta_el_plano.own_data.sources import Source
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.bench import view as bench_view
from corta_el_plano.pages.tables.bench.actions import BenchActions
from corta_el_plano.pages.tables.hand import exports, race
from corta_el_plano.pages.tables.hand.controls import HandControls, along_best_cuts, carried_over
from corta_el_plano.pages.tables.hand.model import Hand
from corta_el_plano.pages.tables.hand.view import HandView
from corta_el_plano.pages.tables.model import carrying, models, scores, tiny
from corta_el_plano.pages.tables.model.recipes import Index, Model
from corta_el_plano.pages.tables.model.shipped import SHIPPED, shipped
from corta_el_plano.pages.tables.model.state import BENCH, TablesState, verify
from corta_el_plano.pages.tables.program import program
from corta_el_plano.pages.tables.steps import judging, many_trees, one_tree, report, rows
from corta_el_plano.pages.tables.steps.inputs import Context, StepInputs
from corta_el_plano.pages.tables.wording import Wording, model_name
from corta_el_plano.plane import downloads

say = Catalog(__name__)

# By the name of its template. Step 4 has three parts.
_SCREENS = {
    "read": one_tree.read_the_tree,
    "prune": one_tree.prune,
    "five": many_trees.five_trees,
    "roots": many_trees.roots,
    "draw": many_trees.draws,
    "add": many_trees.add_trees,
    "choose": judging.choose,
    "explain": judging.explain,
}
_EXPORTS = {
    "diagram": exports.svg,
    "rules": exports.rules,
    "python": exports.python,
    "predictions": exports.predictions,
}
_TILES = {key: (name, name["tile"]) for key, name in SHIPPED.items()}
_TABLES = Source(shipped, _TILES, to_table, drawing.as_table, needs_axes=False)


class TablesPage(Page[TablesState]):
    slug = "tablas"
    may_be_framed = True
    title = say("title")
    state_type = TablesState
    options = frozenset(TablesState.__struct_fields__) - {
        "row",
        "model",
        "tested",
        "tested_threshold",
        "bench",
        "origin",
        *("hand", "guess_first", "path", "column"),
    }
    data: DataChooser[Table]

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, _TABLES)
        self.bench = BenchActions(self, self.inputs)
        self._hand = HandControls(lambda: (self.inputs().table, self.state.hand), self._keep_hand)

    @property
    def table(self) -> Table:
        return self.data.current

    def actions(self) -> Actions:
        own = offer(self.set, self.fill, self.reset_row, self.pick, self.open_test, self.export)
        return own | self._hand.actions() | self.bench.actions() | self.data.actions()

    def open(self, link: SavedWork) -> None:
        super().open(link)
        if (state := self.state).guess_first is not None:
            column = state.guess_first if state.column is None else state.column
            hand = along_best_cuts(self.table, state.path, column)
            self.change(hand=hand, guess_first=None, path="", column=None)
        if upload := self._upload:
            last = carrying.latest(link, upload, self.table)
            if last and last != self.section:
                self.state = carrying.carried(link.read(last, TablesState), self.state, self.table)

    def catch_up(self) -> None:
        if upload := self._upload:
            state = carrying.with_origin(self.state, self.table, upload)
            if state != self.state:
                self.state = state

    @property
    def _upload(self) -> Upload | None:
        """The file that the table on show comes from."""
        return None if self.data.is_shipped else self.visit.link.in_use

    def verify(self, state: TablesState) -> None:
        verify(self._rows_for(state), state)

    def set(self, option: str, value: Any) -> None:
        """Using a tiny table whole, or not, changes the rows under the hand-made tree."""
        if option == "whole":
            hand = self.state.hand
            self.change(hand=hand.anew())
            super().set(option, value)
            self.change(hand=carried_over(self._rows_for(self.state), hand))
        else:
            super().set(option, value)

    def _keep_hand(self, hand: Hand, said: Words) -> None:
        self.change(hand=hand)
        self.notice = said

    def export(self, kind: Literal["diagram", "rules", "python", "predictions"]) -> None:
        hand = HandView(self.inputs().table, self.state.hand)
        self.visit.send_file(str(downloads.TILES[kind]["file"]), _EXPORTS[kind](hand))

    def fill(self, column: Index, value: str) -> None:
        """One cell of the made-up row: a number, a category's position, or nothing."""
        seen = (each.values for each in self.table.columns[column : column + 1])
        meant = readings(value, like=next(seen, ()), point=marks().point)
        if len(meant) > 1:
            small, large = meant
            raise RefusalError(
                say("doubtful-number", typed=value.strip(), small=small, large=large)
            )
        if not meant and value.strip():
            raise RefusalError(say("not-a-number"))
        cell = {str(column): meant[0] if meant else None}
        self.adopt(replace(self.state, row=self.state.row | cell))

    def reset_row(self) -> None:
        self.change(row={})

    def pick(self, value: Model) -> None:
        tested = self.state.tested
        if tested and value not in tested:
            tested = (*tested, value)
        self.adopt(replace(self.state, model=value, tested=tested, sheet=0))

    def open_test(self) -> None:
        state = self.state
        if state.model is None:
            raise RefusalError(say("choose-first"))
        if not state.tested:
            self.change(tested=(state.model,), tested_threshold=state.threshold)

    @property
    def is_view_reusable(self) -> bool:
        return self.bench.file.draft is None

    def close(self) -> None:
        self.bench.file.forget()

    def inputs(self) -> StepInputs:
        table = self._rows_for(self.state)
        return StepInputs(table, self.state, self.jobs, Wording(table))

    def _rows_for(self, state: TablesState) -> Table:
        table = self.table
        # The R² of a fold of two or three rows would mean nothing.
        if tiny.is_tiny(table) and (state.whole or table.is_numeric):
            return self.jobs.result(Computation(tiny.whole, table), quick=True) or table
        return table

    def program(self) -> Program | None:
        return program(self.inputs())

    def view(self) -> View:
        inputs, state = self.inputs(), self.state
        table, whole = inputs.table, tiny.is_whole(inputs.table)
        context: Context = {
            "table": table,
            "numeric": table.is_numeric,
            "words": inputs.words,
            "cell": rows.cell,
            "model_name": model_name,
            "models": models,
            "shipped": SHIPPED.get(table.key),
            "gaps": [at for at, each in enumerate(table.columns) if np.isnan(each.values).any()],
            "merged": [at for at, each in enumerate(table.columns) if each.merged],
            "baseline": report.baseline(table, table.splits.train),
            "rare": scores.rare_class(table) if len(table.classes) == 2 else None,
            "tiny": tiny.is_tiny(table),
            "whole": whole,
            "is_upload": self._upload is not None,
            "reveal": None,
        }
        if state.step == 1:
            return self._by_hand(table, context)
        if state.step == BENCH:
            template = "bench/bench"
            context |= bench_view.view(inputs, self.bench.file)
        elif whole and _lacks_rows(state):
            template = "steps/few"
        else:
            name = ("read", "prune", state.part, "add", "choose", "explain")[state.step - 2]
            template = f"steps/{name}"
            context |= _SCREENS[name](inputs)
        context["step_template"] = f"pages/tables/{template}.html"
        return View(
            context, {name: each for name, each in context.items() if isinstance(each, Chart)}
        )

    def _by_hand(self, table: Table, context: Context) -> View:
        hand = HandView(table, self.state.hand)
        if hand.tree.cuts and len(table.splits.test):
            self.jobs.prefetch += race.rivals(table)
        own = {
            "step_template": "pages/tables/hand/step.html",
            "looks": self.state.looks,
            "race": race.race(hand.tree, self.jobs.result) if hand.is_tested else None,
        }
        tiles = downloads.offered(downloads.TILES) if hand.tree.cuts else []
        return View(context | own, downloads=tiles) | hand.view()


def _lacks_rows(state: TablesState) -> bool:
    """Whether the step needs held-out rows that a table used whole cannot give it."""
    if state.step in (3, 6):
        return not state.leave_one_out
    return state.step == 5 or (state.step == 4 and state.part != "roots")
