"""What every step is given, and what it says of a guess."""

from dataclasses import dataclass

from app.live.jobs import Jobs
from app.own_data.table import Table
from app.pages.tables.model.state import TablesState

Context = dict[str, object]  # a `Chart` in it fills the plot that its key names


@dataclass(frozen=True)
class StepInputs:
    table: Table
    state: TablesState
    jobs: Jobs


@dataclass(frozen=True)
class Reveal:
    right: bool
    text: str
