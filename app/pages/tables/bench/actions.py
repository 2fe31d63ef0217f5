"""What the bench's controls do."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from app.common import texts as common
from app.common.errors import RefusalError
from app.live.actions import Actions, checked, offer
from app.live.files import Blob
from app.live.page import Page
from app.own_data.reading import Marks
from app.pages.tables.bench import model, new_rows, texts, view
from app.pages.tables.bench.model import Bench
from app.pages.tables.bench.new_rows import MOST_BYTES, Predictions, SecondFile
from app.pages.tables.model import tiny
from app.pages.tables.model.recipes import Index, Model, Recipe
from app.pages.tables.model.state import TablesState
from app.pages.tables.steps.inputs import StepInputs
from app.plane.moves import Index as Size


class BenchActions:
    def __init__(self, page: Page[TablesState], inputs: Callable[[], StepInputs]) -> None:
        self._page, self._inputs = page, inputs
        self.file: SecondFile | None = None

    def actions(self) -> Actions:
        return offer(
            *(self.set, self.pick, self.tune, self.use_column, self.run, self.drop, self.open_test),
            *(self.receive, self.received, self.answer_marks, self.download),
            prefix="bench_",
        )

    @property
    def _bench(self) -> Bench:
        return self._page.state.bench

    def _adopt(self, bench: Bench) -> None:
        self._page.adopt(replace(self._page.state, bench=bench))

    def set(self, field: Literal["part", "chosen", "threshold", "explained"], value: Any) -> None:
        self._adopt(checked(msgspec.to_builtins(self._bench) | {field: value}, Bench))

    def pick(self, value: Model) -> None:
        draft = model.usual(self._inputs().table, value, self._bench.draft.without)
        self._adopt(replace(self._bench, draft=draft))

    def tune(self, field: Literal["depth", "leaf", "trees", "rate", "drawn"], value: Any) -> None:
        draft = checked(msgspec.to_builtins(self._bench.draft) | {field: value}, Recipe)
        self._adopt(replace(self._bench, draft=draft))

    def use_column(self, column: Index, value: bool) -> None:
        draft = self._bench.draft
        without = set(draft.without) - {column} if value else {*draft.without, column}
        if len(without) == len(self._inputs().table.columns):
            raise RefusalError(texts.ONE_COLUMN)
        self._adopt(replace(self._bench, draft=replace(draft, without=tuple(sorted(without)))))

    def run(self) -> None:
        self._adopt(self._bench.with_trial())

    def drop(self, number: Index) -> None:
        self._adopt(self._bench.without_trial(number))

    def open_test(self, number: Index) -> None:
        if tiny.is_whole(self._inputs().table):
            raise RefusalError(common.BAD_REQUEST)
        self._adopt(self._bench.with_look(number))

    # The second file, as page.js sends it.

    def receive(self, size: Size, offset: Size, piece: bytes) -> None:
        self._page.visit.files.receive(min(size, MOST_BYTES), offset, piece)

    def received(self, name: str, size: Size) -> None:
        if size > MOST_BYTES:
            raise RefusalError(texts.TOO_LARGE)
        content = self._page.visit.files.arrived(size)
        self.forget_file()
        self.file = SecondFile(name[:80], Blob(content))

    def answer_marks(self, marks: Marks) -> None:
        self.file = self.file and SecondFile(self.file.name, self.file.blob, marks)

    def forget_file(self) -> None:
        if self.file:
            self._page.jobs.pool.forget(self.file.blob)
        self.file = None

    def download(self, number: Index) -> None:
        inputs = self._inputs()
        result = self.file and view.predictions(inputs, self._bench.trial(number), self.file)
        if not isinstance(result, Predictions):
            raise RefusalError(texts.NOTHING_YET)
        text = new_rows.as_csv(inputs.table, result, self._bench.threshold)
        self._page.visit.send_file(texts.FILE_NAME, text)
