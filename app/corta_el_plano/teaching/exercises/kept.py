"""The exercises in the task that a teacher's browser keeps while it is being written."""

from msgspec import Struct

from corta_el_plano.common.packing import Packing
from corta_el_plano.teaching.exercises.exercise import Exercise

LARGEST_TASK = 600_000  # as JSON, with its data
# Tasks, work and hand-ins. Version 2 added exercises, data and practice. A student's work, which
# a hand-in adds, is under half of the room that is left.
packing = Packing(version=2, longest_unpacked=LARGEST_TASK + 100_000)


class _WithExercises(Struct):
    exercises: tuple[Exercise, ...] = ()


def exercises_in(drafted: str) -> tuple[Exercise, ...]:
    """Those that are ready to be given, each once."""
    try:
        written = packing.unpack(drafted, _WithExercises).exercises
    except ValueError:
        return ()
    return tuple(each for each in dict.fromkeys(written) if not each.problem())
