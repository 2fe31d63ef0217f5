"""Bias and variance: the mistakes that every sample repeats, and those that change with it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from msgspec import Struct

from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import accuracy, count, percent
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Option, Step
from corta_el_plano.lesson.scenes.variance import program
from corta_el_plano.lesson.shared.samples import DRAWN, ON_MOONS, ONE_CUT, TREES, WHOLE, Resampled
from corta_el_plano.lesson.shared.sketch import Sketch, tested
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.picture import Picture

ENOUGH, ASKED = 3, 12  # samples to draw by hand; trees in each row of the exercise
_TRAIL = 4  # earlier frontiers left on show


class Redraws(Struct, frozen=True, omit_defaults=True):
    drawn: Count = 0
    tested: Count = 0
    many: bool = False


class Row(NamedTuple):
    """A new point, and the kind of tree that answers about it."""

    name: str
    kind: str  # "sesgo", "varianza" or "bien"
    model: str
    point: int
    code: int
    answers: list[int]


class VarianceScene(Scene[Redraws]):
    name, title, minutes, explore = "varianza", "Otra muestra, ¿otro árbol?", 5, "sobreajuste"
    idea = "El [sesgo|sesgo] es el error que se repite con cualquier muestra; la [varianza|varianza], lo que cambia de una muestra a otra."
    note = (
        "Sirve la diana: un tirador agrupa sus tiros lejos del centro y otro los desparrama "
        "alrededor. Deja una pregunta en el aire: ¿a cuál le ayudaría promediar sus tiros? Las "
        "muestras son bootstrap, que se explica en la escena siguiente."
    )
    state_type = Redraws
    picture = """
        {% import "lesson/shared/sketch.html" as sketch %}
        {{ sketch.several(sketches) }}
        {% if rows %}{% call parts.panel(class="fit") %}
          <table class="answer-rows">
            <thead><tr><th>Punto</th><th>Es</th><th>Sus {{ rows[0].answers|length }} árboles dicen</th></tr></thead>
            {% for row in rows %}<tr{% if row.kind == lit %} class="lit"{% endif %}><th>{{ row.name }}</th>
              <td>{{ plots.symbol(row.code) }}<span class="unseen">{{ ("tinta", "coral")[row.code] }}</span></td>
              <td>{% for code in row.answers %}{{ plots.symbol(code) }}{% endfor %}<span class="unseen">{{ row.answers.count(0) }} tinta y {{ row.answers.count(1) }} coral</span></td></tr>
            {% endfor %}
          </table>
        {% endcall %}{% endif %}"""
    controls = """
        {% if "redraw" in uses %}{{ ui.button("Otra muestra", "redraw", class="lead") }}{% endif %}
        {% if "retest" in uses %}{{ ui.button("Otra muestra", "retest", class="lead") }}{% endif %}
        {% if "draw_many" in uses %}{{ ui.button("100 muestras", "draw_many", not state.many, class="lead") }}{% endif %}"""

    def long_work(self) -> Sequence[Computation[Any]]:
        return list(ON_MOONS.values())

    def example(self) -> Redraws:
        return Redraws(ENOUGH, ENOUGH, many=True)

    def actions(self) -> Actions:
        return offer(self.redraw, self.retest, self.draw_many)

    def redraw(self) -> None:
        self.change(drawn=self.state.drawn + 1)

    def retest(self) -> None:
        self.change(tested=self.state.tested + 1)

    def draw_many(self) -> None:
        self.change(many=True)

    def model(self, name: str) -> Resampled:
        return self.result(ON_MOONS[name])

    def rows(self) -> list[Row]:
        random, classes = self.random("rows"), shipped_points("lunas").y_new
        simple, whole = (self.model(name).wrong[:ASKED].sum(axis=0) for name in (ONE_CUT, WHOLE))
        cases = [
            # Whole trees get it right, so it is not just a stray point.
            ("sesgo", ONE_CUT, (simple == ASKED) & (whole <= 2)),
            ("varianza", WHOLE, abs(whole - ASKED / 2) <= 1),
            ("bien", WHOLE, whole == 0),
        ]
        rows = []
        for name, place in zip("ABC", random.permutation(3), strict=True):
            kind, model, fitting = cases[place]
            point = int(random.choice(np.flatnonzero(fitting)))
            answers = self.model(model).answers[:ASKED, point].tolist()
            rows.append(Row(name, kind, model, point, int(classes[point]), answers))
        return rows

    def asked(self) -> str:
        return "sesgo" if self.random("asked").randint(2) else "varianza"

    def outcome(self) -> str:
        simple, whole = (self.model(name).disagreement for name in ON_MOONS)
        return "completo" if whole > simple else "corte"

    def steps(self) -> Iterator[Step]:
        state, simple, whole = self.state, self.model(ONE_CUT), self.model(WHOLE)
        yield Guess(
            key="apuesta",
            words="Tus puntos son una **muestra**: podrían haberte tocado otros. Vamos a sortear "
            "otra parecida y a entrenar de nuevo dos árboles: uno de un solo corte y otro "
            "**completo**, que corta hasta no fallar ningún punto.",
            question="¿Cuál cambiará más?",
            options={"corte": "Un corte", "completo": "Completo", "ninguno": "Ninguno"},
        )
        yield Move(
            key="sortea",
            words="La línea verde es la **frontera**: donde el árbol pasa de decir tinta a decir "
            f"coral. Sortea {ENOUGH} muestras y mira cuánto se mueve. Las fronteras anteriores se "
            "quedan, más claras.",
            uses=["redraw"],
            done=state.drawn >= ENOUGH,
            nudge=_more(state.drawn, "Compara cada frontera con las anteriores, más claras."),
            then="El corte único suele moverse muy poco. El árbol completo cambia de forma con "
            "cada muestra, aunque las lunas son las mismas. Depender tanto de los puntos que te "
            "tocan es tener mucha [varianza|varianza].",
        )
        yield Move(
            key="fallos",
            words="Entonces, ¿es mejor el árbol que no cambia? Ahora ves los puntos nuevos, con un "
            f"aro en cada fallo. Sortea {ENOUGH} muestras más: ¿los aros se quedan o cambian de sitio?",
            uses=["retest"],
            done=state.tested >= ENOUGH,
            nudge=_more(state.tested, "¿Los aros se quedan o cambian de sitio?"),
            then="El corte único falla una y otra vez en las puntas de las lunas: una recta no "
            "puede curvarse, le des la muestra que le des. Ese error que se repite es el "
            "[sesgo|sesgo].",
        )
        yield Move(
            key="cien",
            words=f"Unas pocas muestras pueden engañar. Sortea {TREES} de golpe: cuantos más "
            "árboles fallen un punto, más oscuro será su aro.",
            uses=["draw_many"],
            done=state.many,
            then=f"Los de un corte aciertan el {accuracy(simple.accuracy)} y fallan juntos: aros "
            f"negros, **sesgo**. Los completos aciertan el {accuracy(whole.accuracy)} y se reparten "
            "los fallos: aros pálidos, **varianza**. Recuérdalo: le sacaremos partido.",
        )
        reasons = {
            "sesgo": f"Ahí los {ASKED} árboles responden lo mismo, y mal, aunque cada uno tuvo su muestra: eso es sesgo.",
            "varianza": "Ahí unos aciertan y otros no, según su muestra: eso es varianza.",
            "bien": "Ahí todos responden lo mismo, y aciertan: no hay error que explicar.",
        }
        yield Choice(
            key="cual",
            words=f"En cada fila preguntamos por un punto nuevo a {ASKED} árboles de un mismo "
            "tipo, entrenados con muestras distintas.",
            question=f"¿En qué punto ves {self.asked()}?",
            options=[Option(row.kind, f"En {row.name}", reasons[row.kind]) for row in self.rows()],
            right=self.asked(),
            hint="Mira si las respuestas coinciden entre sí, y luego si coinciden con lo que el punto es.",
            then=reasons[self.asked()],
        )

    def _sketch(self, name: str, step: str) -> Sketch:
        state, points, model = self.state, shipped_points("lunas"), self.model(name)
        sketch = Sketch(points, name)
        if step == "cien" and state.many:
            for frontier in model.frontiers:
                sketch.add_frontier(frontier, 0.13)
            sketch.add_points(new=True)
            sketch.add_errors(points.X_new, model.wrong.mean(axis=0))
            sketch.figures = [
                ("dos árboles discrepan en el", percent(model.disagreement)),
                ("acierto medio", accuracy(model.accuracy)),
            ]
        elif step in ("fallos", "cien"):
            now, before = state.tested % DRAWN, (state.tested - 1) % DRAWN
            sketch = tested(points, model.trees[now], name, new=True)
            sketch.figures = [("fallos", str(model.wrong[now].sum()))]
            if state.tested:
                repeated = np.sum(model.wrong[now] & model.wrong[before])
                sketch.figures = [*sketch.figures, ("repetidos del anterior", str(repeated))]
        else:
            drawn = state.drawn if step == "sortea" else 0
            now, before = drawn % DRAWN, (drawn - 1) % DRAWN
            sketch.add_regions(model.trees[now])
            for each in range(max(0, drawn - _TRAIL), drawn + 1):
                sketch.add_frontier(model.frontiers[each % DRAWN], 1 if each == drawn else 0.25)
            sketch.add_points(model.in_sample[now])
            sketch.figures = [("muestra", str(now + 1))]
            if drawn:
                changed = float(np.mean(model.answers[now] != model.answers[before]))
                sketch.figures = [*sketch.figures, ("respuestas que cambian", percent(changed))]
        return sketch

    def program(self, moment: StepOnShow) -> Program | None:
        state, step = self.state, moment.step
        if step == "cual":
            return None
        if step == "cien" and state.many:
            return program.of_disagreement()
        turn = {"apuesta": 0, "sortea": state.drawn}.get(step, state.tested)
        now, before = turn % DRAWN, (turn - 1) % DRAWN if turn else None
        if step in ("fallos", "cien"):
            return program.of_errors(now, before)
        return program.of_changes(now, before)

    def view(self, moment: StepOnShow) -> View:
        if moment.step != "cual":
            return View(
                {"sketches": [self._sketch(name, moment.step) for name in ON_MOONS], "rows": []}
            )
        points, rows = shipped_points("lunas"), self.rows()
        lit = self.asked() if moment.done else moment.mistake
        sketch = Sketch(points, "Los puntos de la tabla")
        sketch.add_points(new=True)
        pinned = [row for row in rows if lit in (None, row.kind)]
        for point, code in {row.point: row.code for row in pinned}.items():  # rows may share one
            names = ", ".join(row.name for row in pinned if row.point == point)
            sketch.add_pin(points.X_new[point], code, names)
        for row in rows:
            if lit == row.kind:
                sketch.title = f"{row.model}: sus {ASKED} fronteras"
                for frontier in self.model(row.model).frontiers[:ASKED]:
                    sketch.add_frontier(frontier, 0.3)
        return View({"sketches": [sketch], "rows": rows, "lit": lit})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """The frontiers of every sample that someone has drawn."""
        seen = max(DRAWN if play.state.many else play.state.drawn + 1 for play in plays)
        picture = Picture(shipped_points("lunas"), "Las fronteras de las muestras sorteadas")
        picture.add_points(faint=True)
        simple, whole = (plays[0].model(name) for name in ON_MOONS)
        for model, colour in ((whole, palette.ACTION), (simple, palette.INK)):
            picture.lines.append(segments(np.vstack(model.frontiers[:seen]), colour + "50", 2.5))
        remark = (
            f"Dos árboles de un corte (en negro) discrepan en el {percent(simple.disagreement)} de "
            f"los puntos nuevos; dos completos (en verde), en el {percent(whole.disagreement)}."
        )
        return ClassMoves(picture, picture.points.axes, remark)


def _more(drawn: int, reminder: str) -> str:
    return (
        f"{reminder} Sortea {count(ENOUGH - drawn, 'muestra')} más." if 0 < drawn < ENOUGH else ""
    )
