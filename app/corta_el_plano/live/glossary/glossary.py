"""«Glosario», which opens over any page. Its entries are in glossary.toml."""

import unicodedata
from functools import cache
from importlib.resources import files

import msgspec

from corta_el_plano.live.frame.markup import templates


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    term: str
    definition: str
    example: str
    english: str
    formula: str = ""
    picture: str = ""
    sklearn: str = ""


@cache
def entries() -> dict[str, Entry]:
    text = files("corta_el_plano.live.glossary").joinpath("glossary.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Entry])


@cache
def html() -> str:
    # Parted from its accent, «Árbol» sorts under A.
    in_order = sorted(
        entries().items(), key=lambda each: unicodedata.normalize("NFD", each[1].term)
    )
    return templates.get_template("live/glossary/glossary.html").render(entries=in_order)
