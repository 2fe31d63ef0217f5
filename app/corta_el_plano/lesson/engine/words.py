"""Keeps the scenes whose words are still in their code working. It goes with the last of them."""

from typing import Any

from markupsafe import Markup, escape

from corta_el_plano.language.text import TERM as TERM
from corta_el_plano.language.text import _as_html, _without_marks


def rich(text: Any) -> Markup:
    return Markup(_as_html(text)) if type(text) is str else escape(text)


def plain(text: Any) -> str:
    return _without_marks(str(text))


class _Marked(str):
    def __new__(cls, words: str, parts: Any = ()) -> "_Marked":
        made = super().__new__(cls, plain(words))
        vars(made).update(html=rich(words), parts=parts)
        return made

    def __html__(self) -> Any:
        return vars(self)["html"]

    def __getitem__(self, part: Any) -> str:
        if isinstance(part, str):
            return _Marked(vars(self)["parts"].get(part, ""))
        return super().__getitem__(part)


class TakesOldFields(type):
    def __call__(cls, **fields: Any) -> Any:
        if "words" in fields:
            names = ("then", "nudge", "question", "hint", "otherwise")
            parts = {name: fields.pop(name, "") for name in names}
            if isinstance(options := fields.get("options"), dict):
                fields |= {"options": list(options), "labels": options}
            elif options:
                fields["options"] = [each.key for each in options]
                fields["labels"] = {each.key: plain(each.label) for each in options}
                parts |= {f"why-{each.key}": each.text for each in options}
            if shown := fields.pop("shown", ""):
                fields["places"] = sum(map(str.isdigit, shown.partition(",")[2]))
                fields["as_percent"] = shown.endswith("%")
                mistakes = fields.pop("mistakes", ())
                fields["mistakes"] = {each.key: each.value for each in mistakes}
                parts |= {f"why-{each.key}": each.reason for each in mistakes}
            fields["text"] = _Marked(fields.pop("words"), parts)
        return super().__call__(**fields)
