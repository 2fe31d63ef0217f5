"""The game itself: guess a new point's class, first by eye and then by asking."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from corta_el_plano.common import palette, phrases
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Step
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import bare_plane
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis
from corta_el_plano.plane.partition import Region
from corta_el_plano.plane.picture import Picture

say = Catalog(__name__)

# Among the new points: one deep in the coral, one deep in the tinta, and one between the two.
ASKED = [70, 15, 88]
HIDDEN = 161
# The two questions' numbers. Each pair fences in the hidden point, with both classes around it.
FENCES = ((4, 4), (4, 5), (4, 6), (5, 4), (5, 5), (5, 6))

Code = Literal[0, 1]


class Guesses(Struct, frozen=True, omit_defaults=True):
    said: Annotated[tuple[Code, ...], Meta(max_length=len(ASKED))] = ()
    asked: frozenset[Axis] = frozenset()


class GuessingScene(Scene[Guesses]):
    name, minutes, questions, explore = "adivina", 3, 1, "plano"
    title = say("title")
    formula = Formula(
        say("formula"),
        r"\hat{y}(R) = \underset{k}{\text{arg max}} \; p_k ;; "
        r"p_k = \frac{n_k}{n}",
        r"P(\text{error}) = 1 - p_k",
        {"decide": r"p_k = \frac{@coral}{@points}"},
    )
    state_type = Guesses

    def example(self) -> Guesses:
        return Guesses((1, 0, 1), frozenset({0, 1}))

    def actions(self) -> Actions:
        return offer(self.say, self.ask)

    def say(self, code: Code) -> None:
        self.change(said=(*self.state.said, code))

    def ask(self, axis: Axis) -> None:
        self.change(asked=self.state.asked | {axis})

    def fence(self) -> tuple[int, int]:
        return FENCES[self.random("fence").randint(len(FENCES))]

    def corner(self) -> list[int]:
        """The hidden point is above and to the right of this, as far as the student knows."""
        return [at * (axis in self.state.asked) for axis, at in enumerate(self.fence())]

    def inside(self) -> NDArray[np.bool_]:
        return np.asarray(np.greater(POINTS.X, self.corner()).all(axis=1))

    def hits(self) -> list[bool]:
        truths = POINTS.y_new[ASKED].tolist()
        return [said == truth for said, truth in zip(self.state.said, truths, strict=False)]

    def _verdict(self, turn: int) -> Words:
        if turn >= len(self.state.said):
            return ""
        truth = POINTS.class_names[POINTS.y_new[ASKED[turn]]]
        return say("verdict", right=self.hits()[turn], truth=truth)

    def steps(self) -> Iterator[Step]:
        turns = len(self.state.said)
        text = say("first", verdict=self._verdict(0))
        yield Move(key="primero", text=text, uses=["say"] * (turns < 1), done=turns >= 1)
        text = say(
            "two-more",
            guessed=turns,
            verdict=self._verdict(turns - 1),
            hits=sum(self.hits()),
            asked=len(ASKED),
            points=len(POINTS.y),
        )
        is_over = turns == len(ASKED)
        yield Move(key="otros", text=text, uses=() if is_over else ["say"], done=is_over)
        x, y = self.fence()
        text = say("ask", x=x, y=y)
        yield Move(key="pregunta", text=text, uses=["ask"], done=len(self.state.asked) == 2)
        ink, coral = np.bincount(POINTS.y[self.inside()]).tolist()
        text = say("decide", coral=coral, points=ink + coral)
        yield Choice(key="decide", text=text, options=("zona", "plano", "igual"), right="zona")

    def view(self, moment: StepOnShow) -> View:
        tags: list[tuple[float, float, str]] = []
        if moment.step in ("primero", "otros"):
            shown = ASKED[: len(self.state.said)][: 1 if moment.step == "primero" else None]
            picture = bare_plane()
            _reveal(picture, shown)
            if not moment.done:
                x, y = POINTS.X_new[ASKED[len(shown)]].tolist()
                tags.append((x, y, "?"))
                near = phrases.tally(_neighbours(x, y), POINTS.class_names)
                picture.description = say("new-point", tally=near)
        else:
            picture = self._zone(moment)
        return View({"picture": picture, "tags": tags, "fence": self.fence()}, {"plano": picture})

    def _zone(self, moment: StepOnShow) -> Picture:
        (left, bottom), inside = self.corner(), self.inside()
        counts = tuple(np.bincount(POINTS.y[inside]).tolist())
        zone = Region(0, 1, ((left, 10), (bottom, 10)), counts, 0)
        picture = Picture(POINTS, say("zone", tally=phrases.tally(counts, POINTS.class_names)))
        picture.boxes = marks.edges([zone]) | {"fill_color": ["#fbefc4"]}
        picture.lines.append(marks.outline(zone, palette.ACTION))
        picture.add_points(faint=~inside)
        if moment.mistake == "plano":
            outside = (((0, left), (0, 10)), ((left, 10), (0, bottom)))
            picture.hatched = marks.edges(Region(0, 1, box, (), 0) for box in outside)
        elif moment.mistake:
            ringed = POINTS.X[inside & (POINTS.y == 0)]
            picture.rings.append(marks.rings(ringed, marks.dot_size(POINTS)))
        elif moment.step == "decide" and moment.done:
            _reveal(picture, [HIDDEN])
        return picture

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        picture, tallies = bare_plane(), []
        _reveal(picture, ASKED)
        for turn in range(len(ASKED)):
            said = [code for play in plays for code in play.state.said[turn : turn + 1]]
            votes = (f"{said.count(code)} {palette.CLASSES[code].symbol}" for code in (0, 1))
            tallies.append(" ".join(votes))
        picture.labels = marks.labels(POINTS.X_new[ASKED], tallies)
        last = [play.hits()[-1] for play in plays if len(play.state.said) == len(ASKED)]
        hits = say("class-hits", hits=sum(last), students=len(last)) if last else None
        return ClassMoves(picture, POINTS.axes, sentences(say("class-votes"), hits))


def _reveal(picture: Picture, new: list[int]) -> None:
    size = 1.4 * marks.dot_size(POINTS)
    picture.dots.append(marks.dots(POINTS.X_new[new], POINTS.y_new[new], size))
    picture.rings += [marks.rings(POINTS.X_new[new], size + wider) for wider in (0, 1)]


def _neighbours(x: float, y: float) -> list[int]:
    """By class, the four nearest points: what a glance gives, for those who cannot see it."""
    nearest = np.hypot(*(POINTS.X - (x, y)).T).argsort()[:4]
    return [int((POINTS.y[nearest] == code).sum()) for code in (0, 1)]
