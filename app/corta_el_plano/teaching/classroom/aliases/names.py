"""A seat's number stands for an animal and a quality, in whatever language it is read."""

from functools import cache

from corta_el_plano.language import Catalog, Text

say = Catalog(__name__)

# Rooms store the numbers, so neither amount can change.
_ANIMALS, _QUALITIES = 50, 40
ALIASES = _ANIMALS * _QUALITIES


def alias(number: int) -> Text:
    animal, quality = divmod(number, _QUALITIES)
    words = _words()
    return say("alias", animal=words[f"animal-{animal}"], quality=words[f"quality-{quality}"])


@cache
def _words() -> dict[str, Text]:
    return {word.id: word for word in say.all()}
