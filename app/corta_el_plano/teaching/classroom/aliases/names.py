"""A seat's number stands for an animal and a quality."""

from functools import cache

from corta_el_plano.language import Catalog, Text, locale

say = Catalog(__name__)

# Rooms store the numbers, so neither amount can change.
_ANIMALS, _QUALITIES = 50, 40
ALIASES = _ANIMALS * _QUALITIES


def alias(number: int) -> str:
    """In the server's language, whoever reads it. An alias is a name: a teacher calls it out, and a
    student looks for it on the board, so it must be the same on every screen and in the results."""
    animal, quality = divmod(number, _QUALITIES)
    words = _words()
    name = say("alias", animal=words[f"animal-{animal}"], quality=words[f"quality-{quality}"])
    with locale.using(locale.initial()):
        return str(name)


@cache
def _words() -> dict[str, Text]:
    return {word.id: word for word in say.all()}
