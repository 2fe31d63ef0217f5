import secrets
from random import Random

import pytest

from corta_el_plano.language import locale


@pytest.fixture(autouse=True)
def same_draws(monkeypatch):
    """Rooms, students and lessons get the same seeds on every run. Secrets and codes do not."""
    random = Random(0)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)
    monkeypatch.setattr(secrets, "randbits", random.getrandbits)
    return random


@pytest.fixture(params=["es", "en"])
def language(request):
    """Runs a test once in each language."""
    with locale.using(request.param):
        yield request.param
