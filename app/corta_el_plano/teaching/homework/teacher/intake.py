"""How the files that a teacher drops get from page.js to a pile."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.teaching.homework.handin import LARGEST_FILE
from corta_el_plano.teaching.homework.teacher.pile import Pile


class Brought(Struct):
    name: str
    size: Annotated[int, Meta(ge=0)]
    content: bytes | None


class Intake:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.pile, self._on_change = Pile(), on_change
        self._received = self._announced = 0  # of the browser's files

    def actions(self) -> Actions:
        return offer(self.add_files, self.add_piece, self.clear)

    def add_files(self, start: int, files: list[Brought], total: int) -> None:
        """It stops at a zip, whose pieces come next."""
        if start == self._received:
            self._announced = total
            for file in files:
                if not self.pile.wanted:
                    self.pile.add(file.name, file.size, file.content)
                    self._received += 1
            self._on_change()

    def add_piece(self, start: int, content: bytes) -> None:
        self.pile.add_piece(start, content)
        if not self.pile.wanted:
            self._on_change()

    def clear(self) -> None:
        self.pile, self._received, self._announced = Pile(), 0, 0
        self._on_change()

    @property
    def arriving(self) -> tuple[int, int] | None:
        """How far it has come, and out of how much. None once all are here."""
        is_arriving = self._received < self._announced or self.pile.wanted
        return (self._received, self._announced + 1) if is_arriving else None

    def data(self, place: str, has_arrived: bool = True) -> dict[str, object]:
        """For page.js, which keeps apart the files dropped on each `place`."""
        has = {"arrived": has_arrived, "received": self._received, "wanted": self.pile.wanted}
        return {"teacher": has | {"place": place, "largest": LARGEST_FILE}}
