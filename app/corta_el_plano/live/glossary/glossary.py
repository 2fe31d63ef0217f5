"""«Glosario», which opens over any page. Its entries are this folder's catalog."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from markupsafe import Markup, escape

from corta_el_plano.language import Catalog, Text
from corta_el_plano.live.frame.markup import templates

say = Catalog(__name__)


def entries() -> list[Text]:
    terms = (each for each in say.all() if "definition" in each.parts)
    # With its accent taken apart, «Árbol» sorts under A.
    return sorted(terms, key=lambda term: unicodedata.normalize("NFD", str(term)))


@cache
def extras() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def html() -> str:
    template = templates.get_template("live/glossary/glossary.html")
    return template.render(extras(), entries=entries(), typeset=_typeset)


def _typeset(formula: Text) -> Markup:
    """Only italics, subscripts and superscripts count as markup."""
    return Markup(re.sub(r"&lt;(/?(?:i|sub|sup))&gt;", r"<\1>", str(escape(formula))))
