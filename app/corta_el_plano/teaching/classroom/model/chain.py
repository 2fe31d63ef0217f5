"""The class boosts: everyone proposes a stump on the same residuals, and one joins the chain."""

from typing import NamedTuple

from corta_el_plano.lesson.shared import chain as chains
from corta_el_plano.teaching.classroom.model.room import Room


class Proposal(NamedTuple):
    gap: int
    error: float  # what the chain would be left with
    aliases: list[str]


def proposals(room: Room) -> list[Proposal]:
    """For the next link, the best first."""
    chain = room.direction.chain
    by_gap: dict[int, list[str]] = {}
    for seat in room.students:
        if (gap := seat.record.stumps.get(len(chain))) is not None:
            by_gap.setdefault(gap, []).append(seat.alias)
    found = (Proposal(gap, chains.error((*chain, gap)), who) for gap, who in by_gap.items())
    return sorted(found, key=lambda each: (each.error, each.gap))


def errors(chain: chains.Chain) -> list[float]:
    """With no stump, with the first, and so on."""
    return [chains.error(chain[:length]) for length in range(len(chain) + 1)]
