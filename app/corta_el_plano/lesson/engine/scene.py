"""What every scene is. It knows nothing of who plays it: a student alone, a class or a marker."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import msgspec
import numpy as np
from cachetools import LRUCache, cached
from msgspec.structs import replace

from corta_el_plano.code.program import Program
from corta_el_plano.language import Text, Words
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.steps import Step
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.view import Drawable, View

State = TypeVar("State", bound=msgspec.Struct)
R = TypeVar("R")


class NotReadyError(Exception):
    """The scene needs a result that is still being computed."""


@cached(LRUCache(64), key=lambda task: task.key)
def on_the_spot(task: Computation[R]) -> R:
    """For whoever has no pool, and can wait."""
    return task.call()


@dataclass(frozen=True)
class SceneInputs:
    """What a scene is given, besides the student's moves."""

    seed: str = ""  # for this attempt's exercises. A class shares it, to talk about the same ones
    own_seed: str = ""  # for the draws that must differ within a class too
    tries: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by step
    # A task's result, or None for now.
    compute: Callable[[Computation[Any]], Any] = on_the_spot


class StepOnShow(NamedTuple):
    """Where the student stands, for the picture to show what the words talk about."""

    step: str
    done: bool
    mistake: str | None = None  # the key of the last wrong answer, until the step is done


class ClassMoves(NamedTuple):
    """Many students' moves, on one picture."""

    picture: Drawable
    axes: tuple[Words, Words]
    remark: Words


class Scene(Generic[State]):
    name: ClassVar[str]  # in links and stored answers: never rename one
    title: ClassVar[Text]  # it keeps the idea a surprise. The next three are its parts
    topic: ClassVar[Text]  # its name in a syllabus
    idea: ClassVar[Text]  # one sentence to take away, for the summary
    note: ClassVar[Text]  # for the teacher
    minutes: ClassVar[int]
    questions: ClassVar[int]  # how many of its steps are checks: a task counts the untried too
    explore: ClassVar[str] = ""  # the slug of the page where its idea can be tried freely
    has_own_draws: ClassVar[bool] = False  # whether it asks `random` for a student's own
    shows_work: ClassVar[bool] = False  # whether `sum_up` gives nothing away, and can show at once
    optional: ClassVar[bool] = False
    varied: ClassVar[tuple[str, ...]] = ()  # the checks that another seed gives other numbers
    can_be_practised: ClassVar[bool] = True  # or else mastering it is solving it before it is shown
    part_of: ClassVar[str] = ""  # a scene that was split up, whose exercises it still draws
    formula: ClassVar[Formula | None] = None
    shows_title: ClassVar[bool] = True  # not if it only repeats the question
    is_test: ClassVar[bool] = False  # it says nothing of its answers, and earns no grade

    # The student's moves: a frozen struct with defaults and bounds. Its fields are a stored format.
    state_type: type[State]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "title" in vars(cls):  # a base that scenes share has none
            cls.topic, cls.idea, cls.note = (cls.title[each] for each in ("topic", "idea", "note"))

    def __init__(self, state: State, setting: SceneInputs) -> None:
        self.state, self.setting = state, setting
        self.notice: Words = ""  # what the last action has to say, if the step's own words do not

    # What a scene writes.

    def steps(self) -> Iterator[Step]:
        """In order. One is asked for only once those before it are done."""
        raise NotImplementedError

    def view(self, moment: StepOnShow) -> View:
        """For its picture.html, which also gets `state`, `moment` and the step's `uses`."""
        raise NotImplementedError

    def example(self) -> State:
        """Moves that finish every step. The teacher's guide gives the answers that go with them."""
        raise NotImplementedError

    def outcome(self) -> str | None:
        """The key of the guess that comes true, if that is the same for every student."""
        return None

    def program(self, moment: StepOnShow) -> Program | None:
        """For «Ver el código». It prints no figure that the step does not show."""
        return None

    def actions(self) -> Actions:
        """Besides these, a control may set any field of the state that the step `uses`."""
        return {}

    def verify(self) -> None:
        """Raise ValueError for a state that its types allow but that cannot be shown."""

    def long_work(self) -> Sequence[Computation[Any]]:
        """What takes long. It starts while the student is still on the scene before."""
        return ()

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves | None:
        """The moves of one student or more. Their answers are counted by `polls.py`."""
        return None

    # What it gets.

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def result(self, task: Computation[R]) -> R:
        result: R | None = self.setting.compute(task)
        if result is None:
            raise NotReadyError
        return result

    def guessed(self, step: str) -> str:
        """The key of the option chosen in a `Guess`, or nothing yet."""
        return next(iter(self.setting.tries.get(step, ())), "")

    def random(self, purpose: str, own: bool = False) -> np.random.RandomState:
        """For an exercise. NumPy never changes this generator's draws, so stored answers hold."""
        return np.random.RandomState(self.seed(purpose, own))

    def seed(self, purpose: str, own: bool = False) -> int:
        assert self.has_own_draws or not own
        seed = self.setting.own_seed if own else self.setting.seed
        return zlib.crc32(f"{seed}/{self.part_of or self.name}/{purpose}".encode())
