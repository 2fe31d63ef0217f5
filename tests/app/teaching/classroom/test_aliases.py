"""A student goes by one name, whatever language each screen is in."""

import pytest

from corta_el_plano.language import locale
from corta_el_plano.teaching.classroom.aliases.names import ALIASES, alias


@pytest.mark.parametrize(("server", "name"), [("es", "Orca veloz"), ("en-US", "Swift Orca")])
def test_aliases_are_distinct_and_in_the_servers_language(monkeypatch, server, name):
    monkeypatch.setenv(locale.SETTING, server)
    for reader in ("es-MX", "en"):
        with locale.using(reader):
            assert str(alias(1599)) == name
    assert len({alias(number) for number in range(ALIASES)}) == ALIASES
