"""With many rows, boosting cuts only between bins."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Move, Number, Step
from corta_el_plano.lesson.scenes.histograms import binned, program
from corta_el_plano.lesson.scenes.histograms.binned import BINS, Binned
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.wave import wave

say = Catalog(__name__)

SLACK = 1.1  # times the error with no bins: that is almost as good
Position = Annotated[int, Meta(ge=0, lt=len(BINS))]


class Bins(Struct, frozen=True, omit_defaults=True):
    bins: Position = len(BINS) - 1


class HistogramsScene(Scene[Bins]):
    name, minutes, questions, explore = "histogramas", 4, 1, "boosting"
    part_of = "softmax"
    title = say("title")
    optional = True
    varied = ("umbrales",)
    formula = Formula(
        say("formula"),
        r"\Delta = \frac{S_L^2}{n_L} + \frac{S_R^2}{n_R} - \frac{S^2}{n}",
        r"\sum_i (r_i - \bar{r})^2 = \sum_i r_i^2 - \frac{S^2}{n}",
        {"umbrales": r"@bins - 1 = @answer \ll @points - 1"},
    )
    state_type = Bins

    def example(self) -> Bins:
        return Bins(BINS.index(16))

    def long_work(self) -> Sequence[Computation[list[Binned]]]:
        return [Computation(binned.binned_fits)]

    def crowd(self) -> tuple[int, int]:
        """So many points, in so many bins."""
        return len(wave().x) + len(wave().x_new), int(self.random("bins").choice([5, 7, 10, 14]))

    def steps(self) -> Iterator[Step]:
        state = self.state
        fits = self.result(Computation(binned.binned_fits))
        limit = round(SLACK * fits[-1].new_error, 3)
        fewest = next(at for at, fit in enumerate(fits) if fit.new_error <= limit)
        few, every = len(fits[fewest].edges), len(fits[-1].edges)
        text = say("fewest-bins", limit=limit, too_few=state.bins < fewest, few=few, every=every)
        yield Move(key="cajas", text=text, uses=["bins"], done=state.bins == fewest)
        points, bins = self.crowd()
        yield Number(
            key="umbrales",
            text=say("count-thresholds", points=points, bins=bins, answer=bins - 1),
            answer=bins - 1,
            mistakes={"huecos": points - 1, "por-caja": points / bins, "cajas": bins},
            about_own_work=True,  # freezes the earlier moves: undoing them would hide it
        )

    def program(self, moment: StepOnShow) -> Program | None:
        return program.of_bins(BINS[self.state.bins]) if moment.step == "cajas" else None

    def view(self, moment: StepOnShow) -> View:
        state, step = self.state, moment.step
        if step == "cajas":
            fit = self.result(Computation(binned.binned_fits))[state.bins]
            chart, points, bins = binned.binned_picture(fit), len(wave().x), BINS[state.bins]
            figures = [
                (say("thresholds", count=len(fit.edges)), str(len(fit.edges))),
                (say("new-error"), decimal(fit.new_error)),
            ]
        else:
            points, bins = self.crowd()
            chart = binned.crowd_picture(bins if moment.mistake or moment.done else None)
            figures = [(say("points"), str(points)), (say("bins"), str(bins))]
        context = {"chart": chart, "figures": figures, "points": points, "bins": bins}
        return View(context | {"last_stop": len(BINS) - 1}, {"onda": chart})
