"""Importance by shuffling a column, Gini importance's taste for noise, and why neither is cause."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.language.numbers import accuracy, decimal, listing, percent
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Option, Step
from corta_el_plano.lesson.scenes.importance import program, shuffling
from corta_el_plano.lesson.scenes.importance.shuffling import (
    COLUMNS,
    PRESS_IS_RIGHT,
    REPEATS,
    SHOWN_ROWS,
    SHUFFLES,
)
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

BY_HAND = Computation(shuffling.by_hand)
WITH = {extra: Computation(shuffling.importances, extra) for extra in ("", "rifa", "prensa")}
_SPELLED = {
    "sexo": ("hombre", "mujer"),
    "billete": ("", "1.ª", "2.ª", "3.ª"),
    "prensa": ("no", "sí"),
}

Column = Annotated[int, Meta(ge=0, le=3)]


class Shuffles(Struct, frozen=True, omit_defaults=True):
    times: tuple[Count, Count, Count, Count] = (0, 0, 0, 0)  # that each column was shuffled
    last: Column | None = None
    raffle: Annotated[int, Meta(ge=0, le=2)] = 0  # 1: added. 2: also measured with Gini
    press: bool = False


class ImportanceScene(Scene[Shuffles]):
    name, title, minutes, explore = "importancia", "¿Qué columna importa?", 6, "tablas"
    idea = "La [importancia|importancia-por-permutacion] dice en qué se apoya el modelo, no qué causa qué."
    note = (
        "Pide una apuesta antes de barajar. No a todos les sale la misma caída: por eso se "
        "repite y se promedia. «rifa» y «prensa» son inventadas. Pide otros ejemplos de columnas "
        "que solo se conocen después, como el tratamiento al predecir una enfermedad."
    )
    has_own_draws = True
    state_type = Shuffles
    picture = """
        {% from "lesson/shared/deciding.html" import sheet %}
        {% call parts.panel() %}{{ sheet(columns, lines, bands, marked, arrow, 262 if uses else 236) }}{% endcall %}
        {{ parts.figures(figures) if figures }}"""
    controls = """
        {% if "shuffle" in uses %}<div class="shufflers" role="group" aria-label="Barajar una columna">
          {% for name in names %}{{ ui.button(name|capitalize, "shuffle", class="" if state.times[loop.index0] else "lead", args={"column": loop.index0}, id="shuffle-" ~ name) }}{% endfor %}
        </div>{% endif %}
        {% if "add_raffle" in uses %}
          {{ ui.button("Añadir «rifa»", "add_raffle", not state.raffle, "lead") }}{{ ui.button("Sumar ganancias", "add_gini", state.raffle == 1, "lead") }}
        {% endif %}
        {% if "add_press" in uses %}{{ ui.button("Añadir «prensa»", "add_press", not state.press, "lead") }}{% endif %}"""

    def example(self) -> Shuffles:
        return Shuffles((1, 1, 1, 1), last=0, raffle=2, press=True)

    def long_work(self) -> Sequence[Computation[Any]]:
        return BY_HAND, *WITH.values()

    def actions(self) -> Actions:
        return offer(self.shuffle, self.add_raffle, self.add_gini, self.add_press)

    def shuffle(self, column: Column) -> None:
        times = tuple(each + (place == column) for place, each in enumerate(self.state.times))
        self.change(times=times, last=column)

    def add_raffle(self) -> None:
        self.change(raffle=self.state.raffle or 1)

    def add_gini(self) -> None:
        self.change(raffle=2 if self.state.raffle else 0)

    def add_press(self) -> None:
        self.change(press=True)

    def shuffle_of(self, column: int) -> int:
        return (
            int(self.random(f"{column}", own=True).randint(SHUFFLES)) + self.state.times[column]
        ) % SHUFFLES

    def fall(self, column: int) -> float | None:
        """Of the accuracy, in this student's last shuffle of it."""
        if not self.state.times[column]:
            return None
        right = self.result(BY_HAND)
        return float(
            right.untouched.mean() - right.shuffled[column, self.shuffle_of(column)].mean()
        )

    def steps(self) -> Iterator[Step]:
        state = self.state
        yield Move(
            key="baraja",
            words=f"Un bosque no se puede leer, pero sí poner a prueba. Este se examina con {len(shuffling.rows()[1])} "
            "personas. **Baraja una columna**: sus datos se reparten al azar. ¿Con cuál fallará "
            "más? Empieza por esa y prueba las cuatro.",
            uses=["shuffle"],
            done=all(state.times),
            then="Cuanto más cae el [acierto|acierto], más se apoyaba el bosque en esa columna. Esa caída es su "
            "[importancia por permutación|importancia-por-permutacion]. Depende de la barajada, "
            "así que se repite y se hace la media.",
        )
        raffle = self.result(WITH["rifa"])
        yield Move(
            key="rifa",
            words=f"Ahora cada barra es la media de {REPEATS} barajadas. Inventemos una columna inútil: un "
            "número de rifa, al azar, para cada persona. ¿Cuánto importará? Añádela, y el bosque se entrena otra vez.",
            uses=["add_raffle", "add_gini"],
            done=state.raffle == 2,
            nudge="Casi nada, como debe ser. Hay otra medida, más rápida: sumar las [ganancias|ganancia] de "
            "todos los cortes que usan cada columna, al entrenar. Pruébala." * bool(state.raffle),
            then=f"Lo que ganan los cortes de una columna, sumado, es su [importancia de Gini|importancia-gini]. ¡Y le da a la rifa un **{percent(raffle.gini[-1])}** "
            f"del total! Al billete, que sí ayuda a acertar, solo un {percent(raffle.gini[1])}.",
        )
        yield Choice(
            key="ruido",
            words="Las dos medidas no se ponen de acuerdo: barajar la rifa casi no quita acierto (barras "
            "verdes), pero su importancia de Gini (moradas) es alta.",
            question="¿Por qué el Gini premia a la rifa?",
            options=[
                Option("memoriza", "Sus muchos valores dejan memorizar"),
                Option(
                    "pista",
                    "Esconde una pista que sirve de verdad",
                    "Si sirviera con gente nueva, al barajarla caería el acierto. Mira su barra marcada: casi nada.",
                ),
                Option(
                    "escala",
                    "Sus números son los más grandes",
                    "Mira la rifa dividida entre mil: el orden es el mismo, y sus cortes y sus barras también.",
                ),
            ],
            right="memoriza",
            hint="La ganancia se mide con las filas de entrenamiento.",
            then="Con tantos umbrales, alguno separa por casualidad a la gente de entrenamiento: es "
            "[sobreajuste|sobreajuste], y suma ganancia. Barajar con gente nueva lo descubre.",
        )
        press = self.result(WITH["prensa"])
        yield Move(
            key="prensa",
            words="Fuera la rifa. Inventemos otra columna: si la prensa, días después, puso a esa persona "
            f"en la lista de rescatados. La lista tiene errores: coincide con lo que pasó en el {percent(PRESS_IS_RIGHT)} de las filas.",
            uses=["add_press"],
            done=state.press,
            then=f"El acierto sube del {accuracy(self.result(WITH['']).accuracy)} al {accuracy(press.accuracy)}, y «prensa» "
            "pasa a ser la columna **más importante**, por delante del sexo.",
        )
        yield Choice(
            key="causa",
            words="Ninguna columna hace caer tanto el acierto como «prensa».",
            question="¿Qué concluyes sobre «prensa»?",
            options=[
                Option("apoyo", "Este bosque depende mucho de ella"),
                Option(
                    "causa",
                    "Salir en la lista ayudaba a salvarse",
                    "La flecha va al revés: primero te salvabas y después salías en la lista. Apuntar a alguien no lo habría salvado.",
                ),
                Option(
                    "antes",
                    "Con ella predices mejor al zarpar",
                    "Al zarpar no había lista: nadie figuraba en ella. Mira cuánto acierta entonces este bosque.",
                ),
            ],
            right="apoyo",
            hint="¿Cuándo se escribió la lista?",
            then="Solo eso. La lista es una **consecuencia** de salvarse, y aun así sale primera: "
            "importancia no es causa. Y para predecir, usa solo lo que se sabe antes.",
        )

    def program(self, moment: StepOnShow) -> Program:
        state = self.state
        if moment.step == "baraja":
            return program.of_one_shuffle(state.last, self.shuffle_of(state.last or 0))
        if moment.step in ("rifa", "ruido"):
            return program.of_importances("rifa" if state.raffle else "", gini=state.raffle == 2)
        return program.of_importances("prensa" if state.press else "", gini=False)

    def view(self, moment: StepOnShow) -> View:
        state, by_hand = self.state, moment.step == "baraja"
        raffle = state.raffle if moment.step in ("rifa", "ruido") else 0
        extra = (
            "rifa"
            if raffle
            else "prensa"
            if state.press and moment.step in ("prensa", "causa")
            else ""
        )
        _, X, _, y = shuffling.rows(extra)
        lines = 3 if raffle == 2 or moment.step in ("rifa", "causa") else SHOWN_ROWS
        names = [*COLUMNS, extra] if extra else list(COLUMNS)
        columns = [
            _column(name, X[:lines, place], moment.mistake) for place, name in enumerate(names)
        ]
        columns.append({"name": "¿vivió?", "cells": [("no", "sí")[code] for code in y[:lines]]})
        falls: Sequence[float | None]
        if by_hand:
            falls, figures = (
                [self.fall(place) for place in range(len(COLUMNS))],
                self._shuffle(columns),
            )
        else:
            measured = self.result(WITH[extra])
            falls = measured.falls.tolist()
            figures = [("de acierto", accuracy(measured.accuracy))] * (moment.step == "prensa")
            if moment.mistake == "antes":
                figures = [("de acierto al zarpar", accuracy(measured.with_last_blank))]
        bars = [None if fall is None else (fall / 0.25, decimal(100 * fall, 0)) for fall in falls]
        bands = [("Puntos de acierto que pierde al barajar", bars)]
        if raffle == 2:
            bands.append(
                (
                    "Gini: su parte de la ganancia, al entrenar",
                    [(share / 0.3, percent(share)) for share in measured.gini],
                )
            )
        marked = (
            (4, 0)
            if moment.mistake == "pista"
            else (4, 1)
            if moment.step == "ruido" and moment.done
            else None
        )
        arrow = moment.mistake == "causa" or (moment.step == "causa" and moment.done)
        shown = {
            "columns": columns,
            "lines": lines,
            "bands": bands,
            "marked": marked,
            "arrow": arrow,
        }
        return View(shown | {"figures": figures, "names": COLUMNS})

    def _shuffle(self, columns: list[dict[str, Any]]) -> list[tuple[str, str]]:
        """Shuffles the last column chosen, adds the forest's marks, and gives its accuracies."""
        right, last = self.result(BY_HAND), self.state.last
        marks, figures = right.untouched, [("sin barajar", accuracy(right.untouched.mean()))]
        if last is not None:
            shuffle, cells = self.shuffle_of(last), columns[last]["cells"]
            origins = shuffling.order(shuffle)[:SHOWN_ROWS].tolist()
            columns[last] |= {
                "cells": [cells[row] for row in origins],
                "origins": origins,
                "round": self.state.times[last],
            }
            marks = right.shuffled[last, shuffle]
            figures.append(("al barajar", accuracy(marks.mean())))
        columns.append(
            {"name": "bosque", "cells": [("falla", "acierta")[mark] for mark in marks[:SHOWN_ROWS]]}
        )
        return figures

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        dots, means = [], []
        for column, name in enumerate(COLUMNS):
            falls = [100 * fall for play in plays if (fall := play.fall(column)) is not None]
            across = column + 1 + np.linspace(-0.3, 0.3, len(falls) + 2)[1:-1]
            dots.append(markers(across, falls))
            means += [f"{decimal(float(np.mean(falls)), 0)} con «{name}»"] if falls else []
        axes = (
            " · ".join(f"{place + 1}: {name}" for place, name in enumerate(COLUMNS)),
            "puntos de acierto perdidos",
        )
        remark = f"Puntos que pierde el bosque, de media: {listing(means)}." if means else ""
        return ClassMoves(Chart((0.5, 4.5), (-3, 30), dots=dots, kind="whole x"), axes, remark)


def _column(name: str, values: Any, mistake: str | None) -> dict[str, Any]:
    """Its cells as text. Two mistakes are answered by changing the made-up column."""
    if (name, mistake) == ("rifa", "escala"):
        return {"name": name, "cells": [decimal(value / 1000) for value in values]}
    if (name, mistake) == ("prensa", "antes"):
        values = 0 * values
    words = _SPELLED.get(name)
    return {
        "name": name,
        "cells": [words[int(value)] if words else decimal(value, 0) for value in values],
    }
