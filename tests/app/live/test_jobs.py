import asyncio
import gc
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from corta_el_plano.hosts.server.pool import Processes
from corta_el_plano.live.jobs.jobs import Computation, Jobs, Pool
from corta_el_plano.live.jobs.steps import InSteps, step
from tests.app.in_process import InProcessPool
from tests.app.points import made_up


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario(), 90))


class Asker:
    """Asks again on every notice, as a page does."""

    def __init__(self, pool, finished=None):
        self.changed = asyncio.Event()
        self.jobs = Jobs(self.changed.set, pool)
        self.finished = [] if finished is None else finished

    def ask(self, *tasks):
        self.tasks = tasks
        with self.jobs:
            return self.jobs.results(tasks)

    async def wait(self):
        while (results := self.ask(*self.tasks)) is None and not self.jobs.failed:
            await self.changed.wait()
            self.changed.clear()
        self.finished.append(self)
        return results


def test_equal_tasks_run_once_in_another_process():
    async def scenario():
        pool = Pool(Processes(1))
        askers = [Asker(pool), Asker(pool)]
        for asker in askers:
            assert asker.ask(Computation(os.urandom, 16), Computation(os.getpid)) is None
            assert asker.jobs.progress == 0
        first, second = [await asker.wait() for asker in askers]
        assert (
            first == second == Asker(pool).ask(Computation(os.urandom, 16), Computation(os.getpid))
        )
        assert first[1] != os.getpid()

    run(scenario)


taken = []


@pytest.fixture
def pool():
    taken.clear()
    return InProcessPool()


def take(name):
    taken.append(name)
    return 1


@InSteps
def count(name, steps):
    total = 0
    for number in range(steps):
        total += yield from step(number / steps, take, name)
    return total


def advance(pool, steps):
    for _ in range(steps):
        assert pool.step()


def test_steps_are_shared_and_outlive_whoever_asked_first(pool):
    first, second = Asker(pool), Asker(pool)
    first.ask(Computation(count, "a", 10))
    advance(pool, 4)
    second.ask(Computation(count, "a", 10))
    first.jobs.close()
    assert second.jobs.progress == pytest.approx(0.4)
    pool.drain()
    assert second.ask(*second.tasks) == [10] == [len(taken)]


def test_a_change_of_mind_stops_the_work_after_the_step_in_hand(pool):
    asker = Asker(pool)
    asker.ask(Computation(count, "a", 10), Computation(count, "b", 10))
    advance(pool, 2)
    asker.ask(Computation(count, "c", 2))
    pool.drain()
    assert "".join(taken) == "aaacc"
    assert not pool._begun


def test_progress_counts_only_what_is_awaited_and_is_told_now_and_then(pool):
    told = []
    jobs = Jobs(lambda: told.append(jobs.progress), pool)
    with jobs:
        jobs.result(Computation(abs, 1), quick=True)
        jobs.result(Computation(count, "a", 200))
    assert jobs.progress == 0
    pool.drain()
    assert 15 <= len(told) <= 20
    assert told == [*sorted(told[:-1]), None]


def test_prefetch_tasks_wait_for_wanted_ones_and_go_with_their_visitor(pool):
    staying, leaving, asker = Asker(pool), Asker(pool), Asker(pool)
    asker.ask(Computation(count, "a", 2))
    for each, name in ((leaving, "l"), (staying, "s")):
        with each.jobs:
            each.jobs.prefetch.append(Computation(count, name, 3))
    leaving.jobs.close()
    advance(pool, 2)
    assert staying.jobs.progress is None
    asker.ask(Computation(count, "b", 2))
    pool.drain()
    assert "".join(taken) == "aasbbss"
    assert not staying.changed.is_set()
    assert asker.ask(Computation(count, "s", 3)) == [3]


