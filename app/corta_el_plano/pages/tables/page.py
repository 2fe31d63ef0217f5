"""The page's state and actions. Each step's view is a function of a `StepInputs`."""

from collections.abc import Mapping

import numpy as np
from msgspec.structs import replace

from corta_el_plano.charts.chart import Chart
from corta_el_plano.code.program import Program
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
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
from corta_el_plano.pages.tables.model import carrying, models, scores, tiny
from corta_el_plano.pages.tables.model.recipes import Index, Model
from corta_el_plano.pages.tables.model.shipped import SHIPPED, shipped
from corta_el_plano.pages.tables.model.state import BENCH, TablesState, verify
from corta_el_plano.pages.tables.program import program
from corta_el_plano.pages.tables.steps import judging, many_trees, one_tree, report, rows
from corta_el_plano.pages.tables.steps.inputs import Context, StepInputs
from corta_el_plano.pages.tables.wording import Wording, model_name

say = Catalog(__name__)

# By the name of its template. Step 4 has three parts.
_SCREENS = {
    "ask": one_tree.first_question,
    "read": one_tree.read_the_tree,
    "prune": one_tree.prune,
    "five": many_trees.five_trees,
    "roots": many_trees.roots,
    "draw": many_trees.draws,
    "add": many_trees.add_trees,
    "choose": judging.choose,
    "explain": judging.explain,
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
    }
    data: DataChooser[Table]

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, _TABLES)
        self.bench = BenchActions(self, self.inputs)

    @property
    def table(self) -> Table:
        return self.data.current

    def actions(self) -> Actions:
        own = offer(self.set, self.fill, self.reset_row, self.pick, self.open_test)
        return own | self.bench.actions() | self.data.actions()

    def open(self, link: SavedWork) -> None:
        super().open(link)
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
        verify(self.table, state)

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
        table = self.table
        # The R² of a fold of two or three rows would mean nothing.
        if tiny.is_tiny(table) and (self.state.whole or table.is_numeric):
            table = self.jobs.result(Computation(tiny.whole, table), quick=True) or table
        return StepInputs(table, self.state, self.jobs, Wording(table))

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
        if state.step == BENCH:
            template = "bench/bench"
            context |= bench_view.view(inputs, self.bench.file)
        elif whole and _lacks_rows(state):
            template = "steps/few"
        else:
            name = ("ask", "read", "prune", state.part, "add", "choose", "explain")[state.step - 1]
            template = f"steps/{name}"
            context |= _SCREENS[name](inputs)
        context["step_template"] = f"pages/tables/{template}.html"
        return View(
            context, {name: each for name, each in context.items() if isinstance(each, Chart)}
        )


def _lacks_rows(state: TablesState) -> bool:
    """Whether the step needs held-out rows that a table used whole cannot give it."""
    if state.step in (3, 6):
        return not state.leave_one_out
    return state.step == 5 or (state.step == 4 and state.part != "roots")
