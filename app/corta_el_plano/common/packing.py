"""A struct as one word of ASCII, `<version>.<base64url(zlib(JSON))>`: links, tasks and hand-ins."""

import base64
import zlib
from dataclasses import dataclass
from typing import TypeVar

import msgspec

Packed = TypeVar("Packed", bound=msgspec.Struct)


class NewerError(ValueError):
    """A later release wrote it."""


@dataclass(frozen=True)
class Packing:
    version: int  # each only adds to the one before, so one reader serves them all
    longest_unpacked: int

    def pack(self, value: msgspec.Struct) -> str:
        packed = base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(value), 9))
        return f"{self.version}.{packed.decode().rstrip('=')}"

    def unpack(self, text: str, kind: type[Packed]) -> Packed:
        """Raises ValueError."""
        version, _, packed = text.partition(".")
        if packed and version in map(str, range(self.version + 1, 100)):
            raise NewerError
        if version not in map(str, range(1, self.version + 1)):
            raise ValueError("no version")
        try:
            inflater, deflated = zlib.decompressobj(), base64.urlsafe_b64decode(packed + "==")
            content = inflater.decompress(deflated, self.longest_unpacked)
            if not inflater.eof:  # zlib checks its checksum only at the end
                raise ValueError("cut short, or too large")
            return msgspec.json.decode(content, type=kind)
        except (zlib.error, msgspec.DecodeError, RecursionError) as error:
            raise ValueError("damaged") from error
