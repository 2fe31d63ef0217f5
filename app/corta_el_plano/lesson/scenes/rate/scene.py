"""The learning rate: short steps downhill, and when to stop taking them."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import significant
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Number, Step
from corta_el_plano.lesson.scenes.rate import descent, program
from corta_el_plano.lesson.shared.chain import wave_picture
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE, WAVE_ROUNDS
from corta_el_plano.pages.boosting.program import on_wave
from corta_el_plano.pages.boosting.wave import WaveFit

say = Catalog(__name__)

# A state stores positions in these.
RATES = (0.02, LESSON_RATE, 0.5)
ROUNDS = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50, 70, 100, 150, WAVE_ROUNDS)
UNSEEN = (0.05, 0.2)  # the rates that the last question asks about
COMPARED = FEW, SOME, MANY = 5, 30, WAVE_ROUNDS
NEAR = 1.05  # times the lowest error: that is the bottom of its curve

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
    name, minutes, questions, explore = "tasa", 8, 2, "boosting"
    title = say("title")
    varied = ("cuesta", "parada")
    formula = Formula(
        say("formula"),
        r"F_m = F_{m-1} + \eta \, h_m",
        r"r_m = (1 - \eta)^m \, r_0 \approx e^{-\eta m} \, r_0",
        {
            "cuesta": r"@now + @rate \times (@residual) = @answer",
            "parada": r"@usual_rate \times @usual_round \approx @rate \times @round",
        },
    )
    state_type = Settings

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
        text = say("short-steps", depth=LESSON_DEPTH, rounds=FEW, rate=LESSON_RATE)
        yield Move(key="pasos", text=text, uses=["add"], done=state.trees == FEW)
        yield self._downhill()
        options = [str(each) for each in COMPARED]
        yield Guess(key="apuesta", text=say("bet", rate=LESSON_RATE), options=options)
        bet = self.guessed("apuesta")
        text = say("compare", bet=bet, with_5=new[FEW], with_30=new[SOME], with_200=new[MANY])
        yield Move(key="compara", text=text, uses=["show"], done=state.seen >= {SOME, MANY})
        fit, rounds = self.fit(RATES[state.rate]), ROUNDS[state.rounds]
        is_other = fit.rate != LESSON_RATE
        text = say(
            "tune",
            usual_rate=LESSON_RATE,
            usual_round=self.fit().best_round,
            is_other=is_other,
            rate=fit.rate,
            round=fit.best_round,
        )
        done = is_other and bool(fit.new_errors[rounds] <= NEAR * fit.new_errors[fit.best_round])
        yield Move(key="ajusta", text=text, uses=["rate", "rounds"], done=done)
        yield self._where_to_stop()

    def _downhill(self) -> Number:
        now, real, rate = self.slope()
        residual = float(real - now)
        step = rate * residual
        text = say(
            "downhill",
            real=real,
            now=now,
            residual=residual,
            rate=rate,
            upward=residual > 0,
            distance=abs(residual),
            answer=now + step,
        )
        mistakes = {"entero": real, "al-reves": now - step, "solo-paso": step}
        return Number(
            key="cuesta", text=text, answer=now + step, places=1, tolerance=0.01, mistakes=mistakes
        )

    def stops(self) -> dict[str, int]:
        """Where one might expect the unseen rate's lowest error, by the key of each option."""
        usual, times = self.fit().best_round, LESSON_RATE / self.unseen()
        return {"inversa": round(usual * times), "igual": usual, "directa": round(usual / times)}

    def _where_to_stop(self) -> Choice:
        rate, stops = self.unseen(), self.stops()
        text = say(
            "where-to-stop",
            usual_rate=LESSON_RATE,
            usual_round=stops["igual"],
            rate=rate,
            slower=rate < LESSON_RATE,
            round=self.fit(rate).best_round,
        )
        return Choice(
            key="parada",
            text=text,
            options=list(stops),
            labels={key: say("round-number", round=at) for key, at in stops.items()},
            right="inversa",
            about_own_work=True,  # freezes the earlier moves: undoing them would hide it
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
        choices = {"compared": COMPARED, "rates": list(enumerate(map(significant, RATES)))}
        shown = {"charts": charts, "fit": fit, "rounds": rounds, "last_stop": len(ROUNDS) - 1}
        return View(shown | choices, charts)

    def _slope_view(self, moment: StepOnShow) -> View:
        (now, real, rate), check = self.slope(), self._downhill()
        there = check.answer if moment.done else check.mistakes.get(moment.mistake or "", now)
        charts = {"cuesta": descent.valley(real, now, there, moment.done)}
        return View({"charts": charts, "real": real, "now": now, "rate": significant(rate)}, charts)

    def _stops_view(self, moment: StepOnShow) -> View:
        fits = [self.fit(), *[self.fit(self.unseen())] * bool(moment.done or moment.mistake)]
        guess = self.stops().get(moment.mistake or "")
        charts = {"curvas": descent.bottoms(fits, 1 + moment.done, guess)}
        return View({"charts": charts}, charts)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        tuned = (play.state for play in plays if play.state.rate != Settings().rate)
        chart = descent.choices((ROUNDS[each.rounds], RATES[each.rate]) for each in tuned)
        return ClassMoves(chart, (say("rounds-axis"), say("rate")), say("class-rates"))
