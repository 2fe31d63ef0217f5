"""Long computations: done once for everyone who asks the same, wherever a runner does them.

Everything here runs on one thread, so nothing needs a lock.
"""

import logging
import pickle
import weakref
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, Generic, ParamSpec, Protocol, TypeVar

from cachetools import LRUCache

P = ParamSpec("P")
R = TypeVar("R")

CACHE_BYTES = 96 * 2**20

_log = logging.getLogger(__name__)


class Dataset:
    """Marks a task's large argument. It is compared by identity, and its results go with it."""


class Task(Generic[R]):
    """A call of a module-level function with hashable arguments. Keep it to a few seconds: a
    task that has started is not interrupted, and progress is counted in tasks."""

    def __init__(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> None:
        self.call = partial(function, *args, **kwargs)
        values = (*args, *kwargs.values())
        self.key: tuple[Any, ...] = (function, *kwargs, *map(_without_holding, values))


def _without_holding(value: Any) -> Hashable:
    return weakref.ref(value) if isinstance(value, Dataset) else value


class Runner(Protocol):
    """Where the work is done."""

    workers: int  # how many calls it takes at a time

    def start(self, call: Callable[[], bytes], done: Callable[[Callable[[], bytes]], None]) -> None:
        """Make the call later. Then give `done` a function that returns or raises as it did."""


class Pool:
    def __init__(self, runner: Runner, cache_bytes: int = CACHE_BYTES) -> None:
        self._runner = runner
        self._cache: LRUCache[tuple[Any, ...], tuple[Any, int]] = LRUCache(
            cache_bytes, getsizeof=lambda entry: entry[1]
        )
        self._forgotten: weakref.WeakSet[Dataset] = weakref.WeakSet()
        self._running: set[Hashable] = set()
        self._waiting: list[Jobs] = []  # whoever was served longest ago comes first
        self._prefetch: dict[Jobs, list[Task[Any]]] = {}

    def known(self, task: Task[Any], quick: bool) -> tuple[Any, int] | None:
        """The task's result and its size, if cached. A quick task is simply done here."""
        entry = self._cache.get(task.key)
        if entry is None and quick:
            result = task.call()
            entry = self._keep(task, result, len(pickle.dumps(result)))
        return entry

    def attend(self, work: "Jobs") -> None:
        """Take note of what `work` wants now. What nobody wants any more never starts."""
        self._prefetch.pop(work, None)
        if work.prefetch:
            self._prefetch[work] = list(work.prefetch)
        if work in self._waiting:
            self._waiting.remove(work)
        elif work.missing:
            self._waiting.insert(0, work)  # a newcomer's first task does not wait a whole round
            return self._start_tasks()
        if work.missing:
            self._waiting.append(work)
        self._start_tasks()

    def forget(self, data: Dataset) -> None:
        """Drop at once all that was computed from `data`, and from what was made of it."""
        self._forgotten.add(data)
        for key in [key for key in self._cache if weakref.ref(data) in key]:
            result, _ = self._cache.pop(key, (None, 0))
            for part in result if isinstance(result, tuple) else (result,):
                if isinstance(part, Dataset):
                    self.forget(part)

    def forget_departed(self) -> None:
        """Drop the results computed from data that no longer exists."""
        for key in list(self._cache):
            if any(isinstance(part, weakref.ref) and part() is None for part in key):
                del self._cache[key]

    def _start_tasks(self) -> None:
        while len(self._running) < self._runner.workers:
            wanted = ((work, task) for work in self._waiting for task in work.missing)
            turn = next((pair for pair in wanted if pair[1].key not in self._running), None)
            if turn is not None:
                work, task = turn
                self._waiting.remove(work)
                self._waiting.append(work)
            elif (spare := self._next_prefetch()) is not None:
                task = spare
            else:
                return
            self._running.add(task.key)
            self._runner.start(partial(_pickled, task.call), partial(self._finish, task))

    def _next_prefetch(self) -> Task[Any] | None:
        for tasks in self._prefetch.values():
            while tasks:
                task = tasks.pop(0)
                if task.key not in self._cache and task.key not in self._running:
                    return task
        return None

    def _finish(self, task: Task[Any], outcome: Callable[[], bytes]) -> None:
        self._running.discard(task.key)
        entry = None
        try:
            pickled = outcome()
            entry = self._keep(task, pickle.loads(pickled), len(pickled))
        except Exception:
            _log.exception("%s failed", task.call.func.__name__)
        for work in list(self._waiting):
            work.receive(task, entry)
        self._start_tasks()

    def _keep(self, task: Task[Any], result: Any, size: int) -> tuple[Any, int]:
        inputs = [part() for part in task.key if isinstance(part, weakref.ref)]
        if size <= self._cache.maxsize and not any(data in self._forgotten for data in inputs):
            self._cache[task.key] = (result, size)
        return result, size


def _pickled(call: Callable[[], object]) -> bytes:
    return pickle.dumps(call())


class Jobs:
    """One visitor's wishes. Each render asks afresh, inside `with work:`, for all that it needs."""

    def __init__(self, on_progress: Callable[[], None], pool: Pool) -> None:
        self._on_progress = on_progress
        self.pool = pool
        self._asked: dict[Hashable, Task[Any]] = {}
        # Held here as well, so that the cache cannot evict one result while the next is made.
        self._results: dict[Hashable, Any] = {}
        self._failed: set[Hashable] = set()
        # Brief tasks that the next action may need. They take only idle workers, and go unseen.
        self.prefetch: list[Task[Any]] = []

    def __enter__(self) -> None:
        self._asked, self.prefetch = {}, []

    def __exit__(self, *_: object) -> None:
        self._results = {key: self._results[key] for key in self._asked if key in self._results}
        self._failed &= self._asked.keys()
        self.pool.attend(self)

    def results(self, tasks: Sequence[Task[R]], quick: bool = False) -> list[R] | None:
        """None until every task is done. `quick` is for work of a few hundredths of a second."""
        for task in tasks:
            self._asked[task.key] = task
            if task.key in self._results or task.key in self._failed:
                continue
            try:
                if entry := self.pool.known(task, quick):
                    self._results[task.key] = entry[0]
            except Exception:
                _log.exception("%s failed", task.call.func.__name__)
                self._failed.add(task.key)
        if all(task.key in self._results for task in tasks):
            return [self._results[task.key] for task in tasks]
        return None

    def result(self, task: Task[R], quick: bool = False) -> R | None:
        results = self.results([task], quick)
        return results[0] if results else None

    @property
    def missing(self) -> list[Task[Any]]:
        pending = (task for key, task in self._asked.items() if key not in self._results)
        return [] if self._failed else list(pending)

    @property
    def progress(self) -> float | None:
        """The share of the tasks that is done, or None when nothing is awaited."""
        return 1 - len(self.missing) / len(self._asked) if self.missing else None

    @property
    def failed(self) -> bool:
        return bool(self._failed)

    def retry(self) -> None:
        self._failed.clear()

    def close(self) -> None:
        with self:
            pass

    def receive(self, task: Task[Any], entry: tuple[Any, int] | None) -> None:
        if task.key not in self._asked:
            return
        if entry is None:
            self._failed.add(task.key)
        else:
            self._results[task.key] = entry[0]
        self._on_progress()
