"""A cut's gain: the Gini that it takes away, with each side weighed by its size."""

from collections.abc import Iterator, Sequence
from typing import Self

from msgspec import Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Mistake, Move, Number, Option, Step
from corta_el_plano.lesson.scenes.gain import program
from corta_el_plano.lesson.shared.balance import Balance
from corta_el_plano.lesson.shared.one_cut import HIGHEST, LOWEST, OneCut, Tenths, class_cuts
from corta_el_plano.lesson.shared.programs import of_cuts
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

SLIVER, BROAD = OneCut(0, 10), OneCut(0, 48)  # a tiny pure side, against no pure side
FEW_ERRORS, MORE_GAIN, HALVES = OneCut(0, 62), OneCut(0, 36), OneCut(0, 50)
# Ten points: a pure side, and one half and half. The sums can be done in one's head.
EXERCISES = (((6, 0), (2, 2)), ((4, 0), (3, 3)), ((2, 0), (4, 4)))


class Weighing(Struct, frozen=True, omit_defaults=True):
    at: Tenths = BROAD.tenths
    saw_sliver: bool = False
    sought: Tenths = FEW_ERRORS.tenths
    found: Tenths | None = None


def gains_more_with_more_errors(cut: OneCut) -> bool:
    """By the figures on screen."""
    return cut.errors > FEW_ERRORS.errors and round(cut.gain, 3) > round(FEW_ERRORS.gain, 3)


def _beside_the_best(moment: StepOnShow) -> OneCut:
    return {"puro": SLIVER, "mitades": HALVES}.get(moment.mistake or "", FEW_ERRORS)


