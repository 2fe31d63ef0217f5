"""The Jinja environment. It escapes every value, so users' text stays text."""

import re
from collections.abc import MutableMapping
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension

from corta_el_plano.common import palette, phrases
from corta_el_plano.language import Catalog, Joined, Text, locale, numbers, sentences, shared
from corta_el_plano.live.link import link


class _FixedMessages(dict[tuple[str, str], Text]):
    """Those with no values, by module and id. In Jinja a lookup costs far less than a call."""

    def __missing__(self, key: tuple[str, str]) -> Text:
        return self.setdefault(key, Catalog(key[0])(key[1]))


class _OwnCatalog(Extension):
    """Makes `say` in a template mean the catalog of that template's folder."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        module = f"corta_el_plano.{(name or '').rpartition('/')[0].replace('/', '.')}."
        source = re.sub(r'\bsay\(("[\w-]+")\)', rf"fixed_messages['{module}', \1]", source)
        return re.sub(r"\bsay\(", f"catalog('{module}')(", source)


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has any of its own. Jinja's ChainMap is slow to copy at each import."""
        return self.globals


templates = _Templates(
    extensions=[_OwnCatalog],
    loader=PackageLoader("corta_el_plano", ""),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
templates.filters.update(
    accuracy=numbers.accuracy,
    decimal=numbers.decimal,
    percent=numbers.percent,
    integer=numbers.integer,
)
templates.globals.update(palette=palette, links=link, enumerate=enumerate)
templates.globals.update(number_marks=numbers.marks)
templates.globals.update(
    catalog=Catalog, fixed_messages=_FixedMessages(), shared=shared, phrases=phrases
)
templates.globals.update(Joined=Joined, sentences=sentences, language=locale.current.get)
templates.policies["json.dumps_kwargs"] = {"sort_keys": True, "default": str}
