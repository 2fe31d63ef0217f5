"""The classes of shipped point sets and drawings, which each visitor reads in their language."""

from collections.abc import Sequence

from corta_el_plano.language import Catalog, Words

say = Catalog(__name__)

CLASS_NAMES = (
    say("class-ink"),
    say("class-coral"),
    say("class-ochre"),
    say("class-sky"),
    say("class-violet"),
    say("class-green"),
)
# As the shipped files and stored rooms spell them.
CLASS_IDS = ("tinta", "coral", "ocre", "cielo", "violeta", "verde")  # not shown


def to_stored(names: Sequence[Words]) -> tuple[str, ...]:
    """The same in every language. A user's own names are stored as they are."""
    own = tuple(names) != CLASS_NAMES[: len(names)]
    return tuple(map(str, names)) if own else CLASS_IDS[: len(names)]


def from_stored(ids: Sequence[str]) -> tuple[Words, ...]:
    return CLASS_NAMES[: len(ids)] if tuple(ids) == CLASS_IDS[: len(ids)] else tuple(ids)
