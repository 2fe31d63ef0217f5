"""What the teacher has chosen to look at. Unlike the room's direction, it is in the address."""

from typing import Annotated

from msgspec import Meta, Struct

from corta_el_plano.plane.moves import Axis, Index

Name = Annotated[str, Meta(max_length=40)]


class Board(Struct, frozen=True, omit_defaults=True):
    address: Index = 0  # which of the server's addresses to give out
    shown: Index | None = None  # the seat whose tree is shown large
    all_trees: bool = False  # whether the gallery has the whole slide
    axis: Axis | None = None  # of the gain curve; None is the best cut's
    room: Name | None = None  # its code. None is the last one used, if it is open; "" is none
    plan: Name = ""  # for the next room
    stops: Annotated[frozenset[Name], Meta(max_length=100)] = frozenset()  # of a plan of one's own
    mistake: Annotated[str, Meta(max_length=120)] = ""  # drawn on the board: stop/slide/key
    scene: Name = ""  # the one that the private view looks into; by default, the class's
