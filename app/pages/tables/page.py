"""The page's state and actions. Each step's view is a function of a `StepInputs`."""

from collections.abc import Mapping

import numpy as np
from msgspec.structs import replace

from app.charts.chart import Chart
from app.common.errors import RefusalError
from app.live.actions import Actions, offer
from app.live.page import Page
from app.live.state import VisitState
from app.live.view import View
from app.own_data import drawing
from app.own_data.chooser import DataChooser
from app.own_data.reading import to_table
from app.own_data.reading.cells import parse_typed
from app.own_data.sources import Source
from app.own_data.table import Table
from app.pages.tables import texts
from app.pages.tables.model import models
from app.pages.tables.model.budget import budget
from app.pages.tables.model.models import Model
from app.pages.tables.model.state import Index, TablesState, verify
from app.pages.tables.model.titanic import titanic
from app.pages.tables.steps import judging, many_trees, one_tree
from app.pages.tables.steps.inputs import Context, StepInputs

_STEPS = (
    ("ask", one_tree.first_question),
    ("read", one_tree.read_the_tree),
    ("prune", one_tree.prune),
    ("vote", many_trees.vote),
    ("add", many_trees.add_trees),
    ("choose", judging.choose),
    ("explain", judging.explain),
)


_TABLES = Source(
    lambda _key: titanic(), {"": texts.TITANIC_TILE}, to_table, drawing.as_table, needs_axes=False
)


class TablesPage(Page[TablesState]):
    slug = "tablas"
    title = texts.TITLE
    state_type = TablesState
    options = frozenset(TablesState.__struct_fields__) - {"row", "model", "tested"}
    data: DataChooser[Table]

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, _TABLES)

    @property
    def table(self) -> Table:
        return self.data.current

    def actions(self) -> Actions:
        own = offer(self.set, self.fill, self.reset_row, self.pick, self.open_test)
        return own | self.data.actions()

    def verify(self, state: TablesState) -> None:
        verify(self.table, state)

    def fill(self, column: Index, value: str) -> None:
        """One cell of the made-up row: a number, a category's position, or nothing."""
        number = parse_typed(value)
        if number is None and value.strip():
            raise RefusalError(texts.NOT_A_NUMBER)
        cell = {str(column): number}
        state = replace(self.state, row=self.state.row | cell)
        self.adopt(state)

    def reset_row(self) -> None:
        self.change(row={})

    def pick(self, value: Model) -> None:
        tested = self.state.tested
        if tested and value not in tested:
            tested = (*tested, value)
        self.change(model=value, tested=tested, sheet=0)

    def open_test(self) -> None:
        if self.state.model is None:
            raise RefusalError(texts.CHOOSE_FIRST)
        self.change(tested=self.state.tested or (self.state.model,))

    def view(self) -> View:
        table = self.table
        template, show = _STEPS[self.state.step - 1]
        merged = [column.name for column in table.columns if column.merged]
        context: Context = {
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
        context |= show(StepInputs(table, self.state, self.jobs))
        return View(
            context, {name: each for name, each in context.items() if isinstance(each, Chart)}
        )
