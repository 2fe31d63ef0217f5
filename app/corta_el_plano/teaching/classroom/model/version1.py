"""Rooms that only browsers kept. Their code, tickets and samples follow from the secret."""

import hashlib
import hmac
from typing import Annotated, Literal

from msgspec import Meta, Struct

from corta_el_plano.teaching.classroom.model.direction import WORKING, Direction
from corta_el_plano.teaching.classroom.model.keys import CODE_LENGTH, LETTERS
from corta_el_plano.teaching.classroom.model.plan import ENTRANCE, ROUNDS, Round


class RoomRecord(Struct, frozen=True):
    version: Literal[1]
    secret: Annotated[str, Meta(min_length=32, max_length=32)]
    opened: float  # Unix time
    data: str  # a link's `estado` that names the points
    round: Round = Round.NONE
    paused: bool = False
    revealed: bool = False  # the first round's best cut

    @property
    def code(self) -> str:
        digest = hashlib.pbkdf2_hmac("sha256", self.secret.encode(), b"corta-el-plano/aula", 30_000)
        return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:CODE_LENGTH])

    def direction(self, now: float) -> Direction:
        stops = [ENTRANCE, *ROUNDS]
        held = Direction(stops[self.round], paused=self.paused, since=now)
        return held.revealing((stops[Round.FIRST_CUT], WORKING), self.revealed)


def is_ticket(ticket: str) -> bool:
    """A seat's number, a nonce and a signature. Today's tickets have no dots."""
    return ticket.count(".") == 2


def seat_of(secret: str, ticket: str) -> tuple[int, int] | None:
    """Its number and its sample's seed. None unless this secret signed the ticket."""
    claim, _, signature = ticket.rpartition(".")
    if not hmac.compare_digest(signature.encode(), _sign(secret, claim).encode()):
        return None
    number = int(claim.partition(".")[0])
    return number, int(_sign(secret, f"sample {number}")[:8], 16)


def _sign(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()[:24]
