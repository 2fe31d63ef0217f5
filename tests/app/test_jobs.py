import asyncio
import gc
import os
from pathlib import Path

from app.live.jobs import Jobs, Pool, Task
from app.server.pool import Processes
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
            assert asker.ask(Task(os.urandom, 16), Task(os.getpid)) is None
            assert asker.jobs.progress == 0
        first, second = [await asker.wait() for asker in askers]
        assert first == second == Asker(pool).ask(Task(os.urandom, 16), Task(os.getpid))
        assert first[1] != os.getpid()

    run(scenario)


def test_a_change_of_mind_drops_the_waiting_tasks(tmp_path):
    async def scenario():
        asker = Asker(Pool(Processes(1)))
        asker.ask(*(Task(Path.touch, tmp_path / name) for name in "abc"))
        asker.ask(Task(Path.touch, tmp_path / "d"))
        await asker.wait()

    run(scenario)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a", "d"]


def test_prefetch_tasks_wait_for_wanted_ones_and_go_with_their_visitor():
    async def scenario():
        pool = Pool(Processes(1))
        staying, leaving, asker = Asker(pool), Asker(pool), Asker(pool)
        asker.ask(Task(abs, 1), Task(abs, 2))
        for each, number in ((leaving, 3), (staying, 4)):
            with each.jobs:
                each.jobs.prefetch.append(Task(abs, number))
        leaving.jobs.close()
        await asker.wait()
        assert pool._running == {Task(abs, 4).key}
        assert staying.jobs.progress is None
        asker.ask(Task(abs, 5))
        await asker.wait()
        assert not staying.changed.is_set()
        assert asker.ask(Task(abs, 4)) == [4]
        assert asker.ask(Task(abs, 3)) is None

    run(scenario)


def test_a_short_wish_does_not_wait_behind_a_long_one():
    async def scenario():
        pool, finished = Pool(Processes(1)), []
        long, short = Asker(pool, finished), Asker(pool, finished)
        long.ask(*(Task(abs, number) for number in range(20)))
        short.ask(Task(abs, -1))
        await asyncio.gather(long.wait(), short.wait())
        assert finished == [short, long]

    run(scenario)


def test_the_pool_outlives_a_failure_and_a_dead_worker():
    async def scenario():
        asker = Asker(Pool(Processes(1)))
        for doomed in (Task(int, "x"), Task(os._exit, 1)):
            asker.ask(doomed)
            assert await asker.wait() is None
            assert asker.jobs.failed
        asker.ask(Task(abs, -2))
        assert await asker.wait() == [2]

    run(scenario)


def test_the_cache_is_bounded():
    pool = InProcessPool(cache_bytes=2500)
    first = pool.known(Task(os.urandom, 1000), quick=True)
    assert pool.known(Task(os.urandom, 1000), quick=False) == first
    for size in (1001, 1002):
        pool.known(Task(os.urandom, size), quick=True)
    assert pool.known(Task(os.urandom, 1000), quick=False) is None


def test_results_go_with_their_data():
    pool, points = InProcessPool(), made_up([[0, 0], [1, 1]], [0, 1])
    pool.known(Task(repr, points), quick=True)
    pool.forget_departed()
    assert len(pool._cache) == 1
    del points
    gc.collect()
    pool.forget_departed()
    assert len(pool._cache) == 0