class GainScene(Scene[Weighing]):
    name, title, minutes, explore = "ganancia", "¿Cuánto gana un corte?", 6, "plano"
    idea = (
        "La [ganancia|ganancia] es lo que baja el Gini al cortar, pesando cada lado por sus puntos."
    )
    note = (
        "Compáralo con la nota media de dos grupos de distinto tamaño: el pequeño apenas la "
        "mueve. Salen dos ideas falsas: que un lado puro basta, y que la ganancia cuenta fallos. "
        "En el cálculo, el error típico es promediar los lados sin pesarlos."
    )
    state_type = Weighing
    picture = """
        {% import "lesson/shared/balance.html" as weighing %}
        {% if planes|length == 2 %}<div class="across">
          {% for name, picture, caption in planes %}{{ parts.plane(name, picture, caption) }}{% endfor %}
        </div>{% else %}
          {% for name, picture, caption in planes %}{{ parts.plane(name, picture, caption) }}{% endfor %}
          {{ weighing.balance(balance, result, lit, exact=not planes) }}
        {% endif %}
        {% for slider in uses %}{{ parts.dragging("plano", slider, 0, ends[0] / 10, ends[1] / 10) }}{% endfor %}"""
    controls = """
        {% for slider in uses %}
        {{ ui.slider("Posición del corte", slider, cut.tenths, ends[0], ends[1], 2, cut|string, action=true) }}
        {% endfor %}"""

    def example(self) -> Weighing:
        return Weighing(SLIVER.tenths, True, MORE_GAIN.tenths, MORE_GAIN.tenths)

    def actions(self) -> Actions:
        return offer(self.weigh, self.seek)

    def weigh(self, value: Tenths) -> None:
        reached = sum(OneCut(0, value).sides[0]) <= sum(SLIVER.sides[0])
        self.change(at=value, saw_sliver=self.state.saw_sliver or reached)

    def seek(self, value: Tenths) -> None:
        found = value if gains_more_with_more_errors(OneCut(0, value)) else self.state.found
        self.change(sought=value, found=found)

    def exercise(self) -> Balance:
        random = self.random("exercise")
        sides = EXERCISES[random.randint(len(EXERCISES))]
        side_order, class_order = (1 if random.randint(2) else -1 for _ in range(2))
        return Balance([side[::class_order] for side in sides[::side_order]], places=2)

    def outcome(self) -> str:
        return "a" if SLIVER.gain > BROAD.gain else "b"

    def steps(self) -> Iterator[Step]:
        yield Guess(
            key="apuesta",
            words="Un [corte|corte] deja dos bolsas, una a cada lado. El corte A consigue un lado "
            "[puro|pura], todo tinta. El B deja algo de mezcla en los dos.",
            question="¿Cuál crees que quita más mezcla?",
            options={"a": "El A", "b": "El B"},
        )
        yield Move(
            key="pesa",
            words="Cada lado es un bloque: tan **alto** como su [Gini|gini] y tan **ancho** como "
            "puntos tiene. «Después» es su altura media: la mezcla que queda. Este es el "
            f"corte B. Arrástralo hasta el A, en {SLIVER}.",
            uses=["weigh"],
            done=self.state.saw_sliver,
            then=f"El lado puro de A tiene solo {sum(SLIVER.sides[0])} puntos: casi no pesa. Lo "
            "que baja la mezcla al cortar se llama [ganancia|ganancia]. A gana "
            f"{decimal(SLIVER.gain)} y **B gana {decimal(BROAD.gain)}**"
            + (", como decías." if self.guessed("apuesta") == "b" else ", sin ningún lado puro."),
        )
        yield self._work_one_out()
        found = OneCut(0, self.state.found or MORE_GAIN.tenths)
        yield Move(
            key="busca",
            words="Los puntos rodeados son fallos: están en un lado del otro color. Este corte "
            f"empieza con {FEW_ERRORS.errors} fallos y gana {decimal(FEW_ERRORS.gain)}. Muévelo "
            "hasta dar con uno que tenga **más fallos** y, aun así, **más ganancia**.",
            uses=["seek"],
            done=self.state.found is not None,
            then=f"{found} deja {found.errors} fallos y gana {decimal(found.gain)}, más que el de "
            f"{FEW_ERRORS.errors} fallos. Así que **la ganancia no cuenta fallos**: mide cuánta "
            "mezcla quita el corte.",
        )
        pure, rest = (sum(side) for side in MORE_GAIN.sides)
        yield Choice(
            key="porque",
            words=f"El corte {MORE_GAIN} falla un poco más que {FEW_ERRORS} y, sin embargo, gana mucho más.",
            question="¿Por qué gana tanto?",
            options=[
                Option("grande", "Deja un lado puro y con muchos puntos"),
                Option(
                    "puro",
                    "Deja un lado puro, y su tamaño da igual",
                    f"Mira {SLIVER}: también deja un lado puro, y solo gana "
                    f"{decimal(SLIVER.gain)}.",
                ),
                Option(
                    "mitades",
                    "Reparte los puntos más a partes iguales",
                    f"Los reparte {pure} y {rest}. Mira {HALVES}: los parte justo por la mitad, "
                    f"y solo gana {decimal(HALVES.gain)}.",
                ),
            ],
            right="grande",
            hint="Recuerda los bloques: cuenta lo bajo que es un lado, y también lo ancho.",
            then=f"Deja resueltos {pure} puntos de golpe. Los fallos quedan todos al otro lado, "
            "donde otro corte podrá arreglarlos. Por eso los cortes se eligen por su ganancia.",
        )

    def _work_one_out(self) -> Number:
        cut = self.exercise()
        before, total, written = cut.before, sum(cut.sizes), cut.written
        terms = " + ".join(
            f"{size}/{total}\u00a0×\u00a0{written(gini)}"
            for size, gini in zip(cut.sizes, cut.ginis, strict=True)
        )
        plain_mean = sum(cut.ginis) / 2
        unweighted = (
            "Has hecho la media como si los lados fueran igual de anchos. Multiplica cada Gini por "
            "su fracción de los puntos, suma, y réstaselo al de antes."
        )
        return Number(
            key="calcula",
            words=f"Ahora tú, con {total} puntos. Antes de cortar, su Gini es {written(before)}. "
            "Calcula el de después: multiplica el Gini de cada lado por su fracción de los "
            "puntos, y suma. La ganancia es lo que baja.",
            question="¿Cuánto gana este corte?",
            answer=cut.gain,
            shown=written(cut.gain),
            tolerance=0.002,
            mistakes=[
                Mistake("sin-pesar", before - plain_mean, unweighted),
                Mistake("media", plain_mean, unweighted),
                Mistake(
                    "despues",
                    cut.after,
                    "Bien pesado: ese es el Gini de **después**. Falta ver cuánto ha bajado.",
                ),
                Mistake(
                    "solo-puro",
                    before,
                    "Ganaría todo eso si los dos lados fueran puros. Uno sigue mezclado.",
                ),
            ],
            otherwise="No es eso. Calcula primero el Gini de después, y réstalo al de antes.",
            hint=f"Después queda {terms}.",
            then=f"Después queda {terms} = {written(cut.after)}. La ganancia es antes menos "
            f"después: **{written(before)} − {written(cut.after)} = {written(cut.gain)}**.",
        )

    def program(self, moment: StepOnShow) -> Program:
        if moment.step == "calcula":
            return program.of_sides(self.exercise().sides, moment.done)
        cuts = {
            "apuesta": [SLIVER, BROAD],
            "pesa": [OneCut(0, self.state.at)],
            "busca": [OneCut(0, self.state.sought)],
            "porque": [_beside_the_best(moment), MORE_GAIN],
        }
        return of_cuts(cuts[moment.step], known=moment.step != "apuesta")

    def view(self, moment: StepOnShow) -> View:
        step = moment.step
        cut = OneCut(0, self.state.sought if step == "busca" else self.state.at)
        balance, result = Balance(cut.sides), "ganancia"
        if step == "apuesta":
            shown = [(SLIVER, f"**A**: {SLIVER}"), (BROAD, f"**B**: {BROAD}")]
        elif step == "pesa":
            shown, result = [(cut, "")], result if moment.done else "la mezcla baja"
        elif step == "calcula":
            shown, balance, result = [], self.exercise(), result * moment.done
        elif step == "busca":
            shown = [(cut, f"**{cut.errors} fallos**")]
        else:
            shown = [
                (each, f"{each}: {each.errors}\u00a0fallos, **gana\u00a0{decimal(each.gain)}**")
                for each in (_beside_the_best(moment), MORE_GAIN)
            ]
        planes = [
            (name, each.picture(ring_errors=step == "busca"), caption)
            for name, (each, caption) in zip(("plano", "otro"), shown, strict=False)
        ]
        lit = {"despues": "after", "solo-puro": "before", None: ""}.get(moment.mistake, "widths")
        context = {"planes": planes, "balance": balance, "result": result, "lit": lit, "cut": cut}
        pictures = {name: picture for name, picture, _ in planes}
        return View(context | {"ends": (LOWEST, HIGHEST)}, pictures)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        cuts = [OneCut(0, play.state.found) for play in plays if play.state.found]
        remark = f"Todos estos cortes fallan más que {FEW_ERRORS}, y todos ganan más."
        return class_cuts(cuts, remark)
