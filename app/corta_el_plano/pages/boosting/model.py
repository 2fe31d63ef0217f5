"""The state of «Boosting». Links store it, so field names and RATES are a released format."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

RATES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1.0)
LESSON_RATE = 0.1
LESSON_DEPTH = 2
DEEPEST = 4
WAVE_ROUNDS = 200
PLANE_ROUNDS = 100

RateStep = Annotated[int, Meta(ge=0, lt=len(RATES))]  # a position in RATES
Depth = Annotated[int, Meta(ge=1, le=DEEPEST)]
Position = Annotated[int, Meta(ge=0)]
Leaves = Literal["newton", "mean"]
RoundsGuess = Literal[5, 30, 200]
Winner = Literal["boosting", "forest", "even"]


class Boosting(Struct, frozen=True, omit_defaults=True):
    view: Literal["wave", "plane"] = "wave"
    # The wave.
    rounds: Annotated[int, Meta(ge=0, le=WAVE_ROUNDS)] = 1
    rate: RateStep = RATES.index(LESSON_RATE)
    depth: Depth = LESSON_DEPTH
    new_points: bool = False
    guess: RoundsGuess | None = None
    # The student's stump: whether it is on show, the gap between points that it cuts, and
    # whether the best one has been revealed.
    by_hand: bool = False
    stump: Position = 15
    compared: bool = False
    # The plane.
    plane_rounds: Annotated[int, Meta(ge=1, le=PLANE_ROUNDS)] = 10
    plane_rate: RateStep = RATES.index(LESSON_RATE)
    plane_depth: Depth = LESSON_DEPTH
    leaves: Leaves = "newton"
    plane_new_points: bool = False
    plane_guess: Winner | None = None
    tree_class: Position = 0  # whose tree the diagram shows, where each class has its own


def one_step_from(rate: int, depth: int) -> list[tuple[float, int]]:
    """The next rates, and every depth, since there are few. `rate` is a RateStep."""
    depths = sorted(range(1, DEEPEST + 1), key=lambda other: abs(other - depth - 0.1))[1:]
    steps = (rate + 1, depth), (rate - 1, depth), *((rate, other) for other in depths)
    return [(RATES[at], deep) for at, deep in steps if 0 <= at < len(RATES)]
