"""Long computations: done once for everyone who asks the same, wherever a runner does them.

Everything here runs on one thread, so nothing needs a lock.
"""

import logging
import operator
import pickle
import weakref
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, ParamSpec, Protocol, TypeVar

from cachetools import LRUCache

from corta_el_plano.live.jobs.steps import Steps, steps_of

P = ParamSpec("P")
R = TypeVar("R")

CACHE_BYTES = 100_000_000
_VISIBLE_PROGRESS = 0.05  # less than this is not worth a render

_log = logging.getLogger(__name__)


class Dataset:
    """Marks a task's large argument. It is compared by identity, and its results go with it."""


class Computation(Generic[R]):
    """A call of a module-level function with hashable arguments. If it may take over half a
    second, write the function in steps: see `corta_el_plano.live.jobs.steps`."""

    def __init__(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> None:
        self.call: partial[R] = partial(function, *args, **kwargs)
        values = (*args, *kwargs.values())
        self.key: tuple[Any, ...] = (function, *kwargs, *map(_without_holding, values))


def _without_holding(value: Any) -> Hashable:
    return weakref.ref(value) if isinstance(value, Dataset) else value


class Runner(Protocol):
    """Where the work is done."""

    workers: int  # how many calls it takes at a time

    def start(self, call: Callable[[], bytes], done: Callable[[Callable[[], bytes]], None]) -> None:
        """Make the call later. Then give `done` a function that returns or raises as it did."""


@dataclass
class _Job:
    """A task that has begun."""

    task: Computation[Any]
    steps: Steps[Any]
    next_call: Callable[[], Any] | None = None  # None while a worker has it
    done: float = 0


class Pool:
    """Gives out steps in turns. Every other one goes to whoever has waited longest, so that a
    crowd is served one by one and not all at the end. The rest go to whoever has had the fewest,
    so that short work does not wait for long work."""

    def __init__(
        self,
        runner: Runner,
        cache_bytes: int = CACHE_BYTES,
        shortly: Callable[[Callable[[], None]], object] = operator.call,
    ) -> None:
        """`shortly` may put off the start of work that nobody has asked for yet."""
        self._runner, self._shortly = runner, shortly
        self._cache: LRUCache[tuple[Any, ...], tuple[Any, int]] = LRUCache(
            cache_bytes, getsizeof=lambda entry: entry[1]
        )
        self._forgotten: weakref.WeakSet[Dataset] = weakref.WeakSet()
        self._begun: dict[Hashable, _Job] = {}
        self._running: set[Hashable] = set()
        self._waiting: dict[Jobs, int] = {}  # the turns that each has had, in order of arrival
        self._prefetch: dict[Jobs, list[Computation[Any]]] = {}
        self._oldest_is_next = False

    def known(self, task: Computation[Any], quick: bool) -> tuple[Any, int] | None:
        """The task's result and its size, if cached. A quick task is simply done here."""
        entry = self._cache.get(task.key)
        if entry is None and quick:
            result = task.call()
            entry = self._keep(task, result, len(pickle.dumps(result)))
        return entry

    def share_done(self, key: Hashable) -> float:
        return self._begun[key].done if key in self._begun else 0

    def attend(self, jobs: "Jobs", anew: bool) -> None:
        """Take note of what `jobs` wants now. What nobody wants any more takes no further step."""
        listed = {task.key for task in self._prefetch.pop(jobs, [])}
        if going_on := [task for task in jobs.prefetch if task.key in listed]:
            self._prefetch[jobs] = going_on
        if anew or not jobs.missing:
            self._waiting.pop(jobs, None)
        if jobs.missing:
            self._waiting.setdefault(jobs, 0)
        if any(task.key not in listed and task.key not in self._cache for task in jobs.prefetch):
            self._shortly(partial(self._look_ahead, jobs))
        self._start_steps()

    def _look_ahead(self, jobs: "Jobs") -> None:
        if jobs.prefetch:
            self._prefetch[jobs] = list(jobs.prefetch)
            self._start_steps()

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

    def _start_steps(self) -> None:
        while len(self._running) < self._runner.workers:
            task = self._next_wanted() or self._next_prefetch()
            if task is None:
                break
            if task.key not in self._begun:
                self._begun[task.key] = _Job(task, steps_of(task.call))
                self._advance(self._begun[task.key], None)
            if (job := self._begun.get(task.key)) and (call := job.next_call):
                job.next_call = None
                self._running.add(task.key)
                self._runner.start(partial(_pickled, call), partial(self._step_ended, job))
        if paused := self._begun.keys() - self._running:
            wishes = [jobs.missing for jobs in self._waiting] + list(self._prefetch.values())
            for key in paused - {task.key for tasks in wishes for task in tasks}:
                del self._begun[key]

    def _next_wanted(self) -> Computation[Any] | None:
        queue = list(self._waiting)
        if not self._oldest_is_next:
            queue.sort(key=self._waiting.__getitem__)
        for jobs in queue:
            for task in jobs.missing:
                if task.key not in self._running:
                    self._waiting[jobs] += 1
                    self._oldest_is_next = not self._oldest_is_next
                    return task
        return None

    def _next_prefetch(self) -> Computation[Any] | None:
        for tasks in self._prefetch.values():
            for task in tasks:
                if task.key not in self._cache and task.key not in self._running:
                    return task
        return None

    def _step_ended(self, job: _Job, outcome: Callable[[], bytes]) -> None:
        self._running.discard(job.task.key)
        self._advance(job, outcome)
        self._start_steps()

    def _advance(self, job: _Job, outcome: Callable[[], bytes] | None) -> None:
        """Give the job its last step's result, if it has had one, and learn what comes next."""
        task, entry = job.task, None
        try:
            pickled = outcome() if outcome else pickle.dumps(None)
            result = pickle.loads(pickled)
            job.next_call, job.done = job.steps.send(result)
        except StopIteration as end:
            size = len(pickled if end.value is result else pickle.dumps(end.value))
            entry = self._keep(task, end.value, size)
        except Exception:
            _log.exception("%s failed", task.call.func.__name__)
        else:
            for jobs in list(self._waiting):
                jobs.advanced(task)
            return
        del self._begun[task.key]
        for tasks in self._prefetch.values():
            tasks[:] = [other for other in tasks if other.key != task.key]
        for jobs in list(self._waiting):
            jobs.receive(task, entry)

    def _keep(self, task: Computation[Any], result: Any, size: int) -> tuple[Any, int]:
        inputs = [part() for part in task.key if isinstance(part, weakref.ref)]
        if size <= self._cache.maxsize and not any(data in self._forgotten for data in inputs):
            self._cache[task.key] = (result, size)
        return result, size


def _pickled(call: Callable[[], object]) -> bytes:
    return pickle.dumps(call())


class Jobs:
    """One visitor's wishes. Each render asks afresh, inside `with jobs:`, for all that it needs."""

    def __init__(self, on_progress: Callable[[], None], pool: Pool) -> None:
        self._on_progress = on_progress
        self.pool = pool
        self._asked: dict[Hashable, Computation[Any]] = {}
        # Held here as well, so that the cache cannot evict one result while the next is made.
        self._results: dict[Hashable, Any] = {}
        self._failed: set[Hashable] = set()
        self._awaited: set[Hashable] = set()  # what was not ready when it was asked for
        self._progress_told = 0.0
        # Brief tasks that the next action may need. They take only idle workers, and go unseen.
        self.prefetch: list[Computation[Any]] = []

    def __enter__(self) -> None:
        self._asked, self.prefetch = {}, []

    def __exit__(self, *_: object) -> None:
        self._results = {key: self._results[key] for key in self._asked if key in self._results}
        self._failed &= self._asked.keys()
        missing: set[Hashable] = {task.key for task in self.missing}
        anew = not missing <= self._awaited
        self._awaited = missing if anew else self._awaited & self._asked.keys()
        self._progress_told = self.progress or 0
        self.pool.attend(self, anew)

    def results(self, tasks: Sequence[Computation[R]], quick: bool = False) -> list[R] | None:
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

    def result(self, task: Computation[R], quick: bool = False) -> R | None:
        results = self.results([task], quick)
        return results[0] if results else None

    @property
    def missing(self) -> list[Computation[Any]]:
        pending = (task for key, task in self._asked.items() if key not in self._results)
        return [] if self._failed else list(pending)

    @property
    def progress(self) -> float | None:
        """The share of the awaited work that is done, or None when nothing is awaited."""
        missing = {task.key for task in self.missing}
        if not missing:
            return None
        left = sum(1 - self.pool.share_done(key) for key in missing)
        return 1 - left / len(self._awaited if missing <= self._awaited else missing)

    @property
    def failed(self) -> bool:
        return bool(self._failed)

    def retry(self) -> None:
        self._failed.clear()

    def close(self) -> None:
        with self:
            pass

    def advanced(self, task: Computation[Any]) -> None:
        if task.key not in self._asked:
            return
        progress = self.progress or 0
        if progress >= self._progress_told + _VISIBLE_PROGRESS:
            self._progress_told = progress
            self._on_progress()

    def receive(self, task: Computation[Any], entry: tuple[Any, int] | None) -> None:
        if task.key not in self._asked:
            return
        if entry is None:
            self._failed.add(task.key)
        else:
            self._results[task.key] = entry[0]
        self._on_progress()
