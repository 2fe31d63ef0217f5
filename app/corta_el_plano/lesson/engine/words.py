"""Keeps the scenes whose words are still in their code working. It goes with the last of them."""

from typing import Any

from markupsafe import Markup, escape

from corta_el_plano.language.text import TERM as TERM
from corta_el_plano.language.text import _as_html, _without_marks


def rich(text: Any) -> Markup:
    return Markup(_as_html(text)) if type(text) is str else escape(text)


def plain(text: Any) -> str:
    return _without_marks(str(text))
