"""What every step is given, and what it says of a guess."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.charts.chart import Chart
from app.live.jobs import Jobs
from app.own_data.table import Table
from app.pages.tables.model.state import TablesState
from ensembles.ties import best_scores

Context = dict[str, object]


class Charts:
    """The steps share them, since each figure adds to the cost of joining."""

    def __init__(self) -> None:
        self.plain = Chart("curva")
        self.depth = Chart("profundidad", whole_x=True)
        self.trees = Chart("arboles", log_x=True)


@dataclass(frozen=True)
class StepInputs:
    table: Table
    state: TablesState
    jobs: Jobs
    charts: Charts


@dataclass(frozen=True)
class Reveal:
    right: bool
    text: str


def leads(values: Sequence[float], index: int) -> bool:
    """Whether this value is the highest. In a tie, either guess is right."""
    return index in best_scores(values)
