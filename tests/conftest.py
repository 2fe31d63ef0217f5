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


@pytest.fixture(scope="session")
def server():
    """Shared by a worker's tests: one that stops or restarts a server starts its own."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site_folder", "device"} & set(item.fixturenames):  # each builds or starts Pyodide
            item.add_marker(pytest.mark.slow)
    # The longest test goes first, so that it does not keep one worker busy after the other ends.
    items.sort(key=lambda item: "whole_lesson_by_touch" not in item.name)
