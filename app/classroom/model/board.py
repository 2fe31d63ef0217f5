"""What the teacher has chosen to look at. Unlike the room's round, it is part of the address."""

from msgspec import Struct

from app.plane.moves import Axis, Index


class Board(Struct, frozen=True, omit_defaults=True):
    address: Index = 0  # which of the server's addresses to give out
    shown: Index | None = None  # the seat whose tree is shown large
    axis: Axis | None = None  # of the gain curve; None is the best cut's
