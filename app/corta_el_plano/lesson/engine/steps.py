"""The steps that a scene is made of. Each asks for one thing, and says one thing once it is done.

A step's `text` is one message. Its value says what to look at and what to do, and its parts are:

    .then        once it is done: what happened, and what it is called
    .nudge       of a move that does not finish it
    .question
    .hint
    .paper       the whole question for a printed sheet, where there is no picture
    .option-KEY  an option's label
    .why-KEY     why that option, or that known mistake, is wrong
    .otherwise   why any other answer is wrong

Marking replays many steps, so a part is read only when it is asked for.
Keys are stored in links and saved files: never rename one.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from corta_el_plano.language import Text, Words
from corta_el_plano.language.numbers import decimal, exact, marks, percent
from corta_el_plano.own_data.reading.typed import readings

OTHER = "otro"  # a wrong number that is none of the known mistakes
_FIGURE = re.compile(r"[^/%]*\d")
_CLOSING_MARK = re.compile(r"(?<=\d{3})[.,](?!\d)")


def _part(text: Text, name: str) -> Words:
    """Nothing if the message has no such part, or if it comes out empty."""
    return text[name] if name in text.parts and str(text[name]) else ""


class Option(NamedTuple):
    """An answer, chosen or typed."""

    key: str
    label: Words
    text: Text  # its step's

    @property
    def reason(self) -> Words:
        """Why it is wrong."""
        return _part(self.text, f"why-{self.key}") or _part(self.text, "otherwise")


@dataclass(frozen=True, kw_only=True)
class Step:
    key: str
    text: Text
    uses: Collection[str] = ()  # the scene's actions and options that work during it
    is_surprise: bool = False  # it shows a score on new points, so a led class waits before it

    @property
    def words(self) -> Text:
        return self.text

    @property
    def then(self) -> Words:
        return _part(self.text, "then")

    @property
    def accepted(self) -> str:
        """An answer that finishes the step, as it is stored."""
        return "…"


@dataclass(frozen=True, kw_only=True)
class Move(Step):
    """Something to do on the picture."""

    done: bool

    @property
    def nudge(self) -> Words:
        return _part(self.text, "nudge")


@dataclass(frozen=True, kw_only=True)
class Question(Step):
    @property
    def question(self) -> Text:
        return self.text["question"]

    @property
    def on_paper(self) -> Words:
        return _part(self.text, "paper")


@dataclass(frozen=True, kw_only=True)
class Writing(Question):
    """An answer in the student's own words, for a teacher to read."""


@dataclass(frozen=True, kw_only=True)
class WithOptions(Question):
    options: Sequence[str]  # their keys
    labels: Mapping[str, Words] = field(default_factory=dict)  # those that code works out

    def option(self, key: str) -> Option:
        if key not in self.options:
            return Option(OTHER, key, self.text)
        return Option(key, self.labels.get(key, self.text[f"option-{key}"]), self.text)


@dataclass(frozen=True, kw_only=True)
class Guess(WithOptions):
    """A prediction, with its options in order. It is never marked: the next step settles it."""

    @property
    def accepted(self) -> str:
        return self.options[0]


@dataclass(frozen=True, kw_only=True)
class Check(Question):
    """A question with a right answer. `then` explains it."""

    # Whether the answer depends on moves made so far. They are frozen once it has been tried.
    about_own_work: bool = False
    is_silent: bool = False  # it takes one answer, and does not say whether that was right

    @property
    def hint(self) -> Text:
        return self.text["hint"]

    @property
    def solution(self) -> Words:
        """The right answer, as the student reads it."""
        raise NotImplementedError

    @property
    def right_label(self) -> Words:
        """For a poll's right votes."""
        return self.solution

    @property
    def wrong_answers(self) -> dict[str, str]:
        """By each known mistake's key, an answer that makes it."""
        raise NotImplementedError

    def mistake_in(self, given: str) -> Option | None:
        """None if it is right."""
        raise NotImplementedError

    def label_of(self, mistake: Option) -> Words:
        """For a teacher, who may not share the student's region."""
        return mistake.label


@dataclass(frozen=True, kw_only=True)
class Choice(Check, WithOptions):
    """Its options are shown shuffled."""

    right: str  # its key

    @property
    def accepted(self) -> str:
        return self.right

    @property
    def solution(self) -> Words:
        return self.option(self.right).label

    @property
    def wrong_answers(self) -> dict[str, str]:
        return {key: key for key in self.options if key != self.right}

    def mistake_in(self, given: str) -> Option | None:
        return None if given == self.right else self.option(given)


@dataclass(frozen=True, kw_only=True)
class Number(Check):
    answer: float
    places: int = 0  # the decimals that it is written with
    as_percent: bool = False
    tolerance: float = 0
    is_share: bool = False  # then «37,5» passes for 37,5 %
    # By its key, the number that each misconception leads to.
    mistakes: Mapping[str, float] = field(default_factory=dict)

    def written(self, value: float) -> str:
        return (percent if self.as_percent else decimal)(value, self.places)

    @property
    def solution(self) -> str:
        return self.written(self.answer)

    @property
    def accepted(self) -> str:
        return self.solution

    @property
    def wrong_answers(self) -> dict[str, str]:
        return {key: f"{value:.6f}" for key, value in self.mistakes.items()}

    def as_stored(self, typed: str) -> str:
        """A stored «5.373» has decimals for whoever replays it. One that means thousands, by the
        answer's size or else in the student's region, is closed with the other mark: «5.373,»."""
        scales = () if "/" in typed else (100,) if "%" in typed else (1, 100)[: 1 + self.is_share]

        def settled(found: re.Match[str]) -> str:
            figure = found[0]
            meant = readings(figure, [scale * self.answer for scale in scales], marks().point)
            if meant and meant[-1] != readings(figure)[0]:
                return next(figure + mark for mark in ",." if readings(figure + mark))
            return figure

        return _FIGURE.sub(settled, typed)

    @staticmethod
    def as_typed(stored: str) -> str:
        return _CLOSING_MARK.sub("", stored)

    def label_of(self, mistake: Option) -> str:
        return _FIGURE.sub(
            lambda found: next(map(exact, readings(found[0])), found[0]), str(mistake.label)
        )

    def mistake_in(self, given: str) -> Option | None:
        value = read_number(given)
        if value is None:
            return Option(OTHER, given, self.text)
        if self.is_share and value > 1 and not {"%", "/"} & set(given):
            value /= 100
        reach = self.tolerance + 1e-9
        if abs(value - self.answer) <= reach:
            return None
        gaps = {key: abs(value - each) for key, each in self.mistakes.items()}
        near = (key for key in gaps if gaps[key] <= reach)
        return Option(min(near, key=gaps.__getitem__, default=OTHER), given, self.text)


@dataclass(frozen=True, kw_only=True)
class Submission(Check):
    """Its answer is something made on the picture. That is stored whole, and judged by replay."""

    made: str  # as it stands now


def nearest_bet(bets: Collection[str], value: float) -> str:
    """Of a guess's keys, when they are whole numbers."""
    return min(bets, key=lambda bet: abs(int(bet) - value))


def read_number(text: str) -> float | None:
    """«0,375», «0.375», «37,5 %» or «3/8». It is the same in every region."""
    above, slash, below = text.strip().strip("%").partition("/")
    top, bottom = readings(above), readings(below if slash else "1")
    if not (top and bottom and bottom[0]):
        return None
    return top[0] / bottom[0] / (100 if "%" in text else 1)
