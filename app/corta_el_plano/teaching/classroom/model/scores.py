"""What each student earned in a class, from the marks that the room stores."""

from statistics import median_high

from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Seat


def questions_asked(room: Room) -> dict[str, int]:
    """By scene. A question counts once half of those present have answered it, so nobody loses
    marks for what the class did not reach."""
    scenes = [name for name, kind in room.kinds.items() if room.students and not kind.is_test]
    asked = {name: median_high(mark.checks for mark in room.marks(name)) for name in scenes}
    return {name: questions for name, questions in asked.items() if questions}


def shares(seat: Seat, asked: dict[str, int]) -> dict[str, float]:
    """Right at the first try, in each of those scenes in which the student answered something."""
    return {
        name: mark.right_at_first / max(asked[name], mark.checks)
        for name, mark in seat.record.marks.items()
        if name in asked and mark.checks
    }
