"""The languages that a visitor can choose, each in its own words."""

from typing import NamedTuple

from corta_el_plano.language import Catalog, catalogs, locale

say = Catalog(__name__)


class Listed(NamedTuple):
    code: str
    name: str
    offer: str
    decline: str
    is_current: bool


def listed() -> list[Listed]:
    return [_listed(code, code == locale.language()) for code in catalogs.languages()]


def _listed(code: str, is_current: bool) -> Listed:
    name = locale.conventions(code).languages.get(code, code)
    offer = say("offer", language=name)
    with locale.using(code):
        return Listed(
            code, name[0].upper() + name[1:], str(offer), str(offer["decline"]), is_current
        )
