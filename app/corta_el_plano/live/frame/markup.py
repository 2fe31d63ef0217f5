"""The Jinja environment. It escapes every value, so users' text stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from corta_el_plano.common import palette
from corta_el_plano.common import texts as common
from corta_el_plano.language import numbers
from corta_el_plano.live.link import link


def term(words: str, entry: str) -> Markup:
    """Opens the glossary on that entry. Not a <button>, which could not break across lines."""
    return Markup('<a class="term" href="#glosario-{1}" data-term="{1}">{0}</a>').format(
        words, entry
    )


templates = Environment(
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
    counted=numbers.count,
)
templates.globals.update(palette=palette, common=common, links=link, term=term, enumerate=enumerate)
