"""How a class answered one question, in its first vote and its second."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine.run import LATE, SceneRun, ballot
from corta_el_plano.lesson.engine.steps import OTHER, Check, Choice, Guess, Number

say = Catalog(__name__)

RIGHT = ""  # among a check's rows, where the mistakes have their keys


@dataclass
class Row:
    """One answer. A mistake has one key, so students with different exercises add up."""

    key: str
    votes: list[int] = field(default_factory=lambda: [0, 0])
    labels: set[str] = field(default_factory=set)
    reasons: Counter[str] = field(default_factory=Counter)

    @property
    def reason(self) -> str:
        return self.reasons.most_common(1)[0][0] if self.reasons else ""

    @property
    def label(self) -> str:
        if len(self.labels) == 1:
            return min(self.labels)
        return str(
            say("right-answer") if self.key == RIGHT else say("like", answer=min(self.labels))
        )


class Poll(NamedTuple):
    step: Check | Guess
    rows: list[Row]
    is_shared: bool  # everyone has the question that `step` words
    has_one_question: bool  # its sentence is everyone's, though its figures may differ
    asked: int  # how many students have come as far as it

    def total(self, vote: int) -> int:
        return sum(row.votes[vote - 1] for row in self.rows)

    @property
    def misconception(self) -> Row | None:
        """The known mistake that most made in their first vote."""
        made = (row for row in self.rows if row.key not in (RIGHT, OTHER) and row.votes[0])
        found = max(made, key=lambda row: row.votes[0], default=None)
        return found if isinstance(self.step, Check) else None


def poll(example: SceneRun, plays: Sequence[SceneRun]) -> Poll:
    """Of the step that `example` is on. The plays are the students', with nothing held back."""
    step = example.current.step
    assert isinstance(step, Check | Guess)
    right = step.right if isinstance(step, Choice) else None
    rows = {
        key: Row(key, labels={str(option.label)})
        for option in example.options
        for key in [RIGHT if option.key == right else option.key]
    }
    if isinstance(step, Number):
        rows[RIGHT] = Row(RIGHT, labels={step.solution})
    asked = []
    for play in plays:
        own = next((each.step for each in play.reached if each.step.key == step.key), None)
        if not isinstance(own, Check | Guess):
            continue
        asked.append(own)
        for vote, given in _votes(play, step.key):
            key, label, reason = _judge(own, given)
            row = rows.setdefault(key, Row(key))
            row.votes[vote - 1] += 1
            row.labels.add(str(label))
            row.reasons.update([str(reason)] if reason else [])
    # Until someone reaches a question about their own work, the example's may be nobody's.
    is_known = bool(asked) or not (isinstance(step, Check) and step.about_own_work)
    is_shared = is_known and all(_as_asked(own) == _as_asked(step) for own in asked)
    if isinstance(step, Number) and not is_shared:  # the example's answer may be nobody's
        solutions = {str(own.solution) for own in asked if isinstance(own, Check)}
        rows[RIGHT].labels = solutions
    has_one_question = is_known and all(str(own.question) == str(step.question) for own in asked)
    return Poll(step, list(rows.values()), is_shared, has_one_question, len(asked))


def _as_asked(step: Check | Guess) -> tuple[str, ...]:
    solution = step.solution if isinstance(step, Check) else ""
    return str(step.words), str(step.question), str(solution)


def _votes(play: SceneRun, step: str) -> list[tuple[int, str]]:
    """Whoever answered at their own pace has a first try for a vote."""
    tries = play.answer.tries
    if ballot(step, LATE) in tries:
        return []
    cast = [(vote, given) for vote in (1, 2) for given in tries.get(ballot(step, vote), ())]
    return cast or [(1, given) for given in tries.get(step, ())[:1]]


def _judge(step: Check | Guess, given: str) -> tuple[str, Words, Words]:
    """Its row's key, label and reason."""
    if isinstance(step, Guess):
        return given, step.option(given).label, ""
    mistake = step.mistake_in(given)
    if mistake is None:
        return RIGHT, step.right_label, ""
    label = mistake.label
    if isinstance(step, Number):  # in the right answer's notation, however each student typed it
        value = step.mistakes.get(mistake.key)
        label = say("other-answer") if value is None else step.written(value)
    return mistake.key, label, mistake.reason
