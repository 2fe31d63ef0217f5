import pytest

from corta_el_plano.language.locale import choose


@pytest.mark.parametrize(
    ("asked", "preferred", "tag"),
    [
        ([], [], "es"),
        ([], ["es-MX", "es"], "es-MX"),
        ([], ["en-US", "es-BO"], "es-BO"),
        ([], ["en-US"], "es-US"),
        ([], ["de-DE"], "es"),
        (["en"], ["es-BO"], "en"),
        (["EN_gb"], ["en-US"], "en-GB"),
        (["xx", "en"], ["en-US"], "en-US"),
        (["../es", ""], ["es-419"], "es-419"),
    ],
)
def test_the_language_is_asked_for_and_the_browser_gives_the_region(asked, preferred, tag):
    assert choose(asked, preferred, ["en", "es"]) == tag
