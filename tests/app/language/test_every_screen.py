"""Each screen is written in the pseudo-language and then in English."""

import json
import re
from html.parser import HTMLParser

import pytest

from corta_el_plano.hosts.server import session
from corta_el_plano.language import catalogs, locale, text
from corta_el_plano.teaching.classroom.aliases.names import ALIASES, alias
from tests.app.language import pseudo, walk

# Names that are the same in every language.
NAMES = {"ensembles", "scikit", "learn", "English", "Español"}
# A student's alias is in the server's language on every screen, since it is called out.
NAMES |= {word for number in range(ALIASES) for word in alias(number).split()}
LABELS = {"aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"}
# Keys of a reply that hold scripts, styles, ids or what the browser keeps.
NOT_SHOWN = {"page", "memo", "file", "code/of", "drafted", "homework"}
# Among a script's data: one word in lower case, an address, packed bytes, or a kind of chart.
ID = re.compile(r"[a-z#?/][\w/#?=&%.:-]*|[\w+/=-]{20,}|(whole|log) x")


class Shown(HTMLParser):
    """What is read or heard, outside code and formulas."""

    def __init__(self, html):
        super().__init__()
        self.texts = []
        self.feed(re.sub(r"(?s)<(code|script|style|math)\b.*?</\1>", " ", html))
        for words in re.findall(r'id="words-[\w-]+">(.*?)</script>', html):
            self.texts += (re.sub(r"\{\w+\}", "", each) for each in json.loads(words).values())

    def handle_starttag(self, tag, attrs):
        self.texts += (value for name, value in attrs if name in LABELS and value)

    def handle_data(self, data):
        self.texts.append(data)


def texts_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)
    elif isinstance(value, str) and not ID.fullmatch(value):
        yield from Shown(value).texts


def texts_on(tab):
    data = {key: value for key, value in tab.data.items() if key not in NOT_SHOWN}
    return {tab.data["page"]["title"], *texts_in(data)}


def from_no_catalog(texts):
    """Addresses and files' extensions are not words."""
    return {
        (word, each.strip()[:80])
        for each in texts
        for word in pseudo.foreign_words(re.sub(r"http\S+|\.[a-z]+", "", each))
        - NAMES
        - walk.USERS_WORDS
    }


@pytest.fixture(scope="module")
def fallen_back(tmp_path_factory):
    """Adds the pseudo-language, and gathers the messages that a language leaves to Spanish."""
    found, filled = set(), catalogs.Messages.filled

    def watched(messages, name, part, values):
        if messages._bundle.locales == ["es"] and locale.language() == "en":
            found.add((name, part))
        return filled(messages, name, part, values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(catalogs.OWN_SETTING, str(pseudo.write(tmp_path_factory.mktemp("texts"))))
        patch.setattr(catalogs.Messages, "filled", watched)
        catalogs.languages.cache_clear()
        text._filled.cache_clear()
        yield found
    catalogs.languages.cache_clear()


@pytest.mark.parametrize("name", walk.WALKS)
def test_every_word_is_in_the_visitors_language(name, fallen_back, caplog):
    fallen_back.clear()
    untranslated, stale, screens = set(), set(), 0
    for tab in walk.WALKS[name](pseudo.TAG):
        screens += 1
        untranslated |= from_no_catalog(texts_on(walk.in_locale(tab, pseudo.TAG)))
        stale |= set(filter(pseudo.is_in, texts_on(walk.in_locale(tab, "en"))))
        tab.visit.locale = pseudo.TAG  # for the walk's next move
    assert screens
    assert not untranslated, "\n".join(map(str, sorted(untranslated)))
    assert not stale, sorted(stale)
    assert not fallen_back, sorted(fallen_back)
    assert caplog.text == ""  # a message that fails is logged


def test_the_document_around_the_pages_is_in_the_visitors_language(fallen_back):
    fallen_back.clear()
    with locale.using("en"):
        session.site.shell()
    with locale.using(pseudo.TAG):
        assert (from_no_catalog(Shown(session.site.shell()).texts), fallen_back) == (set(), set())
