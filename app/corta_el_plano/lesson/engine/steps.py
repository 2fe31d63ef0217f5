"""The steps that a scene is made of. Each asks for one thing, and says one thing once it is done.

Keys are stored in links and saved files: never rename one. Texts take `words.py`'s marks.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from corta_el_plano.own_data.reading.typed import readings

OTHER = "otro"  # a wrong number that is none of the known mistakes


@dataclass(frozen=True, kw_only=True)
class Step:
    key: str
    words: str  # what to look at, and what to do
    then: str  # once it is done: what happened, and what it is called
    uses: Collection[str] = ()  # the scene's actions and options that work during it
    is_surprise: bool = False  # it shows a score on new points, so a led class waits before it

    @property
    def accepted(self) -> str:
        """An answer that finishes the step, as it is stored."""
        return "…"


@dataclass(frozen=True, kw_only=True)
class Move(Step):
    """Something to do on the picture."""

    done: bool
    nudge: str = ""  # what to say of an attempt that does not finish it


@dataclass(frozen=True, kw_only=True)
class Guess(Step):
    """A prediction. It is recorded, never marked: the next step settles it."""

    then: str = ""
    question: str
    options: Mapping[str, str]  # labels by key, shown in this order

    @property
    def accepted(self) -> str:
        return next(iter(self.options))


@dataclass(frozen=True, kw_only=True)
class Writing(Step):
    """An answer in the student's own words, for a teacher to read."""

    question: str


@dataclass(frozen=True, kw_only=True)
class Check(Step):
    """A question with a right answer. `then` explains it."""

    question: str
    hint: str
    # Whether the answer depends on moves made so far. They are frozen once it has been tried.
    about_own_work: bool = False

    @property
    def solution(self) -> str:
        """The right answer, as the student reads it."""
        raise NotImplementedError

    @property
    def wrong_answers(self) -> dict[str, str]:
        """By each known mistake's key, an answer that makes it."""
        raise NotImplementedError

    def mistake_in(self, given: str) -> "Option | None":
        """None if it is right."""
        raise NotImplementedError


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    reason: str = ""  # why it is wrong, pointing at the picture


@dataclass(frozen=True, kw_only=True)
class Choice(Check):
    options: Sequence[Option]  # shown shuffled
    right: str  # its key

    @property
    def accepted(self) -> str:
        return self.right

    @property
    def solution(self) -> str:
        return next(option.label for option in self.options if option.key == self.right)

    @property
    def wrong_answers(self) -> dict[str, str]:
        return {option.key: option.key for option in self.options if option.key != self.right}

    def mistake_in(self, given: str) -> Option | None:
        wrong = (option for option in self.options if option.key == given)
        return None if given == self.right else next(wrong, Option(OTHER, given))


@dataclass(frozen=True)
class Mistake:
    """The number that a misconception leads to."""

    key: str
    value: float
    reason: str


@dataclass(frozen=True, kw_only=True)
class Number(Check):
    answer: float
    shown: str  # the answer, written out
    tolerance: float = 0
    is_share: bool = False  # then «37,5» passes for 37,5 %
    mistakes: Sequence[Mistake] = ()
    otherwise: str  # the reason for any other wrong number

    @property
    def accepted(self) -> str:
        return self.shown

    @property
    def solution(self) -> str:
        return self.shown

    @property
    def wrong_answers(self) -> dict[str, str]:
        return {each.key: f"{each.value:.6f}" for each in self.mistakes}

    def as_stored(self, typed: str) -> str:
        """A stored «5.373» always has decimals, so one that means thousands loses its mark."""
        meant = readings(typed, like=[self.answer])
        return f"{meant[0]:.0f}" if meant and meant[0] != readings(typed)[0] else typed

    def mistake_in(self, given: str) -> Option | None:
        value = read_number(given)
        if value is not None and self.is_share and value > 1 and not {"%", "/"} & set(given):
            value /= 100

        def is_near(target: float) -> bool:
            return value is not None and abs(value - target) <= self.tolerance + 1e-9

        if is_near(self.answer):
            return None
        nearest_first = sorted(self.mistakes, key=lambda each: abs(each.value - (value or 0)))
        known = (
            Option(each.key, given, each.reason) for each in nearest_first if is_near(each.value)
        )
        return next(known, Option(OTHER, given, self.otherwise))


def nearest_bet(bets: Collection[str], value: float) -> str:
    """Of a guess's keys, when they are whole numbers."""
    return min(bets, key=lambda bet: abs(int(bet) - value))


def read_number(text: str) -> float | None:
    """«0,375», «0.375», «37,5 %» or «3/8»."""
    text = text.strip()
    above, slash, below = text.removesuffix("%").partition("/")
    top, bottom = readings(above), readings(below if slash else "1")
    if not (top and bottom and bottom[0]):
        return None
    return top[0] / bottom[0] / (100 if text.endswith("%") else 1)
