"""What the bench's controls do."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, shared
from corta_el_plano.live.visit.actions import Actions, checked, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.pages.tables.bench import model, view
from corta_el_plano.pages.tables.bench.model import Bench
from corta_el_plano.pages.tables.bench.new_rows import Predictions
from corta_el_plano.pages.tables.bench.second_file import SecondFile
from corta_el_plano.pages.tables.model import tiny
from corta_el_plano.pages.tables.model.recipes import Index, Model, Recipe
from corta_el_plano.pages.tables.model.state import TablesState
from corta_el_plano.pages.tables.steps.inputs import StepInputs

say = Catalog(__name__)


class BenchActions:
    def __init__(self, page: Page[TablesState], inputs: Callable[[], StepInputs]) -> None:
        self._page, self._inputs = page, inputs
        self.file = SecondFile(page, lambda: inputs().table)

    def actions(self) -> Actions:
        return self.file.actions() | offer(
            *(self.set, self.pick, self.tune, self.use_column, self.run, self.drop, self.open_test),
            self.download,
            prefix="bench_",
        )

    @property
    def _bench(self) -> Bench:
        return self._page.state.bench

    def _adopt(self, bench: Bench) -> None:
        self._page.adopt(replace(self._page.state, bench=bench))

    def set(
        self, field: Literal["part", "chosen", "threshold", "explained", "rival"], value: Any
    ) -> None:
        self._adopt(checked(msgspec.to_builtins(self._bench) | {field: value}, Bench))

    def pick(self, value: Model) -> None:
        draft = model.usual(self._inputs().table, value, self._bench.draft.without)
        self._adopt(replace(self._bench, draft=draft))

    def tune(
        self, field: Literal["depth", "leaf", "trees", "rate", "drawn", "criterion"], value: Any
    ) -> None:
        draft = checked(msgspec.to_builtins(self._bench.draft) | {field: value}, Recipe)
        self._adopt(replace(self._bench, draft=draft))

    def use_column(self, column: Index, value: bool) -> None:
        draft = self._bench.draft
        without = set(draft.without) - {column} if value else {*draft.without, column}
        if len(without) == len(self._inputs().table.columns):
            raise RefusalError(say("one-column"))
        self._adopt(replace(self._bench, draft=replace(draft, without=tuple(sorted(without)))))

    def run(self) -> None:
        self._adopt(self._bench.with_trial())

    def drop(self, number: Index) -> None:
        self._adopt(self._bench.without_trial(number))

    def open_test(self, number: Index) -> None:
        if tiny.is_whole(self._inputs().table):
            raise RefusalError(shared("bad-request"))
        self._adopt(self._bench.with_look(number))

    def download(self, number: Index) -> None:
        shown = self.file.draft and self.file.preview(self.file.draft)
        result = shown and view.predictions(self._inputs(), self._bench.trial(number), shown)
        if not isinstance(result, Predictions):
            raise RefusalError(say("nothing-yet"))
        ending = "csv" if isinstance(result.file, str) else "xlsx"
        self._page.visit.send_file(f"{say('file-name')}.{ending}", result.file)
