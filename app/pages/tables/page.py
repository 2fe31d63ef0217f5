"""The page's state and actions. Each step's view is a function of a `StepInputs`."""

import numpy as np
from msgspec.structs import replace

from app.common.errors import RefusalError
from app.live.link import Link
from app.live.page import View, action
from app.own_data.chooser import DataPage
from app.own_data.drawing import Drawing
from app.own_data.reading import to_table
from app.own_data.reading.cells import parse_typed
from app.own_data.table import Table
from app.pages.tables import texts
from app.pages.tables.model import models
from app.pages.tables.model.budget import budget
from app.pages.tables.model.models import Model
from app.pages.tables.model.state import Index, TablesState, verify
from app.pages.tables.model.titanic import titanic
from app.pages.tables.steps import judging, many_trees, one_tree
from app.pages.tables.steps.inputs import Charts, StepInputs

_STEPS = (
    ("ask", one_tree.first_question),
    ("read", one_tree.read_the_tree),
    ("prune", one_tree.prune),
    ("vote", many_trees.vote),
    ("add", many_trees.add_trees),
    ("choose", judging.choose),
    ("explain", judging.explain),
)


class TablesPage(DataPage[TablesState]):
    slug = "tablas"
    title = texts.TITLE
    state_type = TablesState
    options = frozenset(TablesState.__struct_fields__) - {"row", "model", "tested"}
    assets = ("tables.css", "tables.js")
    from_sheet = staticmethod(to_table)
    needs_axes = False
    table: Table

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._charts = charts = Charts()
        self.plots = [charts.plain.figure, charts.depth.figure, charts.trees.figure]

    @property
    def section(self) -> str:
        return f"{self.slug}/{self.table.key}"

    def from_drawing(self, drawing: Drawing) -> Table:
        return drawing.table()

    def use(self, own: Table | None, link: Link) -> None:
        self.table = own or titanic()

    def verify(self, state: TablesState) -> None:
        verify(self.table, state)

    @action
    def fill(self, column: Index, value: str) -> None:
        """One cell of the made-up row: a number, a category's position, or nothing."""
        number = parse_typed(value)
        if number is None and value.strip():
            raise RefusalError(texts.NOT_A_NUMBER)
        cell = {str(column): number}
        state = replace(self.state, row=self.state.row | cell)
        self.adopt(state)

    @action
    def reset_row(self) -> None:
        self.change(row={})

    @action
    def pick(self, value: Model) -> None:
        tested = self.state.tested
        if tested and value not in tested:
            tested = (*tested, value)
        self.change(model=value, tested=tested, sheet=0)

    @action
    def open_test(self) -> None:
        if self.state.model is None:
            raise RefusalError(texts.CHOOSE_FIRST)
        self.change(tested=self.state.tested or (self.state.model,))

    def view(self) -> View:
        table = self.table
        template, show = _STEPS[self.state.step - 1]
        merged = [column.name for column in table.columns if column.merged]
        context = {
            "table": table,
            "words": table.wording,
            "texts": texts,
            "step_template": f"pages/tables/steps/{template}.html",
            "budget": budget(table),
            "models": models,
            "gaps": [column for column in table.columns if np.isnan(column.values).any()],
            "limits": texts.limits(len(table.y), table.source_size, merged, table.merged_classes),
            "reveal": None,
        }
        return View(context | show(StepInputs(table, self.state, self.jobs, self._charts)))
