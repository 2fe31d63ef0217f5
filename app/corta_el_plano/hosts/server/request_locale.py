"""The locale of a page that is asked for, before its scripts can say what the visitor chose."""

from corta_el_plano.language import catalogs, locale
from corta_el_plano.live.languages.choice import Choice

COOKIE = "corta-el-plano-idioma"  # main.js writes it


def locale_of(argument: str, cookie: str, accept_language: str) -> str:
    asked = argument if locale.language_of(argument) in catalogs.languages() else cookie
    return Choice(asked, tuple(accept_language.split(","))).tag
