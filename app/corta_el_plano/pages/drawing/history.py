"""The drawings before and after the one on show."""

import base64
import zlib

import msgspec

from corta_el_plano.live.link.link import MOST_DRAWN, Drawing

# The browser keeps this many steps each way, so that undo outlives a connection.
_KEPT_STEPS = 20
_LONGEST_MEMO = 300_000


class History(msgspec.Struct, frozen=True):
    earlier: tuple[Drawing, ...] = ()
    later: tuple[Drawing, ...] = ()  # the next one last

    def after_editing(self, shown: Drawing) -> "History":
        return History((*self.earlier[-MOST_DRAWN:], shown))

    def memo(self) -> str:
        kept = History(self.earlier[-_KEPT_STEPS:], self.later[-_KEPT_STEPS:])
        return base64.b64encode(zlib.compress(msgspec.json.encode(kept))).decode()

    @staticmethod
    def from_memo(memo: str) -> "History":
        try:
            text = zlib.decompressobj().decompress(base64.b64decode(memo), _LONGEST_MEMO)
            return msgspec.json.decode(text, type=History)
        except (ValueError, zlib.error, msgspec.DecodeError):
            return History()
