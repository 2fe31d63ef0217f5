"""A struct as one word of ASCII, `<version>.<base64url(zlib(JSON))>`: see docs/homework.md."""

import base64
import zlib
from typing import TypeVar

import msgspec

VERSION = 1
_LONGEST_UNPACKED = 60_000  # over twice the most that a student can do

Packed = TypeVar("Packed", bound=msgspec.Struct)


class NewerError(ValueError):
    """A later release wrote it."""


def pack(value: msgspec.Struct) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(value), 9))
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def unpack(text: str, kind: type[Packed]) -> Packed:
    """Raises ValueError."""
    version, _, packed = text.partition(".")
    if packed and version in map(str, range(VERSION + 1, 100)):
        raise NewerError
    if version != str(VERSION):
        raise ValueError("no version")
    try:
        inflater = zlib.decompressobj()
        content = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), _LONGEST_UNPACKED)
        if not inflater.eof:  # zlib checks its checksum only at the end
            raise ValueError("cut short, or too large")
        return msgspec.json.decode(content, type=kind)
    except (zlib.error, msgspec.DecodeError, RecursionError) as error:
        raise ValueError("damaged") from error
