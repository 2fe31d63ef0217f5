"""Everything about a room follows from its teacher's secret, so it can be rebuilt after a restart
from what the browsers kept, and only by that teacher."""

import hashlib
import hmac
import secrets

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is taken for a digit
CODE_LENGTH = 5
_STRETCH = 30_000  # makes it slow to search for another secret with the same code


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def code_of(secret: str) -> str:
    digest = hashlib.pbkdf2_hmac("sha256", secret.encode(), b"corta-el-plano/aula", _STRETCH)
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:CODE_LENGTH])


def typed_code(text: str) -> str:
    return "".join(letter for letter in text.upper() if letter.isalnum())[: 2 * CODE_LENGTH]


def new_ticket(secret: str, number: int) -> str:
    """A student's proof of their seat: its number, a nonce, and the room's signature."""
    claim = f"{number}.{secrets.token_hex(6)}"
    return f"{claim}.{_sign(secret, claim)}"


def seat_number(secret: str, ticket: str) -> int | None:
    """None unless this room issued the ticket."""
    claim, _, signature = ticket.rpartition(".")
    genuine = hmac.compare_digest(signature.encode(), _sign(secret, claim).encode())
    return int(claim.partition(".")[0]) if genuine else None


def sample_seed(secret: str, number: int) -> int:
    return int(_sign(secret, f"sample {number}")[:8], 16)


def _sign(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()[:24]
