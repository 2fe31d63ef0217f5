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
