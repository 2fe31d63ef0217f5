"""The learning rate: short steps downhill, and when to stop taking them."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language.numbers import count, decimal, significant
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Mistake, Move, Number, Option, Step
from corta_el_plano.lesson.scenes.rate import descent, program
from corta_el_plano.lesson.shared.chain import wave_picture
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE, WAVE_ROUNDS
from corta_el_plano.pages.boosting.program import on_wave
from corta_el_plano.pages.boosting.wave import WaveFit

# A state stores positions in these.
RATES = (0.02, LESSON_RATE, 0.5)
ROUNDS = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50, 70, 100, 150, WAVE_ROUNDS)
UNSEEN = (0.05, 0.2)  # the rates that the last question asks about
COMPARED = FEW, SOME, MANY = 5, 30, WAVE_ROUNDS
NEAR = 1.05  # times the lowest error: that is the bottom of its curve
AXES = ("rondas", "MSE")

Compared = Literal[5, 30, 200]


class Settings(Struct, frozen=True, omit_defaults=True):
    trees: Annotated[int, Meta(ge=0, le=FEW)] = 0
    shown: Compared = 5
    seen: frozenset[Compared] = frozenset()
    rate: Annotated[int, Meta(ge=0, lt=len(RATES))] = 1
    rounds: Annotated[int, Meta(ge=0, lt=len(ROUNDS))] = ROUNDS.index(SOME)


def fitting(rate: float) -> Computation[WaveFit]:
    return Computation(WaveFit, rate, LESSON_DEPTH)


class RateScene(Scene[Settings]):
    name, title, minutes, explore = "tasa", "Pasos cortos, y saber parar", 8, "boosting"
    idea = "Con una [tasa|tasa-de-aprendizaje] menor hacen falta más rondas, y demasiadas sobreajustan: hay que [parar a tiempo|parada-temprana]."
    note = (
        "Muchos apuestan por 200, porque en el bosque más árboles nunca hacían daño: haz que "
        "expliquen la diferencia. Aquí se ajusta mirando los puntos nuevos a propósito; son de "
        "validación, y por eso después hará falta una prueba aparte."
    )
    state_type = Settings
    picture = """
        <div class="stacked">
          {% if "onda" in charts %}{{ parts.chart("onda", charts.onda, description, ("x", "y")) }}{{ parts.gliding("onda", rounds) }}{% endif %}
          {% if "cuesta" in charts %}{{ parts.chart("cuesta", charts.cuesta, description, ("predicción", "error")) }}{% endif %}
          {% if "curvas" in charts %}{{ parts.chart("curvas", charts.curvas, description, axes) }}{{ parts.gliding("curvas", state.rate) }}{% endif %}
          {% if figures %}{{ parts.figures(figures) }}{% endif %}
        </div>"""
    controls = """
        {% if "add" in uses %}{{ ui.button("Otra ronda", "add", not moment.done, class="lead") }}{% endif %}
        {% if "show" in uses %}{% for each in compared %}
          <button id="show-{{ each }}" data-action="show" data-args='{{ {"value": each}|tojson }}' aria-pressed="{{ (each == state.shown)|lower }}">{{ each }} rondas</button>
        {% endfor %}{% endif %}
        {% if "rate" in uses %}{{ ui.choice("Tasa", "rate", rates, state.rate) }}{{ ui.slider("Rondas", "rounds", state.rounds, 0, last_stop, shown=rounds) }}{% endif %}"""

    def example(self) -> Settings:
        return Settings(FEW, 200, frozenset({30, 200}), RATES.index(0.5), ROUNDS.index(5))

    def long_work(self) -> Sequence[Computation[WaveFit]]:
        return [fitting(rate) for rate in dict.fromkeys((LESSON_RATE, *RATES, *UNSEEN))]

    def actions(self) -> Actions:
        return offer(self.add, self.show)

    def add(self) -> None:
        self.change(trees=min(self.state.trees + 1, FEW))

    def show(self, value: Compared) -> None:
        self.change(shown=value, seen=self.state.seen | {value})

    def fit(self, rate: float = LESSON_RATE) -> WaveFit:
        return self.result(fitting(rate))

    def slope(self) -> tuple[int, int, float]:
        """A prediction, the true value, and a rate."""
        random = self.random("slope")
        now, residual = random.randint(5, 8), int(random.choice([-4, -3, 3, 4]))
        return now, now + residual, float(random.choice([0.1, 0.2]))

    def unseen(self) -> float:
        return UNSEEN[self.random("rate").randint(len(UNSEEN))]

    def outcome(self) -> str:
        return str(min(COMPARED, key=self.fit().new_errors.__getitem__))

    def steps(self) -> Iterator[Step]:
        state, new = self.state, self.fit().new_errors
        yield Move(
            key="pasos",
            words="Tú sumabas cada corrección entera. El ordenador es más prudente: en cada "
            f"**ronda** entrena un árbol de [profundidad|profundidad] {LESSON_DEPTH} con los [residuos|residuo] "
            f"y suma solo **una décima parte** de lo que dice. Haz {FEW} rondas.",
            uses=["add"],
            done=state.trees == FEW,
            then=f"La línea se acerca poco a poco. Esa fracción, {significant(LESSON_RATE)}, es la [tasa de "
            "aprendizaje|tasa-de-aprendizaje]. Con pasos cortos ningún árbol pesa demasiado, y "
            "si uno se equivoca, los siguientes lo arreglan.",
        )
        yield self._downhill()
        yield Guess(
            key="apuesta",
            words=f"Volvamos a la onda, con tasa {significant(LESSON_RATE)}. En un bosque, añadir "
            "árboles no hacía daño. Ahora probarás el boosting con puntos nuevos.",
            question="¿Con cuántas rondas fallará menos en los puntos nuevos?",
            options={str(each): str(each) for each in COMPARED},
        )
        yield Move(
            key="compara",
            words=f"Has dicho {self.guessed('apuesta')}. Los aros son puntos nuevos, que el modelo "
            "no ha visto. Mira los tres casos: fíjate en la forma de la línea y en los dos errores.",
            uses=["show"],
            done=state.seen >= {SOME, MANY},
            then=f"En puntos nuevos: {decimal(new[FEW])} con {FEW}, **{decimal(new[SOME])}** con {SOME} y "
            f"{decimal(new[MANY])} con {MANY}. Aquí más árboles sí [sobreajustan|sobreajuste]: cuando "
            "en los residuos ya solo quedan casualidades, los siguientes las memorizan.",
        )
        fit, rounds = self.fit(RATES[state.rate]), ROUNDS[state.rounds]
        other = fit.rate != LESSON_RATE
        yield Move(
            key="ajusta",
            words=f"Este es el error ronda a ronda. Con tasa {significant(LESSON_RATE)}, la curva de los puntos "
            f"nuevos toca fondo en la {self.fit().best_round}. Elige **otra tasa** y mueve las "
            "rondas hasta el fondo de su curva.",
            uses=["rate", "rounds"],
            done=other and bool(fit.new_errors[rounds] <= NEAR * fit.new_errors[fit.best_round]),
            nudge="Con esta tasa el fondo está en otro sitio. Mueve las rondas hasta el punto más "
            "bajo de la curva de rayas, la de los puntos nuevos." * other,
            then=f"Con tasa {significant(fit.rate)}, el fondo está en la ronda **{fit.best_round}**. El ordenador "
            "puede vigilar ese error de [validación|validacion] y detenerse cuando deja de bajar: "
            "es la [parada temprana|parada-temprana].",
        )
        yield self._where_to_stop()

    def _downhill(self) -> Number:
        now, real, rate = self.slope()
        residual, part = real - now, significant(rate)
        after = now + rate * residual
        return Number(
            key="cuesta",
            words=f"Mira un solo punto: vale {real} y predices {now}. La curva es su error. El árbol "
            f"acierta su residuo, {significant(residual)}, y la tasa es {part}.",
            question="¿Qué predices tras esta ronda?",
            answer=after,
            shown=decimal(after, 1),
            tolerance=0.01,
            mistakes=[
                Mistake(
                    "entero",
                    real,
                    f"Ese salto, hasta el aro, suma el residuo entero. Con tasa {part} solo das una parte del paso.",
                ),
                Mistake(
                    "al-reves",
                    now - rate * residual,
                    "Mira el aro: has ido cuesta arriba. El paso se suma con el signo del residuo.",
                ),
                Mistake(
                    "solo-paso",
                    rate * residual,
                    f"Eso es solo el paso, y te deja en el aro. Súmaselo a lo que ya predecías, {now}.",
                ),
            ],
            otherwise="No es eso. Sales de la bola y avanzas solo una parte del camino hacia el fondo.",
            hint="Predicción nueva = predicción + tasa × residuo.",
            then=f"{now} {'+' if residual > 0 else '−'} {part} × {abs(residual)} = **{decimal(after, 1)}**. El residuo siempre "
            "señala **cuesta abajo**, y cada ronda baja un poco. A la pendiente se le llama gradiente: "
            "de ahí el nombre [gradient boosting|gradient-boosting].",
        )

    def stops(self) -> dict[str, int]:
        """Where one might expect the unseen rate's lowest error, by the key of each option."""
        usual, times = self.fit().best_round, LESSON_RATE / self.unseen()
        return {"inversa": round(usual * times), "igual": usual, "directa": round(usual / times)}

    def _where_to_stop(self) -> Choice:
        rate, stops = self.unseen(), self.stops()
        pace, so = (
            ("la mitad de largos", "aún no has llegado")
            if rate < LESSON_RATE
            else ("el doble de largos", "ya te has pasado")
        )
        reasons = {
            "inversa": "",
            "igual": f"La tasa cambia el ritmo. Con pasos {pace}, en la raya vertical {so}.",
            "directa": f"Es al revés. Con pasos {pace}, en la raya vertical {so}, y por mucho.",
        }
        return Choice(
            key="parada",
            words=f"Con tasa {significant(LESSON_RATE)} convenía parar en la ronda {stops['igual']}. "
            f"Ahora usas una que no has probado: **{significant(rate)}**.",
            question=f"Con {significant(rate)}, ¿hacia qué ronda pararías?",
            options=[Option(key, f"La {at}", reasons[key]) for key, at in stops.items()],
            right="inversa",
            about_own_work=True,  # freezes the earlier moves: undoing them would hide it
            hint="El camino hasta el fondo es el mismo. ¿Cuántos pasos necesitas ahora?",
            then=f"El fondo cae en la {self.fit(rate).best_round}. Tasa y rondas van juntas: con la mitad de "
            "tasa necesitas más o menos el doble de rondas. Lo habitual es fijar una tasa pequeña y "
            "dejar que decida la parada temprana.",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        state, step = self.state, moment.step
        if step == "cuesta":
            return program.of_step(*self.slope(), known=moment.done)
        if step == "parada":
            return None
        if step == "ajusta":
            return on_wave(ROUNDS[state.rounds], RATES[state.rate], LESSON_DEPTH, new=True)
        rounds = state.shown if step == "compara" else state.trees
        return on_wave(rounds, LESSON_RATE, LESSON_DEPTH, new=step == "compara")

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "cuesta":
            return self._slope_view(moment)
        if moment.step == "parada":
            return self._stops_view(moment)
        state, tuning = self.state, moment.step == "ajusta"
        fit = self.fit(RATES[state.rate] if tuning else LESSON_RATE)
        if tuning:
            rounds = ROUNDS[state.rounds]
            charts = {"curvas": descent.both_errors(fit, rounds)}
        elif moment.step == "compara":
            rounds = state.shown
            charts = {"onda": descent.with_new_points(fit.predictions[rounds])}
        else:
            rounds = state.trees
            charts = {"onda": wave_picture(fit.predictions[rounds])}
        error = decimal(fit.errors[rounds])
        figures = [(f"de {FEW} rondas", str(rounds)), ("MSE", error)]
        if tuning or moment.step == "compara":
            figures = [("entrenamiento", error), ("nuevos", decimal(fit.new_errors[rounds]))]
        context = {
            "charts": charts,
            "figures": figures,
            "description": f"Boosting con tasa {significant(fit.rate)}, tras {count(rounds, 'ronda')}",
            "axes": AXES,
            "rounds": rounds,
            "compared": COMPARED,
            "rates": list(enumerate(map(significant, RATES))),
            "last_stop": len(ROUNDS) - 1,
        }
        return View(context, charts)

    def _slope_view(self, moment: StepOnShow) -> View:
        (now, real, rate), check = self.slope(), self._downhill()
        tried = check.mistakes
        there = check.answer if moment.done else tried.get(moment.mistake or "", now)
        chart = descent.valley(real, now, there, moment.done)
        figures = [("real", real), ("predicción", now), ("tasa", significant(rate))]
        description = f"El error de un punto: un valle con el fondo en {real}, y una bola en {now}"
        return View(
            {"charts": {"cuesta": chart}, "figures": figures, "description": description},
            {"cuesta": chart},
        )

    def _stops_view(self, moment: StepOnShow) -> View:
        fits = [self.fit(), *[self.fit(self.unseen())] * bool(moment.done or moment.mistake)]
        chart = descent.bottoms(fits, 1 + moment.done, self.stops().get(moment.mistake or ""))
        context = {"charts": {"curvas": chart}, "figures": [], "axes": AXES}
        return View(
            context | {"description": "El error en puntos nuevos, ronda a ronda"}, {"curvas": chart}
        )

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        tuned = (play.state for play in plays if play.state.rate != Settings().rate)
        chart = descent.choices((ROUNDS[each.rounds], RATES[each.rate]) for each in tuned)
        remark = "Cuanto menor es la tasa, más rondas hacen falta para llegar al fondo."
        return ClassMoves(chart, ("rondas", "tasa"), remark)
