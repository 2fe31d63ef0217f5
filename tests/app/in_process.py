"""A pool with no processes, threads or event loop: a test decides when its work is done."""

from collections import deque

from corta_el_plano.live.jobs.jobs import Pool

_SHARED = Pool(runner=None)._cache


class InProcessPool(Pool):
    workers = 1

    def __init__(self, **options):
        super().__init__(self, **options)
        self._started = deque()

    def sharing_results(self):
        """With every other pool that asks, for tests that only want the lesson's fits."""
        self._cache = _SHARED
        return self

    def start(self, call, done):
        self._started.append((call, done))

    def step(self):
        """Do one piece of work. False if there was none."""
        if not self._started:
            return False
        call, done = self._started.popleft()
        done(call)
        return True

    def drain(self):
        """Do all that is wanted now. False if there was nothing: then a page is complete."""
        worked = False
        while self.step():
            worked = True
        return worked