def test_prefetching_may_be_put_off_but_frequent_renders_do_not_hold_it_up():
    due = []
    taken.clear()
    pool = InProcessPool(shortly=due.append)
    jobs = Asker(pool).jobs

    def render():
        with jobs:
            jobs.prefetch.append(Computation(count, "p", 3))

    render()
    assert not pool.step()
    render()
    due[0]()
    while pool.step():
        render()
    assert "".join(taken) == "ppp"
    assert len(due) == 2


def crowd(pool):
    askers = [Asker(pool) for _ in range(10)]
    for name, asker in enumerate(askers):
        asker.ask(Computation(count, name, 40))
    return askers


def test_a_crowd_finishes_one_by_one_while_everyone_advances(pool):
    first, *others = crowd(pool)
    advance(pool, 82)
    assert first.ask(*first.tasks) == [40]
    assert all(0.05 < other.jobs.progress < 0.2 for other in others)


def test_a_newcomers_short_work_waits_for_one_step_at_a_time(pool):
    crowd(pool)
    advance(pool, 100)
    newcomer = Asker(pool)
    newcomer.ask(Computation(count, "new", 3))
    advance(pool, 7)
    assert newcomer.ask(*newcomer.tasks) == [3]


def test_a_stream_of_newcomers_starves_nobody(pool):
    patient, restless = Asker(pool), Asker(pool)
    patient.ask(Computation(count, "long", 20))
    for number in range(40):
        restless.ask(Computation(count, number, 5))
        pool.step()
    assert patient.ask(*patient.tasks) == [20]


@InSteps
def stumble():
    yield from step(0, take, "before")
    yield from step(0.5, int, "x")


def test_a_failed_step_fails_its_task_until_it_is_retried(pool):
    asker = Asker(pool)
    asker.ask(Computation(stumble))
    pool.drain()
    assert asker.ask(Computation(stumble)) is None
    assert asker.jobs.failed
    assert not pool.drain()
    asker.jobs.retry()
    asker.ask(Computation(stumble))
    pool.drain()
    assert taken == ["before", "before"]


def test_a_step_past_its_time_is_stopped_and_the_other_workers_go_on():
    async def scenario():
        pool = Pool(Processes(2, seconds=1))
        stuck, other = Asker(pool), Asker(pool)
        # This match would take years, and never lets go of the interpreter's lock.
        stuck.ask(Computation(re.match, "(a+)+b", "a" * 60))
        naps = 0
        while not stuck.jobs.failed:
            naps += 1
            other.ask(Computation(time.sleep, 0.3 + naps / 1e6))
            assert await other.wait() == [None]
        stuck.ask(Computation(abs, -1), Computation(abs, -2))
        assert await stuck.wait() == [1, 2]

    run(scenario)


def test_the_pages_import_neither_pandas_nor_panel():
    code = "import sys, corta_el_plano.pages.catalog; print({'pandas', 'panel'} & set(sys.modules))"
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"set()"


def test_the_pool_outlives_a_failure_and_a_dead_worker():
    async def scenario():
        asker = Asker(Pool(Processes(1)))
        for doomed in (Computation(int, "x"), Computation(os._exit, 1)):
            asker.ask(doomed)
            assert await asker.wait() is None
            assert asker.jobs.failed
        asker.ask(Computation(abs, -2))
        assert await asker.wait() == [2]

    run(scenario)


def test_the_cache_is_bounded():
    pool = InProcessPool(cache_bytes=2500)
    first = pool.known(Computation(os.urandom, 1000), quick=True)
    assert pool.known(Computation(os.urandom, 1000), quick=False) == first
    for size in (1001, 1002):
        pool.known(Computation(os.urandom, size), quick=True)
    assert pool.known(Computation(os.urandom, 1000), quick=False) is None


def test_results_go_with_their_data():
    pool, points = InProcessPool(), made_up([[0, 0], [1, 1]], [0, 1])
    pool.known(Computation(repr, points), quick=True)
    pool.forget_departed()
    assert len(pool._cache) == 1
    del points
    gc.collect()
    pool.forget_departed()
    assert len(pool._cache) == 0
