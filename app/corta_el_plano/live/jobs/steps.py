"""Long work, written as a generator of short steps.

The generator only keeps the accounts: it names a call, and is sent its result. Each call may be
made in another process, and between two of them the work can wait its turn or be dropped.
"""

from collections.abc import Callable, Generator
from functools import partial, update_wrapper
from typing import Any, Generic, NamedTuple, ParamSpec, Self, TypeAlias, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Step(NamedTuple):
    call: Callable[[], Any]
    done: float  # the share of the work that came before it


Steps: TypeAlias = Generator[Step, Any, R]


def step(done: float, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> Steps[R]:
    """Use as `result = yield from step(...)`, with a module-level function."""
    result: R = yield Step(partial(function, *args, **kwargs), done)
    return result


def part_of(start: float, end: float, steps: Steps[R]) -> Steps[R]:
    """These steps, as the part of a longer work that lies between two shares of it."""
    result = None
    while True:
        try:
            call, done = steps.send(result)
        except StopIteration as last:
            return last.value  # type: ignore[no-any-return]
        result = yield Step(call, start + done * (end - start))


def finish(steps: Steps[R]) -> R:
    """Take all the steps here and now."""
    result = None
    while True:
        try:
            call, _ = steps.send(result)
        except StopIteration as last:
            return last.value  # type: ignore[no-any-return]
        result = call()


class InSteps(Generic[P, R]):
    """Decorates such a generator. A call gives its result; a `Computation` takes it in steps."""

    def __init__(self, steps: Callable[P, Steps[R]]) -> None:
        self.steps = steps
        update_wrapper(self, steps)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return finish(self.steps(*args, **kwargs))


class BuiltInSteps:
    """The same for a class, whose `__init__` is `finish(self._build(...))`."""

    _build: Callable[..., Steps[None]]

    @classmethod
    def steps(cls, *args: Any, **kwargs: Any) -> Steps[Self]:
        built = cls.__new__(cls)
        yield from built._build(*args, **kwargs)
        return built


def steps_of(call: "partial[R]") -> Steps[R]:
    """Any other function is one step."""
    if hasattr(call.func, "steps"):
        steps: Steps[R] = call.func.steps(*call.args, **call.keywords)
        return steps
    return step(0, call)
