import pytest

from corta_el_plano.language import locale


@pytest.fixture(params=["es", "en"])
def language(request):
    """Runs a test once in each language."""
    with locale.using(request.param):
        yield request.param
