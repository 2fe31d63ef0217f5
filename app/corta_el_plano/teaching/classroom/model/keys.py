"""A room's secret and a student's ticket are random. The server keeps only their hashes."""

import hashlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is taken for a digit
CODE_LENGTH = 5


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def typed_code(text: str, longest: int = 2 * CODE_LENGTH) -> str:
    return "".join(letter for letter in text.upper() if letter.isalnum())[:longest]


@dataclass(frozen=True, repr=False)
class Owner:
    """Whoever starts the server. Either of these leads every room.

    `key` is printed, and may linger in a terminal or a browser's history, so each start has a new
    one. A browser that shows it is given `secret`, which lasts and is never on a screen.
    """

    secret: str = field(default_factory=new_secret)
    key: str = field(default_factory=new_secret)

    def is_among(self, held: Iterable[str]) -> bool:
        return not {hashed(self.key), hashed(self.secret)}.isdisjoint(map(hashed, held))
