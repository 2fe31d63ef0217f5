"""A teacher's secret and a student's ticket are random. The server keeps only their hashes."""

import hashlib
import secrets

LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is taken for a digit
CODE_LENGTH = 5


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    return "".join(letter for letter in text.upper() if letter.isalnum())[: 2 * CODE_LENGTH]
