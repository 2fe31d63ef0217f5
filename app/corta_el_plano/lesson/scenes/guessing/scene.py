"""The game itself: guess a new point's class, first by eye and then by asking."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from corta_el_plano.common import palette
from corta_el_plano.common import texts as common
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Option, Step
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import bare_plane
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis
from corta_el_plano.plane.partition import Region
from corta_el_plano.plane.picture import Picture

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
    name, title, minutes, explore = "adivina", "Adivina el color", 3, "plano"
    idea = (
        "[Clasificar|clasificar] es adivinar la [clase|clase] de un punto nuevo a partir de los de "
        "[entrenamiento|entrenamiento]."
    )
    note = (
        "Pregunta cómo lo han decidido: casi todos miran a los vecinos. El tercer punto divide a "
        "la clase, y deja ver que ninguna regla acierta siempre. Pide ejemplos propios: qué "
        "serían x, y y el color en un correo, una fruta o un análisis de sangre."
    )
    state_type = Guesses
    picture = """
        {% import "lesson/shared/tags.html" as tagged %}
        {{ tagged.plane("plano", picture, tags) }}"""
    controls = """
        {% if moment.step in ("primero", "otros") %}{% for name in picture.points.classes %}
        <button id="say-{{ name }}" class="lead" data-action="say" data-args='{"code": {{ loop.index0 }}}' data-once
          {%- if moment.done %} aria-disabled="true"{% endif %}>{{ plots.symbol(loop.index0) }} Es {{ name }}</button>
        {% endfor %}{% endif %}
        {% if "ask" in uses %}{% for question in questions %}
        {{ ui.button(question ~ (" No" if loop.index0 in state.asked else ""), "ask", loop.index0 not in state.asked, "lead", {"axis": loop.index0}, "ask-" ~ loop.index0) }}
        {% endfor %}{% endif %}"""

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

    def _verdict(self, turn: int) -> str:
        if turn >= len(self.state.said):
            return ""
        truth = POINTS.classes[POINTS.y_new[ASKED[turn]]]
        return f"**¡Sí, era {truth}!**" if self.hits()[turn] else f"**Era {truth}.**"

    def steps(self) -> Iterator[Step]:
        state, turns = self.state, len(self.state.said)
        yield Move(
            key="primero",
            words="**¡Hola!** Vas a descubrir, jugando, cómo aprende un ordenador a adivinar: si "
            "un correo es basura, si una seta es venenosa… Empiezas tú. Aquí hay puntos de dos "
            "colores, tinta y coral, y llega uno nuevo: el **?**. ¿De qué color será?",
            uses=["say"] * (turns < 1),
            done=turns >= 1,
            then=f"{self._verdict(0)} Los puntos de alrededor daban la pista. El color de un punto "
            "es su [clase|clase], y adivinarla se llama [clasificar|clasificar]. Pulsa "
            "«Siguiente» para seguir.",
        )
        yield Move(
            key="otros",
            words="Imagina que cada punto es una seta: **x** es su ancho, **y** su altura, y las "
            "coral son venenosas. Llegan dos más, de una en una. ¿De qué clase es la primera?",
            uses=["say"] * (turns < len(ASKED)),
            done=turns == len(ASKED),
            nudge=f"{self._verdict(1)} Ahí va la otra, más difícil. ¿Qué dices?" * (turns == 2),
            then=f"{self._verdict(2)} Caía entre los dos grupos, y ahí es fácil fallar. Llevas "
            f"{sum(self.hits())} de {len(ASKED)}. Te has guiado por {len(POINTS.y)} puntos de "
            "clase conocida: son los datos de [entrenamiento|entrenamiento].",
        )
        yield Move(
            key="pregunta",
            words="Un ordenador no ve el dibujo, pero puede hacer preguntas de sí o no. Ponte en "
            "su lugar. Hay un punto nuevo **escondido**. Hazle las dos preguntas, y mira dónde "
            "puede estar. El signo ≤ se lee «menor o igual que».",
            uses=["ask"],
            done=len(state.asked) == 2,
            then="Dos veces «no»: así que **x\u00a0>\u00a0{}** e **y\u00a0>\u00a0{}**. Sigues sin verlo, pero ya "
            "sabes que está en la zona amarilla.".format(*self.fence()),
        )
        ink, coral = np.bincount(POINTS.y[self.inside()]).tolist()
        yield Choice(
            key="decide",
            words="El punto escondido está en la zona amarilla, y no te quedan preguntas.",
            question="¿Qué conviene decir que es?",
            options=[
                Option("zona", "Coral: es lo más común en la zona"),
                Option(
                    "plano",
                    "Tinta: es lo más común en el plano",
                    "Eso valdría antes de preguntar. Ahora sabes que no está entre los puntos "
                    "tachados: esos ya no cuentan.",
                ),
                Option(
                    "igual",
                    "Da igual: en la zona hay de los dos",
                    f"Hay de los dos, pero no a medias: mira qué poca tinta queda, rodeada, entre "
                    f"{ink + coral} puntos.",
                ),
            ],
            right="zona",
            hint="Cuenta los puntos de cada color dentro de la zona.",
            then=f"Ahí son coral {coral} de {ink + coral}, y el escondido también lo era. Ese es "
            "el juego de toda la lección: encontrar **unas pocas preguntas de sí o no** que "
            "acierten con puntos nuevos.",
        )

    def view(self, moment: StepOnShow) -> View:
        tags: list[tuple[float, float, str]] = []
        if moment.step in ("primero", "otros"):
            shown = ASKED[: len(self.state.said)][: 1 if moment.step == "primero" else None]
            picture = bare_plane()
            _reveal(picture, shown)
            if not moment.done:
                x, y = POINTS.X_new[ASKED[len(shown)]].tolist()
                tags.append((x, y, "?"))
                near = common.tally(_neighbours(x, y), POINTS.classes)
                picture.description = f"Un punto nuevo. Los más cercanos a él son {near}"
        else:
            picture = self._zone(moment)
        questions = [
            common.question(common.condition(name, str(at)))
            for name, at in zip(POINTS.axes, self.fence(), strict=True)
        ]

        return View({"picture": picture, "tags": tags, "questions": questions}, {"plano": picture})

    def _zone(self, moment: StepOnShow) -> Picture:
        (left, bottom), inside = self.corner(), self.inside()
        counts = tuple(np.bincount(POINTS.y[inside]).tolist())
        zone = Region(0, 1, ((left, 10), (bottom, 10)), counts, 0)
        picture = Picture(
            POINTS, f"La zona donde puede estar tiene {common.tally(counts, POINTS.classes)}"
        )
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
        remark = "Junto a cada punto nuevo, lo que dijo la clase."
        remark += f" Aciertos en el más dudoso: {sum(last)} de {len(last)}." if last else ""
        return ClassMoves(picture, POINTS.axes, remark)


def _reveal(picture: Picture, new: list[int]) -> None:
    size = 1.4 * marks.dot_size(POINTS)
    picture.dots.append(marks.dots(POINTS.X_new[new], POINTS.y_new[new], size))
    picture.rings += [marks.rings(POINTS.X_new[new], size + wider) for wider in (0, 1)]


def _neighbours(x: float, y: float) -> list[int]:
    """By class, the four nearest points: what a glance gives, for those who cannot see it."""
    nearest = np.hypot(*(POINTS.X - (x, y)).T).argsort()[:4]
    return [int((POINTS.y[nearest] == code).sum()) for code in (0, 1)]
