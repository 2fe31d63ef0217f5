"""The bootstrap sample, drawn point by point, and the share of points that it leaves out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from math import exp
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import decimal, integer, percent
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import (
    Choice,
    Guess,
    Mistake,
    Move,
    Number,
    Option,
    Step,
    nearest_bet,
)
from corta_el_plano.lesson.scenes.bootstrap import program
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.thumbnail import thumbnail
from ensembles import DecisionTreeClassifier
from ensembles.arrays import Ints

POINTS = 44
BETS = ("5", "15", "30")
FIRST_REPEAT = range(4, 9)  # the draw on which it comes: soon, since each draw is a press
BY_HAND = 15  # any more would settle the bet before it is made
SIZES = (2, 3, 4, 6, 10, 20, POINTS, 100, 1000)
TABLES = range(2000, 10_000, 500)  # the exercise's numbers of rows

Stop = Annotated[int, Meta(ge=0, lt=len(SIZES))]


class Sampling(Struct, frozen=True, omit_defaults=True):
    drawn: Annotated[int, Meta(ge=0, le=POINTS)] = 0
    batch: Count = 0
    stop: Stop = 0
    furthest: Stop = 0


def left_out(rows: int, draws: int) -> float:
    """The chance that one row is in none of the draws."""
    return (1 - 1 / rows) ** draws


def first_repeat(sample: Sequence[int]) -> int:
    """How many draws it takes to see a point again."""
    return next((place + 1 for place, row in enumerate(sample) if row in sample[:place]), POINTS)


@cache
def three_trees(with_replacement: bool) -> list[list[tuple[str, str]]]:
    points, random = shipped_points("plano"), np.random.RandomState(3)
    samples = [random.choice(POINTS, POINTS, with_replacement) for _ in range(3)]
    trees = [DecisionTreeClassifier().fit(points.X[rows], points.y[rows]) for rows in samples]
    return [thumbnail(each.tree_, points.bounds) for each in trees]


class BootstrapScene(Scene[Sampling]):
    name, title, minutes, explore = "bootstrap", "Fabricar muestras", 6, "bosque"
    idea = "Una [muestra bootstrap|bootstrap] se saca con reposición: repite unos puntos y deja fuera algo más de un tercio."
    note = (
        "Hazlo antes con un dado: en seis tiradas casi nunca salen las seis caras. Muchos creen que "
        "los repetidos son un fallo; pregunta qué muestra saldría sin ellos. La primera muestra de "
        "cada cual se elige para que el primer repetido llegue pronto."
    )
    has_own_draws = True
    state_type = Sampling
    picture = """
        {% import "lesson/shared/bootstrap.html" as draw %}
        {% call parts.panel() %}
          {% if shows == "sample" %}{{ draw.sample(places, codes, sample, repeats, state.batch) }}
          {% elif shows == "trees" %}{{ draw.trees(shelves) }}
          {% elif shows == "stairs" %}{{ draw.stairs(size, stairs, limit) }}
          {% else %}{{ draw.shares(size, groups, lit) }}{% endif %}
        {% endcall %}"""
    controls = """
        {% if "draw" in uses %}{{ ui.button("Sacar un punto", "draw", can_draw, "lead") }}{% endif %}
        {% if "fill" in uses %}{{ ui.button("Otra muestra" if moment.done else "Completar la muestra", "fill", class="lead") }}{% endif %}
        {% if "resize" in uses %}{{ ui.slider("Número de puntos (n)", "resize", state.stop, 0, last_stop, shown=size, action=true) }}{% endif %}"""

    def example(self) -> Sampling:
        return Sampling(drawn=POINTS, stop=len(SIZES) - 1, furthest=len(SIZES) - 1)

    def actions(self) -> Actions:
        return offer(self.draw, self.fill, self.resize)

    def draw(self) -> None:
        self.change(drawn=self.state.drawn + (self.state.drawn < BY_HAND))

    def fill(self) -> None:
        self.change(drawn=POINTS, batch=self.state.batch + (self.state.drawn == POINTS))

    def resize(self, value: Stop) -> None:
        self.change(stop=value, furthest=max(value, self.state.furthest))

    def sample(self) -> list[int]:
        """All its draws, made yet or not."""
        random = self.random(f"{self.state.batch}", own=True)
        while True:
            sample: list[int] = random.randint(POINTS, size=POINTS).tolist()
            if self.state.batch or first_repeat(sample) in FIRST_REPEAT:
                return sample

    def repeats(self) -> Ints:
        return np.bincount(np.array(self.sample()[: self.state.drawn], np.intp), minlength=POINTS)

    @cached_property
    def rows(self) -> int:
        return TABLES[self.random("exercise").randint(len(TABLES))]

    def outcome(self) -> str:
        return nearest_bet(BETS, POINTS * left_out(POINTS, POINTS))

    def steps(self) -> Iterator[Step]:
        state, repeats = self.state, self.repeats()
        yield Move(
            key="uno",
            words="Si cada árbol falla en un sitio distinto, ¡que voten! Cada uno necesita su "
            f"muestra, y solo tienes {POINTS} puntos. El truco: saca uno al azar, **cópialo** y "
            "**devuélvelo**. Sigue hasta que pase algo curioso.",
            uses=["draw"],
            done=bool(repeats.max() > 1),
            then="¡Un punto repetido! Como lo devolviste, podía salir otra vez. Eso es sacar "
            "[con reposición|reposicion]. En tu muestra contará tantas veces como salga.",
        )
        yield Guess(
            key="apuesta",
            words=f"Vas a seguir así hasta llenar los {POINTS} sitios de tu muestra: tantos como "
            "puntos hay.",
            question=f"De los {POINTS} puntos, ¿cuántos crees que no saldrán ni una vez?",
            options={"0": "Ninguno"} | {each: f"Unos {each}" for each in BETS},
        )
        bet = self.guessed("apuesta")
        yield Move(
            key="todos",
            words=f"Has dicho que {'ninguno' if bet == '0' else f'unos {bet}'}. Completa la muestra "
            "y mira qué puntos se quedan huecos: son los que no han salido.",
            uses=["fill"],
            done=state.drawn == POINTS,
            then=f"**{np.sum(repeats == 0)} se han quedado fuera**, y los repetidos ocupan su sitio. "
            "Es una [muestra bootstrap|bootstrap]. Saca otras: cambian los puntos, pero fuera "
            f"suelen quedar unos {decimal(POINTS * left_out(POINTS, POINTS), 0)}.",
        )
        yield Choice(
            key="repetidos",
            words=f"Repetir puntos parece un fallo. Imagina que sacas los {POINTS} **sin "
            "devolverlos**, varias veces, y haces un árbol con cada muestra.",
            question="Sin devolver, ¿cómo salen los árboles?",
            options=[
                Option("iguales", "Idénticos: no falta ningún punto"),
                Option("orden", "Variados: cambia el orden de salida", "Estos tres recibieron los puntos en distinto orden. Un corte solo cuenta cuántos caen a cada lado: el orden le da igual."),
                Option("mejores", "Mejores para votar: nada se repite", "Aquí tienes tres, sin ningún repetido. ¿Ves alguna diferencia? Su voto diría lo mismo que uno solo."),
            ],
            right="iguales",
            hint=f"Si sacas {POINTS} de {POINTS} sin devolver, ¿cuáles quedan fuera?",
            then="Sin devolver, salen siempre todos y el árbol es siempre el mismo. Repetir unos y "
            "dejar fuera otros es justo lo que **hace distintos a los árboles**.",
        )  # fmt: skip
        yield Move(
            key="formula",
            words="¿Por qué quedan tantos fuera? Con **n** puntos, uno se libra de cada sorteo con "
            "probabilidad 1\u00a0−\u00a01/n. Y tiene que librarse n veces seguidas: cada barra multiplica "
            "otra vez. Sube n hasta el final.",
            uses=["resize"],
            done=state.furthest == len(SIZES) - 1,
            then=f"Con {POINTS} puntos da {decimal(left_out(POINTS, POINTS))}; con {SIZES[-1]}, "
            f"{decimal(left_out(SIZES[-1], SIZES[-1]))}. Librarse es más fácil, pero hay más "
            f"sorteos. Se acerca al número 1/e: por muchos datos que tengas, queda fuera **un {percent(exp(-1))}**.",
        )
        yield self._work_one_out()

    def _work_one_out(self) -> Number:
        rows, out = self.rows, left_out(self.rows, self.rows)
        inside = round(rows * (1 - out))
        return Number(
            key="calcula",
            words=f"Ahora tienes {integer(rows)} puntos. Sacas una muestra bootstrap y haces un árbol con ella.",
            question=f"De los {integer(rows)} puntos, ¿cuántos diferentes verá el árbol, más o menos?",
            answer=inside,
            shown=integer(inside),
            tolerance=0.04 * rows,  # «dos tercios» passes
            mistakes=[
                Mistake("todos", rows, "Esos son los sitios de la muestra. Pero los puntos marcados salen varias veces, y les quitan el sitio a otros."),
                Mistake("fuera", rows * out, "Esos son los marcados: los que **no** salen. El árbol ve los demás."),
                Mistake("mitad", rows / 2, "Fuera no queda la mitad, sino menos: la parte marcada."),
            ],
            otherwise="No es eso. Escribe un número de puntos: los que salen una vez o más.",
            hint=f"Queda fuera un {percent(out)} de {integer(rows)}. ¿Cuántos son los demás?",
            then=f"Queda fuera un {percent(out)}, así que ve el otro **{percent(1 - out)}**: unos "
            f"{integer(inside)}. Y cada árbol ve una parte distinta.",
        )  # fmt: skip

    def program(self, moment: StepOnShow) -> Program | None:
        state = self.state
        if moment.step == "formula":
            return program.of_left_out(SIZES[state.stop])
        if moment.step == "calcula":
            return program.of_left_out(self.rows, counted=True) if moment.done else None
        if moment.step == "repetidos":
            return None
        return program.of_sample(self.seed(f"{state.batch}", own=True), self.sample(), state.drawn)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "formula":
            return View(self._stairs(moment))
        if moment.step == "calcula":
            return View(self._shares(moment))
        if moment.step == "repetidos" and (moment.done or moment.mistake):
            shelves = [("Sin devolver los puntos", three_trees(False))]
            shelves += [("Con reposición", three_trees(True))] * moment.done
            return View({"shows": "trees", "shelves": shelves})
        points = shipped_points("plano")
        shown = {
            "places": ((points.X - points.bounds[:, 0]) / np.diff(points.bounds).T).tolist(),
            "codes": points.y.tolist(),
            "sample": self.sample()[: self.state.drawn],
            "repeats": self.repeats().tolist(),
            "can_draw": self.state.drawn < BY_HAND,
        }
        return View(shown | {"shows": "sample"})

    def _stairs(self, moment: StepOnShow) -> dict[str, object]:
        size = SIZES[self.state.stop]
        bars = min(size, 100)  # more would be thinner than a pixel
        stairs = [left_out(size, size * (bar + 1) // bars) for bar in range(bars)]
        shown = {"size": size, "stairs": stairs, "last_stop": len(SIZES) - 1}
        return shown | {"shows": "stairs", "limit": exp(-1) if moment.done else None}

    def _shares(self, moment: StepOnShow) -> dict[str, object]:
        never, once = left_out(self.rows, self.rows), left_out(self.rows, self.rows - 1)
        hundredths = [round(100 * share) for share in (never, once, 1 - never - once)]
        groups = list(
            zip(("no salen", "salen una vez", "salen más veces"), hundredths, strict=True)
        )
        lit = (1, 2) if moment.done else (2,) if moment.mistake == "todos" else (0,)
        known = moment.done or moment.mistake
        shown = {"size": self.rows, "groups": groups if known else [], "lit": lit}
        return shown | {"shows": "shares"}

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        outs = [int(np.sum(play.repeats() == 0)) for play in plays if play.state.drawn == POINTS]
        piles = Counter(outs)
        x = [out for out, many in piles.items() for _ in range(many)]
        y = [place + 1 for many in piles.values() for place in range(many)]
        dots = markers(x, y, palette.INK)
        chart = Chart((0, POINTS), (0, max([5, *y]) + 1), dots=[dots], kind="whole x")
        remark = f"Lo esperado es que queden fuera {decimal(POINTS * left_out(POINTS, POINTS), 1)}."
        remark += f" En clase, la media es {decimal(float(np.mean(outs)), 1)}." if outs else ""
        return ClassMoves(chart, ("puntos que quedan fuera", "estudiantes"), remark)
