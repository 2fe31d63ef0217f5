"""Cross-validation: a tie on the Titanic, a clear win on the glass, and a test opened once."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve
from corta_el_plano.code.program import Program
from corta_el_plano.language.numbers import accuracy, count, decimal, listing, percent
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Option, Step
from corta_el_plano.lesson.scenes.folds import contest, program
from corta_el_plano.lesson.scenes.folds.contest import (
    BOOSTING,
    FOREST,
    MODELS,
    NAMES,
    TREE,
    Contest,
)
from corta_el_plano.lesson.shared.tables import FOLDS, glass, titanic
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

TITANIC, GLASS = Computation(contest.on_the_titanic), Computation(contest.on_the_glass)
LEADS = Computation(contest.other_leads)


class Turns(Struct, frozen=True, omit_defaults=True):
    turns: Annotated[int, Meta(ge=0, le=FOLDS)] = 0
    glass: bool = False
    model: Annotated[int, Meta(ge=0, le=2)] | None = None
    opened: bool = False


def points(share: float) -> str:
    return decimal(100 * share, 0)


def wins(scores: Contest, model: int, rival: int) -> list[int]:
    """The folds in which it does strictly better."""
    return [fold for fold in range(FOLDS) if scores.folds[model, fold] > scores.folds[rival, fold]]


class FoldsScene(Scene[Turns]):
    name, title, minutes, explore = "pliegues", "¿Qué modelo gana?", 6, "tablas"
    idea = "Ningún modelo gana siempre: elige con [validación cruzada|validacion-cruzada] y abre la [prueba|prueba] una sola vez, al final."
    note = (
        "Casi todos apuestan por un ensamble, y en el Titanic empatan; en el vidrio gana el bosque. "
        "Los modelos son pequeños: un árbol de profundidad 4, un bosque de 50 y 20 rondas de "
        "boosting. El reparto del vidrio está elegido por típico. Compara la prueba con un examen "
        "cuyas preguntas nadie debe ver antes."
    )
    state_type = Turns
    picture = """
        {% from "lesson/shared/deciding.html" import folds %}
        {% call parts.panel() %}{{ folds(chart) }}{% endcall %}
        <p class="pane fit credit">{{ chart.table.credit }}</p>"""
    controls = """
        {% from "lesson/shared/deciding.html" import pick %}
        {% if "turn" in uses %}{{ ui.button("Apartar un pliegue", "turn", state.turns < chart.scores[0]|length, "lead") }}{% endif %}
        {% if "try_glass" in uses %}{{ ui.button("Probar los cinco pliegues", "try_glass", not state.glass, "lead") }}{% endif %}
        {% if "choose" in uses %}
          {{ pick("Tu modelo", "choose", models, state.model, not state.opened) }}
          {{ ui.button("Abrir el candado", "open_test", state.model is not none and not state.opened, "lead") }}
        {% endif %}"""

    def example(self) -> Turns:
        return Turns(FOLDS, glass=True, model=FOREST, opened=True)

    def long_work(self) -> Sequence[Computation[Any]]:
        return TITANIC, GLASS, LEADS

    def verify(self) -> None:
        if self.state.opened and self.state.model is None:
            raise ValueError("the test was opened with no model")

    def actions(self) -> Actions:
        return offer(self.turn, self.try_glass, self.choose, self.open_test)

    def turn(self) -> None:
        self.change(turns=min(self.state.turns + 1, FOLDS))

    def try_glass(self) -> None:
        self.change(glass=True)

    def choose(self, value: int) -> None:
        if not self.state.opened:
            self.change(model=value)

    def open_test(self) -> None:
        self.change(opened=self.state.model is not None)

    def steps(self) -> Iterator[Step]:
        state = self.state
        yield Guess(
            key="apuesta",
            words="Conoces tres modelos: un árbol solo, un [bosque aleatorio|bosque-aleatorio] y el "
            "[boosting|boosting]. Van a competir con las personas del Titanic.",
            question="¿Cuál acertará más con gente que no ha visto?",
            options={
                "arbol": "El árbol",
                "bosque": "El bosque",
                "boosting": "El boosting",
                "empate": "Casi igual",
            },
        )
        yield Move(
            key="turnos",
            words="Una sola [validación|validacion] puede salir bien por suerte. Repartimos las filas en "
            "cinco grupos, o **pliegues**. Aparta uno: los modelos entrenan con los otros cuatro y "
            "se examinan con él. Hazlo con los cinco.",
            uses=["turn"],
            done=state.turns == FOLDS,
            then="Cada fila ha servido una vez de examen, siempre para modelos que no la habían "
            "visto. Esto es la [validación cruzada|validacion-cruzada]: cinco notas por modelo, y su media.",
        )
        yield self._judge_the_titanic()
        yield Move(
            key="vidrio",
            words="¿Entonces sobran los [ensambles|ensamble]? Prueba con otra tabla: trozos de vidrio "
            f"de un laboratorio forense. Con {len(glass().columns)} medidas hay que distinguir "
            f"{len(glass().classes)} orígenes: ventanas, envases, faros…",
            uses=["try_glass"],
            done=state.glass,
            then=self._about_the_glass() if state.glass else "",
        )
        size, model = len(glass().y_test), state.model or 0
        score = float(self.result(GLASS).test[model])
        yield Move(
            key="abre",
            words="Si eliges al que mejor nota saca, te llevas también su suerte. Por eso guardamos "
            f"{size} trozos bajo llave, que nadie ha usado. Elige un modelo y examínalo con ellos: solo puedes "
            "hacerlo **una vez**.",
            uses=["choose", "open_test"],
            done=state.opened,
            then=f"El {NAMES[model]} acierta {round(score * size)} de {size}: **{accuracy(score)}**. "
            "Estas filas, que no sirven ni para entrenar ni para elegir, son la [prueba|prueba].",
        )
        leads, test = self.result(LEADS), self.result(GLASS).test
        yield Choice(
            key="informe",
            words=f"El {NAMES[model]} ha sacado un {accuracy(score)} en la prueba. El laboratorio quiere saber cuánto acertará con trozos nuevos.",
            question="¿Qué cifra le das?",
            options=[
                Option("aproximada", f"Un {percent(score)}, pero puede variar"),
                Option(
                    "exacta",
                    f"Un {accuracy(score)}, tal como ha salido",
                    f"Son solo {size} trozos. Con tan pocos, su acierto de verdad podría estar en cualquier punto de la franja verde.",
                ),
                Option(
                    "otra-vez",
                    "La del mejor de los tres en la prueba",
                    "Entonces habrías usado la prueba para **elegir**: sería una validación más, con su suerte, y no te quedaría prueba.",
                ),
            ],
            right="aproximada",
            hint="¿Saldría lo mismo con otros trozos? ¿Y para qué estaban guardados?",
            then=f"Con {size} trozos, la nota baila. En esta prueba, que escogimos por típica, el bosque gana al árbol por "
            f"{points(test[FOREST] - test[TREE])} puntos. Repetimos todo {len(leads)} veces, apartando otros "
            f"{size}, y su ventaja fue de {points(min(leads))} a {points(max(leads))}.",
        )

    def _judge_the_titanic(self) -> Choice:
        scores = self.result(TITANIC)
        means, own = scores.means, scores.folds[BOOSTING]
        beaten = np.count_nonzero(own < scores.folds.max(axis=0))
        swing = points(float(np.ptp(own)))
        return Choice(
            key="veredicto",
            words="Mira las medias, y mira cuánto cambia cada modelo de un pliegue a otro.",
            question="¿Qué puedes afirmar del Titanic?",
            options=[
                Option("empate", "Los tres aciertan casi lo mismo"),
                Option(
                    "media",
                    "El boosting es el mejor de los tres",
                    f"Su media gana por solo {decimal(100 * (round(means[BOOSTING], 3) - round(means[TREE], 3)), 1)} puntos, pero su nota varía {swing} entre pliegues. Y en {beaten} de los {FOLDS} pliegues lo supera otro.",
                ),
                Option(
                    "ensambles",
                    "Los dos ensambles ganan al árbol",
                    f"Es lo que cabía esperar, pero mira los pliegues marcados: el árbol supera al bosque en {len(wins(scores, TREE, FOREST))} de {FOLDS}.",
                ),
            ],
            right="empate",
            hint="¿Va siempre la misma línea por encima?",
            then=f"Las líneas se cruzan, y las medias se llevan solo {decimal(100 * np.ptp(np.round(means, 3)), 1)} puntos: un empate. "
            "Aquí bastan unas pocas preguntas, y un árbol, además, se puede leer.",
        )

    def _about_the_glass(self) -> str:
        scores = self.result(GLASS)
        return (
            f"Ahora el bosque le gana al árbol {len(wins(scores, FOREST, TREE))} pliegues a {len(wins(scores, TREE, FOREST))}, y por "
            f"**{points(scores.means[FOREST] - scores.means[TREE])} puntos** de media. Los ensambles no ganan "
            "siempre, pero a veces ganan mucho: hay que medirlo en cada tabla."
        )

    def program(self, moment: StepOnShow) -> Program:
        state = self.state
        if moment.step in ("abre", "informe") and state.opened:
            return program.of_test(glass(), state.model or 0)
        if moment.step in ("vidrio", "abre"):
            return program.of_contest(glass(), known=state.glass)
        return program.of_contest(titanic(), moment.step != "apuesta" and state.turns == FOLDS)

    def view(self, moment: StepOnShow) -> View:
        state, on_glass = self.state, moment.step in ("vidrio", "abre", "informe")
        table, scores = (
            (glass(), self.result(GLASS)) if on_glass else (titanic(), self.result(TITANIC))
        )
        turns = FOLDS * state.glass if on_glass else 0 if moment.step == "apuesta" else state.turns
        opened = state.opened and moment.step in ("abre", "informe")
        tested = [state.model or 0] * opened
        band, marked = None, []
        if moment.mistake == "otra-vez":
            tested = list(MODELS)
        elif moment.mistake == "exacta" or (moment.step == "informe" and moment.done):
            score = scores.test[tested[0]]
            reach = 2 * np.sqrt(score * (1 - score) / len(table.y_test))  # two standard errors
            band = score - reach, score + reach
        elif moment.mistake == "media":
            marked = np.flatnonzero(scores.folds[BOOSTING] < scores.folds.max(axis=0)).tolist()
        elif moment.mistake == "ensambles":
            marked = wins(scores, TREE, FOREST)
        chart = {
            "table": table,
            "names": NAMES,
            "scores": scores.folds.tolist(),
            "means": [accuracy(mean) for mean in scores.means],
            "ticks": range(50, 91, 10) if on_glass else range(75, 91, 5),
            "turns": turns,
            "held_out": turns - 1 if moment.step == "turnos" and turns else None,
            "marked": marked,
            "tests": [
                (model, scores.test[model], accuracy(scores.test[model])) for model in tested
            ],
            "box": "gastada" if len(tested) > 1 else "prueba" if opened else "bajo llave",
            "band": band,
            "chosen": state.model
            if moment.step in ("abre", "informe") and len(tested) < 2
            else None,
        }
        return View(
            {"chart": chart, "models": [(model, NAMES[model].capitalize()) for model in MODELS]}
        )

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        chosen = [play.state.model for play in plays if play.state.opened]
        votes = [chosen.count(model) for model in MODELS]
        bars = [Curve([model + 1] * 2, [0, votes[model]], width=60) for model in MODELS]
        chart = Chart((0.5, 3.5), (0, 1.1 * max(*votes, 1)), bars, kind="whole x")
        told = listing(
            f"{count(votes[model], 'vez', 'veces')} el {NAMES[model]}" for model in MODELS
        )
        axes = " · ".join(f"{model + 1}: {NAMES[model]}" for model in MODELS), "estudiantes"
        return ClassMoves(chart, axes, f"Para el vidrio habéis elegido {told}." if chosen else "")
