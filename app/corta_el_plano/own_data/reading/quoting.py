"""A user's cells, made short enough to quote in a remark."""

from collections.abc import Iterable, Sequence

from corta_el_plano.language import Catalog, Text, shared

say = Catalog(__name__)

_LONGEST_QUOTE = 60
_MOST_LISTED = 4


def short(text: str) -> str:
    """On one short line."""
    shown = "".join(c if c.isprintable() else " " for c in text.strip()[: _LONGEST_QUOTE + 1])
    return f"{shown[:_LONGEST_QUOTE]}…" if len(shown) > _LONGEST_QUOTE else shown


def quoted(texts: Iterable[str]) -> list[Text]:
    return [shared("quoted", text=short(text)) for text in texts]


def some(items: Sequence[object]) -> list[object]:
    """The first few, and then how many more there are."""
    rest = len(items) - _MOST_LISTED
    return [*items[:_MOST_LISTED], say("more", count=rest)] if rest > 0 else list(items)


def missing_remark(column: str, count: int, spellings: Iterable[str] = ()) -> Text:
    if words := quoted(filter(None, spellings)):
        return say("missing-as-words", column=column, count=count, words=some(words))
    return say("missing", column=column, count=count)
