"""The Jinja environment. It escapes every value, so users' text stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from app.common import numbers, palette
from app.common import texts as common
from app.live import link

templates = Environment(
    loader=PackageLoader("app", ""),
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
templates.globals.update(palette=palette, common=common, links=link)
