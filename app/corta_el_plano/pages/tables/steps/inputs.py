"""What every step is given, and what it says of a guess."""

from dataclasses import dataclass

from corta_el_plano.charts.chart import Chart
from corta_el_plano.language import Words
from corta_el_plano.live.jobs.jobs import Jobs
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model.state import TablesState
from corta_el_plano.pages.tables.wording import Wording

Context = dict[str, object]  # a `Chart` in it fills the plot that its key names


@dataclass(frozen=True)
class StepInputs:
    table: Table
    state: TablesState
    jobs: Jobs
    words: Wording

    def in_units(self, scores: Chart) -> Chart:
        return scores if self.table.is_numeric else scores.in_percent()


@dataclass(frozen=True)
class Reveal:
    right: bool
    text: Words
