"""Gini impurity, as the chance that two points drawn from a bag differ."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import count, decimal
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Guess, Mistake, Move, Number, Step, nearest_bet
from corta_el_plano.lesson.scenes.bag import program
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from ensembles.impurity import impurity

FIRST_BAG, MANY = (3, 1), 100
BETS = ("10", "25", "40", "75")
# In each of these, the usual mistakes all lead to different numbers.
EXERCISES = ((4, 1), (1, 4), (3, 2), (2, 3), (5, 1), (1, 5), (4, 2), (2, 4))

Coral = Annotated[int, Meta(ge=0, le=4)]


class Draws(Struct, frozen=True, omit_defaults=True):
    drawn: Annotated[int, Meta(ge=0, le=MANY)] = 0
    batch: Count = 0
    coral: Coral = 1
    seen: frozenset[Coral] = frozenset()


def gini(bag: Sequence[int]) -> float:
    return float(impurity(np.array(bag), "gini"))


class BagScene(Scene[Draws]):
    name, title, minutes, explore = "bolsa", "¿Cuánta mezcla hay?", 5, "plano"
    idea = "El [Gini|gini] mide la mezcla: es la probabilidad de que dos puntos al azar sean distintos."
    note = (
        "Hazlo antes con fichas y una bolsa de verdad. A cada cual le sale una proporción "
        "distinta: junta las de la clase y verán cómo rodean el Gini. El error más común es dar "
        "la parte del color escaso."
    )
    has_own_draws = True
    state_type = Draws
    picture = """
        {% import "lesson/shared/bag.html" as bags %}
        {% call parts.panel() %}
          {% if lit is none %}{% call bags.piles(codes, pairs, state.batch) %}{{ description }}{% endcall %}
          {% else %}{% call bags.every_pair(codes, lit) %}{{ description }}{% endcall %}{% endif %}
        {% endcall %}
        {% if figures %}{{ parts.figures(figures) }}{% endif %}"""
    controls = """
        {% if "draw" in uses %}{{ ui.button("Sacar dos", "draw", class="lead") }}{% endif %}
        {% if "draw_many" in uses %}{{ ui.button("100 veces", "draw_many", class="lead") }}{% endif %}
        {% if "fill" in uses %}{{ ui.slider("Puntos coral en la bolsa", "fill", state.coral, 0, 4, action=true) }}{% endif %}"""

    def example(self) -> Draws:
        return Draws(drawn=MANY, batch=1, coral=2, seen=frozenset({0, 2}))

    def actions(self) -> Actions:
        return offer(self.draw, self.draw_many, self.fill)

    def draw(self) -> None:
        self.change(drawn=min(self.state.drawn + 1, MANY))

    def draw_many(self) -> None:
        self.change(drawn=MANY, batch=self.state.batch + 1)

    def fill(self, value: Coral) -> None:
        self.change(coral=value, seen=self.state.seen | {value})

    def pairs(self) -> list[list[int]]:
        return self._batch[: self.state.drawn] if self.state.drawn else []

    @cached_property
    def _batch(self) -> list[list[int]]:
        codes = np.repeat([0, 1], FIRST_BAG)
        drawn: list[list[int]] = (
            self.random(f"{self.state.batch}", own=True).choice(codes, (MANY, 2)).tolist()
        )
        return drawn

    def different(self) -> int:
        return sum(first != second for first, second in self.pairs())

    def exercise(self) -> tuple[int, int]:
        return EXERCISES[self.random("exercise").randint(len(EXERCISES))]

    def outcome(self) -> str:
        return nearest_bet(BETS, MANY * gini(FIRST_BAG))

    def steps(self) -> Iterator[Step]:
        state, exact = self.state, gini(FIRST_BAG)
        yield Move(
            key="una",
            words="Para comparar cortes necesitas medir cuánta mezcla queda en cada lado. Imagina "
            "los puntos de un lado en una bolsa. Saca uno sin mirar, **devuélvelo** y saca otro. "
            "¿Salen iguales o distintos?",
            uses=["draw"],
            done=state.drawn > 0,
            then=f"Llevas {count(state.drawn, 'pareja')}. Como lo devuelves, el mismo punto "
            "puede salir dos veces. Cuanta más mezcla haya, más a menudo saldrán colores "
            "distintos. Saca alguna más, si quieres.",
        )
        yield Guess(
            key="apuesta",
            words="La bolsa tiene tres puntos tinta y uno coral. Vas a repetirlo muchas veces, "
            "devolviendo siempre el primer punto antes de sacar el segundo.",
            question=f"De {MANY} parejas, ¿cuántas crees que saldrán de colores distintos?",
            options={each: f"Unas {each}" for each in BETS},
        )
        yield Move(
            key="cien",
            words=f"Has dicho que unas {self.guessed('apuesta')}. Saca {MANY} parejas de golpe y "
            "mira cuánto crece cada montón.",
            uses=["draw_many"],
            done=state.drawn == MANY,
            then=f"{self.different()} de {MANY}, o sea, {decimal(self.different() / MANY, 2)}. Si "
            f"repites, cambia, pero ronda **{decimal(exact)}**. Esa probabilidad de sacar "
            "dos distintos mide la mezcla, y se llama [impureza de Gini|gini].",
        )
        pure, half = bool(state.seen & {0, 4}), 2 in state.seen
        yield Move(
            key="extremos",
            words="No hace falta sortear: aquí están todas las parejas posibles, y en verde las "
            "de colores distintos. Cambia la bolsa hasta dar con la de **menor** Gini y con la de "
            "**mayor** Gini.",
            uses=["fill"],
            done=pure and half,
            nudge="Ya tienes la menor. Busca ahora la de mayor Gini."
            if pure
            else "Ya tienes la mayor. Busca ahora la de menor Gini." * half,
            then=f"Con un solo color, la bolsa es [pura|pura]: Gini {decimal(gini((4, 0)), 0)}. A "
            f"medias llega al máximo, {decimal(gini((2, 2)), 1)}. Hay otra medida, la "
            "[entropía|entropia], que ordena estas bolsas igual.",
        )
        yield self._work_one_out()

    def _work_one_out(self) -> Number:
        ink, coral = bag = self.exercise()
        total, mixed = ink + coral, 2 * ink * coral
        return Number(
            key="calcula",
            words=f"Otra bolsa: {ink} tinta y {coral} coral. Cada casilla es una pareja posible.",
            question="¿Cuál es su Gini? Puedes escribir una fracción.",
            answer=gini(bag),
            shown=decimal(gini(bag)),
            tolerance=0.0051,
            is_share=True,
            mistakes=[
                Mistake(
                    "escaso",
                    min(bag) / total,
                    "Esa es la parte del color escaso: lo que pasa al sacar **un** punto. El Gini cuenta parejas de colores distintos.",
                ),
                Mistake(
                    "iguales",
                    1 - gini(bag),
                    "Has contado las parejas **iguales**, las marcadas. El Gini cuenta las otras.",
                ),
                Mistake(
                    "un-orden",
                    mixed / 2 / total**2,
                    "Has contado las marcadas: tinta y luego coral. Faltan las de coral y luego tinta.",
                ),
                Mistake(
                    "sin-devolver",
                    mixed / (total * (total - 1)),
                    "El primer punto vuelve a la bolsa y puede salir otra vez: la diagonal marcada también cuenta en el total.",
                ),
            ],
            otherwise="No es eso. Cuenta las casillas con dos colores, y cuenta todas las casillas.",
            hint=f"Hay {total} × {total} casillas. ¿Qué parte de ellas tiene los dos colores?",
            then=f"{mixed} de {total**2} parejas son distintas. Un atajo: a 1 réstale la "
            "probabilidad de dos tinta y la de dos coral. "
            f"**1 − ({ink}/{total})² − ({coral}/{total})² = {decimal(gini(bag))}**.",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        state = self.state
        if moment.step == "extremos":
            return program.of_every_pair((4 - state.coral, state.coral))
        if moment.step == "calcula":
            return program.of_every_pair(self.exercise()) if moment.done else None
        return program.of_pairs(FIRST_BAG, self.seed(f"{state.batch}", own=True), state.drawn)

    def view(self, moment: StepOnShow) -> View:
        state, drawing = self.state, moment.step in ("una", "apuesta", "cien")
        chosen = (4 - state.coral, state.coral) if moment.step == "extremos" else self.exercise()
        bag = FIRST_BAG if drawing else chosen
        codes, pairs = np.repeat([0, 1], bag).tolist(), self.pairs()
        cells = list(product(range(len(codes)), repeat=2))
        mixed = {(a, b) for a, b in cells if codes[a] != codes[b]}
        by_mistake = {
            "iguales": set(cells) - mixed,
            "un-orden": {(a, b) for a, b in mixed if a < b},
            "sin-devolver": {(a, b) for a, b in cells if a == b},
            None: mixed if moment.done or moment.step == "extremos" else set(),
        }
        description = f"Una bolsa con {bag[0]} tinta y {bag[1]} coral"
        figures = []
        if drawing and pairs:
            description += f". Distintos: {self.different()} de {len(pairs)}"
        elif not drawing and (moment.done or moment.step == "extremos"):
            figures = [("distintas", f"{len(mixed)} de {len(cells)}"), ("Gini", decimal(gini(bag)))]
        lit = None if drawing else by_mistake.get(moment.mistake, mixed)
        shown = {"codes": codes, "pairs": pairs, "lit": lit, "figures": figures}
        return View(shown | {"description": description})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        shares = sorted(play.different() / MANY for play in plays if play.state.drawn == MANY)
        dots = markers(np.arange(1, len(shares) + 1), shares, palette.INK)
        across = (0, len(shares) + 1)
        level = Curve(across, [gini(FIRST_BAG)] * 2, "el Gini", dash="dashed")
        chart = Chart(across, (0, 0.6), [level], [dots], kind="whole x")
        remark = f"El Gini de la bolsa es {decimal(gini(FIRST_BAG))}."
        if shares:
            remark += f" Entre todos, la media es {decimal(float(np.mean(shares)))}."
        return ClassMoves(chart, ("estudiante", "parejas distintas"), remark)
