"""A real tree, read for a made-up passenger: a leaf's probability, and why units do not matter."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import count, integer, percent
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Mistake, Move, Number, Option, Step
from corta_el_plano.lesson.scenes.passenger import program
from corta_el_plano.lesson.scenes.passenger.model import (
    FARE,
    REWRITES,
    counts_at,
    diagram,
    grown,
    moved_by,
)
from corta_el_plano.lesson.shared.tables import titanic
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

OLDEST, DEAREST = 70, 100
TOLERANCE = 0.0051
UNITS = ("libras", "chelines", "peniques")
# Sex, ticket, age and fare. Between them they reach every leaf.
EXERCISES = (
    (0, 2, 8, 30), (0, 3, 6, 15), (0, 3, 24, 8), (0, 2, 41, 13), (0, 1, 35, 52), (0, 2, 19, 37),
    (1, 1, 58, 80), (1, 2, 11, 21), (1, 3, 9, 28), (1, 3, 31, 8),
)  # fmt: skip

Unit = Literal["libras", "chelines", "peniques"]


class Invented(Struct, frozen=True, omit_defaults=True):
    woman: bool = False
    ticket: Annotated[int, Meta(ge=1, le=3)] = 2
    age: Annotated[int, Meta(ge=1, le=OLDEST)] = 30
    fare: Annotated[int, Meta(ge=5, le=DEAREST)] = 15
    found: frozenset[Literal["él", "ella"]] = frozenset()  # a male who survives, a female who dies
    unit: Unit = "libras"
    rescaled: bool = False


class PassengerScene(Scene[Invented]):
    name, title, minutes, explore = "pasajero", "Una persona a bordo", 5, "tablas"
    idea = "Una hoja da una [probabilidad|probabilidad-de-hoja], no una certeza. Y a un árbol solo le importa el orden de los valores, no su unidad."
    note = (
        "Recuerda que las filas fueron personas. Detente en la hoja de las mujeres de tercera: "
        "predice «murió», pero está casi a medias. Quien conozca otros modelos esperará que haya "
        "que poner las columnas en la misma escala: a un árbol no le hace falta."
    )
    state_type = Invented
    picture = """
        {% call parts.panel() %}{{ tree(diagram, "El árbol del Titanic", lit=lit, traveller=traveller, dashed=dashed) }}{% endcall %}
        {{ parts.figures(figures) if figures }}
        <p class="pane fit legend"><span><b>●</b> murieron</span> <span><b>■</b> sobrevivieron</span></p>"""
    controls = """
        {% from "lesson/shared/deciding.html" import pick %}
        {% if "sex" in uses %}
          {{ pick("Sexo", "sex", [(false, "Hombre"), (true, "Mujer")], state.woman) }}
          {{ pick("Billete", "ticket", [(1, "1.ª"), (2, "2.ª"), (3, "3.ª")], state.ticket) }}
          {{ ui.slider("Edad", "age", state.age, 1, oldest, shown=state.age|counted("año"), action=true) }}
          {{ ui.slider("Tarifa", "fare", state.fare, 5, dearest, shown=state.fare|counted("libra"), action=true) }}
        {% endif %}
        {% if "rescale" in uses %}{{ pick("Unidad de la tarifa", "rescale", units, state.unit) }}{% endif %}"""

    def example(self) -> Invented:
        return Invented(True, 3, 8, 15, frozenset({"él", "ella"}), "peniques", rescaled=True)

    def actions(self) -> Actions:
        return offer(self.sex, self.ticket, self.age, self.fare, self.rescale)

    def sex(self, value: bool) -> None:
        self._invent(woman=value)

    def ticket(self, value: int) -> None:
        self._invent(ticket=value)

    def age(self, value: int) -> None:
        self._invent(age=value)

    def fare(self, value: int) -> None:
        self._invent(fare=value)

    def rescale(self, value: Unit) -> None:
        self.change(unit=value, rescaled=self.state.rescaled or value != "libras")

    def _invent(self, **traits: int) -> None:
        self.change(**traits)
        if self.survives() != self.state.woman:
            self.change(found=self.state.found | {"ella" if self.state.woman else "él"})

    def leaf(self) -> int:
        state = self.state
        return grown()[0].path([state.woman, state.ticket, state.age, state.fare])[-1]

    def survives(self) -> bool:
        return bool(grown()[0].majority[self.leaf()])

    def exercise(self) -> tuple[int, int, int, int]:
        return EXERCISES[self.random("exercise").randint(len(EXERCISES))]

    def exercise_leaf(self) -> int:
        return grown()[0].path(self.exercise())[-1]

    def rewrites(self) -> list[str]:
        """One that loses the order, then two that keep it."""
        random = self.random("rewrites")
        kinds = (("decenas", "redondeo"), ("meses", "suma"), ("cuadrado", "raiz"))
        return [pair[random.randint(2)] for pair in kinds]

    def outcome(self) -> str:
        return "igual"  # only the order of a column's values counts

    def steps(self) -> Iterator[Step]:
        found = self.state.found
        yield Move(
            key="inventa",
            words=f"Este [árbol|arbol-de-decision] aprendió de {len(titanic().y)} personas reales del "
            "Titanic, con billete de 1.ª, 2.ª o 3.ª. Mira a qué [hoja|hoja] llega quien tú "
            "inventes. Busca un **hombre** al "
            "que prediga «sobrevivió» y una **mujer** a la que prediga «murió».",
            uses=["sex", "ticket", "age", "fare"],
            done=len(found) == 2,
            nudge="Ya tienes al hombre: un niño. Busca ahora una mujer a la que prediga «murió»."
            if "él" in found
            else "Ya tienes a la mujer. Busca ahora un hombre al que prediga «sobrevivió»: prueba con otras edades."
            * bool(found),
            then="Cada hoja predice lo que le pasó a su mayoría, pero ninguna es pura. La parte de "
            "su gente que sobrevivió es la [probabilidad de la hoja|probabilidad-de-hoja]: dice "
            "cuánto fiarse de la predicción.",
        )
        yield self._read_a_leaf()
        yield Guess(
            key="apuesta",
            words="La tarifa está en libras, y una libra eran 240 peniques. En peniques, sus números "
            "serían enormes al lado de los de la edad.",
            question="Si entrenas en peniques, ¿cuánto contará la tarifa en el árbol?",
            options={"mas": "Más", "igual": "Igual", "menos": "Menos"},
        )
        yield Move(
            key="unidad",
            words="Compruébalo. Cambia la unidad de la tarifa: el árbol se entrena otra vez, desde "
            "cero. Mira su pregunta sobre la tarifa, y mira la gente de cada hoja.",
            uses=["rescale"],
            done=self.state.rescaled,
            then="El [umbral|umbral] cambia de unidad, y nadie cambia de hoja. Un corte solo mira "
            "quién queda por debajo y quién por encima. Por eso a un árbol **no hace falta** darle "
            "las columnas en la misma escala.",
        )
        right, *wrong = self.rewrites()
        yield Choice(
            key="cambio",
            words="Vas a retocar una columna y a entrenar el árbol otra vez.",
            question="¿Con qué retoque cambiará alguien de hoja?",
            options=[
                Option(right, REWRITES[right].label),
                *(
                    Option(
                        key,
                        REWRITES[key].label,
                        f"{REWRITES[key].kept}. El umbral se adapta y las hojas quedan igual.",
                    )
                    for key in wrong
                ),
            ],
            right=right,
            hint="¿Cuál deja empatadas a personas que antes no lo estaban?",
            then="Ese retoque da el mismo valor a personas distintas, y ya ningún corte puede separarlas. "
            "Mientras se conserve el **orden**, las hojas no cambian.",
        )

    def _read_a_leaf(self) -> Number:
        woman, ticket, age, fare = self.exercise()
        died, survived = counts = counts_at(self.exercise_leaf())
        total, (few, many) = died + survived, sorted(counts)
        who = ("Un hombre", "Una mujer")[woman] if age > 17 else ("Un niño", "Una niña")[woman]
        ratio = Mistake(
            "cociente",
            few / many,
            f"Has dividido {few} entre {many}. Divide entre **toda** la gente de su hoja.",
        )
        return Number(
            key="probabilidad",
            words=f"{who} de {age} años viaja en {ticket}.ª y ha pagado {fare} libras. Baja tú por el árbol.",
            question="¿Qué probabilidad de sobrevivir le da su hoja? Puedes escribir una fracción.",
            answer=survived / total,
            shown=percent(survived / total),
            tolerance=TOLERANCE,
            is_share=True,
            mistakes=[
                Mistake(
                    "morir",
                    died / total,
                    f"Esa es la de morir: los {died} ● de su hoja. Cuenta los ■.",
                ),
                Mistake(
                    "certeza",
                    float(survived > died),
                    "Eso sería una certeza, pero en su hoja hay gente de las dos clases.",
                ),
                # In a nearly pure leaf, this one cannot be told from the first.
                *[ratio] * (abs(ratio.value - died / total) > TOLERANCE),
            ],
            otherwise="No es eso. Este es su camino: mira cuánta gente hay en su hoja y cuánta sobrevivió.",
            hint="Divide los ■ de la hoja entre la suma de ● y ■.",
            then=f"De las {total} personas de su hoja sobrevivieron {survived}: **{percent(survived / total)}**. "
            "El árbol da esa misma cifra a cualquiera que caiga ahí.",
        )

    def program(self, moment: StepOnShow) -> Program:
        state, person = self.state, None
        if moment.step == "inventa":
            person = int(state.woman), state.ticket, state.age, state.fare
        elif moment.step == "probabilidad" and moment.done:
            person = self.exercise()
        return program.of_passenger(self._rewrite(moment), person)

    def _rewrite(self, moment: StepOnShow) -> str | None:
        """Of the tree on show, in the steps that rewrite a column."""
        if moment.step == "cambio":
            key = self.rewrites()[0] if moment.done else moment.mistake
            return key if key in REWRITES else None
        return self.state.unit if moment.step == "unidad" else None

    def view(self, moment: StepOnShow) -> View:
        rewrite, leaf, figures = self._rewrite(moment) or "libras", None, []
        if moment.step == "inventa":
            leaf = self.leaf()
        elif moment.step == "probabilidad" and (moment.done or moment.mistake):
            leaf = self.exercise_leaf()
        if leaf is not None and not moment.mistake:
            died, survived = counts_at(leaf)
            figures = [
                (
                    f"sobrevivió: {survived} de {died + survived}",
                    percent(survived / (died + survived)),
                )
            ]
        elif moment.step == "unidad" or rewrite != "libras":
            moved = moved_by(rewrite)
            figures = [
                (
                    f"{'persona cambia' if moved == 1 else 'personas cambian'} de hoja",
                    "?" if rewrite == "libras" else integer(moved),
                )
            ]
        # The question that the words talk about stands out.
        column = REWRITES[rewrite].column if moment.step == "cambio" else FARE
        marked = moment.step in ("apuesta", "unidad") or rewrite != "libras"
        asked = np.flatnonzero(grown(rewrite)[0].feature == column).tolist() if marked else []
        shown = {"diagram": diagram(rewrite), "lit": leaf, "traveller": leaf, "dashed": asked}
        units = [(unit, REWRITES[unit].label) for unit in UNITS]
        return View(
            shown | {"figures": figures, "units": units, "oldest": OLDEST, "dearest": DEAREST}
        )

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        active = [play for play in plays if play.state != Invented()]
        dots = []
        for code, style in enumerate(palette.CLASSES[:2]):
            people = [play.state for play in active if play.survives() == code]
            ages, fares = [each.age for each in people], [each.fare for each in people]
            dots.append(markers(ages, fares, style.colour, size=18 - 8 * code, hollow=not code))
        saved = sum(play.survives() for play in active)
        remark = (
            f"De {count(len(active), 'persona inventada', 'personas inventadas')}, el árbol predice "
            f"«sobrevivió» para {saved} (puntos coral; el resto, aros)."
        )
        chart = Chart((0, OLDEST + 2), (0, DEAREST + 5), dots=dots)
        return ClassMoves(chart, ("edad", "tarifa"), remark if active else "")
