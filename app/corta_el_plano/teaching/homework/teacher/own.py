"""«Tus ejercicios»: the teacher's own part of the task being written. Their browser keeps it."""

import msgspec

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.teaching.exercises import editing
from corta_el_plano.teaching.exercises.exercise import MOST_EXERCISES, Exercise, frozen_work
from corta_el_plano.teaching.exercises.kept import LARGEST_TASK
from corta_el_plano.teaching.exercises.ready import ready_exercises

say = Catalog(__name__)


class OwnExercises:
    """An action names an exercise by its contents, so one that comes twice does no harm."""

    def __init__(self) -> None:
        self.all: tuple[Exercise, ...] = ()
        self.aside: set[Exercise] = set()  # kept for another task
        self.editing: int | None = None

    def listed(self, aside: bool = False) -> tuple[Exercise, ...]:
        return tuple(each for each in self.all if (each in self.aside) == aside)

    def actions(self) -> Actions:
        changes = offer(self.add_question, self.add_ready, self.save_exercise, self.move, self.drop)
        return changes | offer(self.edit, self.stop_editing, self.include)

    def add(self, *new: Exercise) -> None:
        kept = tuple(dict.fromkeys((*self.all, *new)))
        if len(kept) > MOST_EXERCISES:
            raise RefusalError(say("too-many-exercises", most=MOST_EXERCISES))
        if len(msgspec.json.encode(kept)) > LARGEST_TASK * 3 // 4:  # challenges may add their data
            raise RefusalError(say("too-much-data"))
        self.all = kept
        self.aside -= set(new)

    def include(self, name: str, value: bool) -> None:
        named = {each for each in self.all if each.name == name}
        self.aside = self.aside - named if value else self.aside | named

    def add_page(self, page: str, work: SavedWork) -> None:
        self.add(new := Exercise(page=page, work=frozen_work.pack(work) if page else ""))
        self.editing = self.all.index(new)

    def add_question(self) -> None:
        self.add_page("", SavedWork())

    def add_ready(self) -> None:
        self.add(*ready_exercises())

    def edit(self, name: str) -> None:
        self.editing = self._place_of(name)

    def stop_editing(self) -> None:
        self.editing = None

    def save_exercise(self, name: str, typed: editing.Typed, as_new: bool = False) -> None:
        """`as_new` goes on to another question about the same page."""
        if (at := self._place_of(name)) is not None:
            made = editing.edited(self.all[at], typed)
            if self.all[at] in self.aside:
                self.aside.add(made)
            self.all, self.editing = (
                tuple(dict.fromkeys((*self.all[:at], made, *self.all[at + 1 :]))),
                None,
            )
            if as_new:
                self.add(new := Exercise(page=made.page, work=made.work))
                self.editing = self.all.index(new)

    def move(self, name: str, to: int) -> None:
        if (at := self._place_of(name)) is not None:
            others = [*self.all[:at], *self.all[at + 1 :]]
            self.all = (*others[: max(to, 0)], self.all[at], *others[max(to, 0) :])

    def drop(self, name: str) -> None:
        self.all, self.editing = tuple(each for each in self.all if each.name != name), None

    def _place_of(self, name: str) -> int | None:
        return next((at for at, each in enumerate(self.all) if each.name == name), None)
