import gc
import secrets
from contextlib import ExitStack
from functools import cache
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests.serving import Server, chromium

# The same examples on every run, and no limit that a busy machine could trip.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def same_draws(monkeypatch):
    """Rooms, students and lessons made in this process get the same seeds on every run."""
    random = Random(0)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)
    monkeypatch.setattr(secrets, "randbits", random.getrandbits)
    return random


@pytest.fixture(scope="session")
def server():
    """Shared by a worker's tests: one that stops or restarts a server starts its own."""
    with Server() as running:
        yield running


_open = ExitStack()


@cache
def _browser():
    _open.callback(_browser.cache_clear)
    # A test's page is gone before V8's optimising compilers have paid for themselves.
    return _open.enter_context(chromium("--js-flags=--no-turbofan --no-maglev"))


@pytest.fixture
def browser():
    """Shared by the browser tests that a worker runs in a row."""
    return _browser()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    # Playwright keeps an event loop running in this thread, and no other can start beside it.
    if "browser" not in item.fixturenames:
        _open.close()


def pytest_collection_finish():
    gc.collect()
    gc.freeze()  # the libraries and the tests stay for good, so no collection need look at them
    gc.set_threshold(5000, 10, 10)


def pytest_sessionfinish():
    _open.close()


def pytest_collection_modifyitems(items):
    # The longest go first, so that none keeps one worker busy after the other ends.
    items.sort(key=lambda item: not ("whole_lesson_by" in item.name or "host" in item.fixturenames))
