"""One cut by eye, with no numbers, and the need for a measure."""

from collections.abc import Iterator, Sequence
from typing import Self

from msgspec import Struct

from corta_el_plano.code.program import Program
from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import count
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Option, Step
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import HIGHEST, LOWEST, OneCut, Tenths, class_cuts
from corta_el_plano.lesson.shared.programs import of_questions
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis

DIRECTIONS = ("vertical", "horizontal")
# For a cut along each axis, a fair one along the other.
RIVALS = (OneCut(1, 44), OneCut(0, 48))
EXERCISES = (20, 30, 40, 60, 70, 80)


class ByEye(Struct, frozen=True, omit_defaults=True):
    axis: Axis = 0
    at: Tenths = 12
    made: bool = False


class ByEyeScene(Scene[ByEye]):
    name, title, minutes, explore = "a-ojo", "Un corte, a ojo", 3, "plano"
    idea = "Un [corte|corte] es una pregunta de sí o no sobre x o sobre y: parte el plano en dos."
    note = (
        "Proyecta los cortes de todos y pide que dos personas defiendan el suyo. No des la razón "
        "a nadie: la discusión muestra que hace falta una medida. Muchos creen que una raya "
        "vertical pregunta por y."
    )
    shows_work = True
    state_type = ByEye
    picture = """
        {% import "lesson/shared/tags.html" as tagged %}
        {% if rival %}<div class="across">
          {{ parts.plane("plano", picture, "**El tuyo**") }}{{ parts.plane("otro", rival, "**El otro**") }}
        </div>{% else %}{{ tagged.plane("plano", picture, tags) }}{% endif %}
        {% if "at" in uses %}{{ parts.dragging("plano", "at", state.axis, ends[0] / 10, ends[1] / 10) }}{% endif %}"""
    controls = """
        {% if "at" in uses %}
        <div class="aim">
          {{ ui.choice("Dirección", "axis", ((0, "Vertical"), (1, "Horizontal")), state.axis) }}
          {{ ui.slider("Posición", "at", state.at, ends[0], ends[1], 2, own.position) }}
        </div>
        {{ ui.button("Cortar aquí", "make", not state.made, "lead") }}
        {% endif %}"""

    def example(self) -> ByEye:
        return ByEye(0, 40, made=True)

    def actions(self) -> Actions:
        return offer(self.make)

    def make(self) -> None:
        self.change(made=True)

    @property
    def own(self) -> OneCut:
        return OneCut(self.state.axis, self.state.at)

    def exercise(self) -> OneCut:
        random = self.random("exercise")
        return OneCut(1 if random.randint(2) else 0, EXERCISES[random.randint(len(EXERCISES))])

    def steps(self) -> Iterator[Step]:
        is_tied = any(ink == coral for ink, coral in self.own.sides)
        yield Move(
            key="corta",
            words="¿Qué pregunta conviene hacer? Cada una es una raya en el plano. **Arrastra la "
            "raya verde**, vertical u horizontal, hasta donde mejor separe la tinta del coral. "
            "Ninguna es perfecta: elige a ojo y pulsa «Cortar aquí».",
            uses=["axis", "at", "make"],
            done=self.state.made,
            then=f"Has hecho un [corte|corte]: pregunta **¿{self.own}?** y parte el plano en dos. "
            "Cada lado se tiñe de la [clase|clase] que más abunda en él: es lo que dirá de un "
            "punto nuevo. Aún puedes moverlo." + " Si hay empate, se tiñe de tinta." * is_tied,
        )
        yield self._read_one()
        yield Guess(
            key="duelo",
            words="Otra persona ha cortado de otra manera, y dice que su corte es mejor. Mira "
            "cuánta mezcla de colores deja cada uno en sus dos lados.",
            question="¿Cuál separa mejor?",
            options={"mio": "El mío", "otro": "El otro", "duda": "No sé"},
            then="¿Y cómo convencerías a quien opine otra cosa? A ojo no hay manera, y un "
            "ordenador ni siquiera tiene ojos. Hace falta **un número que mida la mezcla**. "
            "Vamos a por él.",
        )

    def _read_one(self) -> Choice:
        cut = self.exercise()
        name, other, at = POINTS.axes[cut.axis], POINTS.axes[1 - cut.axis], cut.tenths // 10
        side = ("a la izquierda", "por debajo")[cut.axis]
        return Choice(
            key="lee",
            words="Mira ahora este corte. Los puntos de un lado responden «sí» a su pregunta, y "
            "los del otro, «no».",
            question="¿Qué pregunta hace?",
            options=[
                Option("bien", f"¿{name} ≤ {at}?"),
                Option(
                    "otro-eje",
                    f"¿{other} ≤ {at}?",
                    f"Esa pregunta sería una raya {DIRECTIONS[1 - cut.axis]}: responderían «sí» "
                    f"los puntos que quedan {('por debajo', 'a su izquierda')[cut.axis]}.",
                ),
                Option(
                    "igual",
                    f"¿{name} = {at}?",
                    "A esa solo diría «sí» un punto que cayera justo en la raya. Los dos lados "
                    "responden «no», así que no los separa.",
                ),
            ],
            right="bien",
            hint="Mira a qué eje llega la raya, y qué tienen en común los puntos del «sí».",
            then=f"Un corte {DIRECTIONS[cut.axis]} pregunta por **{name}**. Responden «sí» los "
            f"{common.points(sum(cut.sides[0]))} que quedan {side}: en ellos, **{name}** no pasa de {at}.",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step != "lee":
            return of_questions(self.own.partition, "asking")
        return of_questions(self.exercise().partition, "asking") if moment.done else None

    def view(self, moment: StepOnShow) -> View:
        picture, rival, tags = self.own.picture(tinted=self.state.made), None, []
        if moment.step == "duelo":
            rival = RIVALS[self.state.axis].picture()
        elif moment.step == "lee":
            cut = self.exercise()
            picture, at = cut.picture(tinted=False), cut.cut.threshold
            picture.description = f"Un corte {DIRECTIONS[cut.axis]} a la altura del {at:g}"
            answers = common.NO if moment.mistake == "igual" else common.YES, common.NO
            for along, answer in zip((at - 1, at + 1), answers, strict=True):
                tags.append((10, along, answer) if cut.axis else (along, 10, answer))
            if moment.mistake == "otro-eje":
                crossed = OneCut(0 if cut.axis else 1, cut.tenths)
                picture.hatched = marks.edges([crossed.partition.regions[1]])
                picture.lines.append(marks.across(POINTS, [crossed.cut], "#b97a14", 3))
        context = {"picture": picture, "rival": rival, "tags": tags, "own": self.own}
        pictures = {"plano": picture} | ({"otro": rival} if rival else {})
        return View(context | {"ends": (LOWEST, HIGHEST)}, pictures)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        cuts = [play.own for play in plays if play.state.made]
        different = count(len(set(cuts)), "corte distinto", "cortes distintos")
        return class_cuts(cuts, f"La clase propone {different}. ¿Cómo medir si un corte es bueno?")
