from tests.app.language import sources


def test_the_source_and_the_catalogs_agree():
    assert list(sources.catalog_faults()) == []


def test_no_words_are_left_in_code():
    assert list(sources.words_in_code()) == []


def test_english_has_every_message():
    assert list(sources.untranslated("en")) == []
