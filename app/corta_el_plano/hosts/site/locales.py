"""Babel's 30 MB of data, cut down to what the site's languages use."""

import pickle
import re
from importlib.resources import files
from typing import Any

from babel.localedata import locale_identifiers

from corta_el_plano.language import catalogs

_OF_A_LOCALE = (
    *("plural_form", "list_patterns", "number_symbols", "decimal_formats", "percent_formats"),
    *("default_numbering_system", "numbering_systems"),
)
# Babel finds a locale by these, and the locale that it inherits from.
_BY_LOCALE = ("parent_exceptions", "likely_subtags", "language_aliases")
_BY_SUBTAG = ("territory_aliases", "script_aliases", "variant_aliases")


def locale_files() -> dict[str, bytes]:
    """By their paths in Babel's package."""
    whole = _read("global.dat")
    # Norwegian's «nb», for one, inherits from another language.
    parents = (whole["parent_exceptions"].get(each, "root") for each in catalogs.languages())
    ours = re.compile(f"({'|'.join([*catalogs.languages(), *parents])})(_|$)")
    shared = {key: whole[key] for key in _BY_SUBTAG}
    for key in _BY_LOCALE:
        shared[key] = {name: value for name, value in whole[key].items() if ours.match(name)}
    cut = {"global.dat": shared}
    for name in filter(ours.match, sorted({"root", *locale_identifiers()})):
        path = f"locale-data/{name}.dat"
        cut[path] = {key: value for key, value in _read(path).items() if key in _OF_A_LOCALE}
    return {f"babel/{path}": pickle.dumps(data, protocol=4) for path, data in cut.items()}


def _read(path: str) -> Any:
    return pickle.loads(files("babel").joinpath(path).read_bytes())
