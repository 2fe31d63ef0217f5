"""What every step is given, and what it says of a guess."""

from dataclasses import dataclass

from app.charts.chart import Chart
from app.live.jobs import Jobs
from app.own_data.table import Table
from app.pages.tables.measure import Measure
from app.pages.tables.model.state import TablesState

Context = dict[str, object]  # a `Chart` in it fills the plot that its key names


@dataclass(frozen=True)
class StepInputs:
    table: Table
    state: TablesState
    jobs: Jobs
    measure: Measure

    def in_units(self, scores: Chart) -> Chart:
        return scores if self.table.is_numeric else scores.in_percent()


@dataclass(frozen=True)
class Reveal:
    right: bool
    text: str
