"""The random forest: bagging whose every cut sees only a few columns, drawn at random."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words
from corta_el_plano.language.numbers import decimal, significant
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Step, nearest_bet
from corta_el_plano.lesson.scenes.forest import program
from corta_el_plano.lesson.scenes.forest.column_draws import (
    COLUMNS,
    DRAWN,
    TREES,
    Draws,
    Record,
    branch,
    first_questions,
    record,
)
from corta_el_plano.lesson.shared.tables import sex_name, ticket_name, titanic
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

CUTS, SEX, ROWS_SHOWN = 3, 0, 6
KINDS = ("corte", "arbol", "bagging")  # a draw of columns for each cut, for each tree, or none

OnView = Annotated[int, Meta(ge=1, le=COLUMNS)]
BETS = ("20", "60", "100")


class Hiding(Struct, frozen=True, omit_defaults=True):
    planted: bool = False
    cuts: Annotated[int, Meta(ge=0, le=CUTS)] = 0
    on_view: OnView = COLUMNS
    fewest: OnView = COLUMNS


class ForestScene(Scene[Hiding]):
    name, minutes, questions, explore = "bosque", 7, 2, "tablas"
    title = say("title")
    varied = ("cual",)
    formula = Formula(
        say("formula"),
        r"\operatorname{Var} = \rho \sigma^2 + \frac{1 - \rho}{B} \sigma^2",
        r"\operatorname{Var} = \frac{B \sigma^2 + B (B - 1) \rho \sigma^2}{B^2}",
        {"cien": r"\frac{m}{d} = \frac{@drawn}{@columns} \approx \frac{@alike}{@trees}"},
    )
    state_type = Hiding

    def long_work(self) -> Sequence[Computation[Any]]:
        return [
            Computation(first_questions),
            Computation(record, COLUMNS),
            Computation(record, DRAWN),
        ]

    def example(self) -> Hiding:
        return Hiding(planted=True, cuts=CUTS, on_view=DRAWN, fewest=DRAWN)

    def actions(self) -> Actions:
        return offer(self.plant, self.cut, self.show)

    def plant(self) -> None:
        self.change(planted=True)

    def cut(self) -> None:
        self.change(cuts=min(self.state.cuts + 1, CUTS))

    def show(self, value: OnView) -> None:
        self.change(on_view=value, fewest=min(value, self.state.fewest))

    def roots(self, on_view: int) -> list[int]:
        return self.result(Computation(first_questions))[on_view]

    def records(self) -> tuple[Record, Record]:
        """Bagging's, and the forest's."""
        return self.result(Computation(record, COLUMNS)), self.result(Computation(record, DRAWN))

    def draws(self, purpose: str = "branch") -> Draws:
        """Ones that show the rule: the favourite is hidden at the root, and comes back once."""
        random = self.random(purpose)
        while True:
            draws = tuple(
                tuple(sorted(random.permutation(COLUMNS)[:DRAWN].tolist())) for _ in range(CUTS)
            )
            if SEX not in draws[0] and sum(SEX in each for each in draws) == 1:
                return draws

    def letters(self) -> dict[str, str]:
        """Each kind of tree's letter. They follow the options' shuffle, so it reads A, B, C."""
        order = self.random("order/cual").permutation(len(KINDS))
        return {KINDS[place]: letter for place, letter in zip(order, "ABC", strict=True)}

    def outcome(self) -> str:
        return nearest_bet(BETS, self.roots(COLUMNS).count(SEX))

    def steps(self) -> Iterator[Step]:
        state, sex = self.state, titanic().columns[SEX]
        yield Guess(key="apuesta", text=say("bet", columns=COLUMNS, trees=TREES), options=BETS)
        text = say("plant-trees", trees=TREES, alike=self.roots(COLUMNS).count(SEX), column=sex)
        yield Move(key="planta", text=text, uses=["plant"], done=state.planted)
        back = next(place for place, each in enumerate(self.draws()) if SEX in each) + 1
        text = say("hide", drawn=DRAWN, cuts=CUTS, column=sex, back=back)
        yield Move(key="tapa", text=text, uses=["cut"], done=state.cuts == CUTS)
        alike = self.roots(DRAWN).count(SEX)
        text = say("hide-more", trees=TREES, columns=COLUMNS, drawn=DRAWN, alike=alike, column=sex)
        yield Move(key="cien", text=text, uses=["show"], done=state.fewest <= DRAWN)
        forest, one_draw, no_draw = (self.letters()[kind] for kind in KINDS)
        text = say("which-tree", cuts=CUTS, forest=forest, one_draw=one_draw, no_draw=no_draw)
        yield Choice(key="cual", text=text, options=KINDS, right="corte")
        with_all, with_some = self.records()
        text = say(
            "expect",
            trees=TREES,
            bagging_tree=with_all.alone,
            forest_tree=with_some.alone,
            bagging_vote=with_all.together,
            forest_vote=with_some.together,
        )
        options = ("variedad", "cada-uno", "voto")
        yield Choice(key="promesa", text=text, options=options, right="variedad")

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step in ("tapa", "cual"):
            return None
        if moment.step == "promesa":
            return program.of_records(moment.done)
        on_view = self.state.on_view if moment.step == "cien" else COLUMNS
        return program.of_roots(on_view, known=moment.step != "apuesta" and self.state.planted)

    def view(self, moment: StepOnShow) -> View:
        state, table = self.state, titanic()
        shown: dict[str, object] = {"table": table, "columns": table.columns}
        if moment.step == "apuesta":
            shown["rows"] = [_cells(row) for row in range(ROWS_SHOWN)]
        elif moment.step == "tapa":
            shown |= {"cuts": branch(self.draws())[: state.cuts], "length": CUTS}
        elif moment.step == "cual":
            draws = {
                "corte": self.draws("exercise"),
                "arbol": self.draws("one draw")[:1] * CUTS,
                "bagging": (tuple(range(COLUMNS)),) * CUTS,
            }
            shown["kinds"] = [(name, draws[kind], kind) for kind, name in self.letters().items()]
        elif moment.step == "promesa":
            shown["records"] = self.records()
        else:
            roots = self.roots(state.on_view if moment.step == "cien" else COLUMNS)
            shown["roots"] = roots if state.planted else []
        return View(shown)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        columns = titanic().columns
        roots = Counter(branch(play.draws()[:1])[0].column for play in plays if play.state.cuts)
        keys = [say("numbered", number=place + 1, name=name) for place, name in enumerate(columns)]
        bars = [
            Curve([place + 1] * 2, [0, roots[place]], key, palette.CLASSES[place].colour, width=24)
            for place, key in enumerate(keys)
        ]
        top = max([4, *roots.values()]) + 1
        chart = Chart((0.5, COLUMNS + 0.5), (0, top), bars, kind="whole x")
        remark = say("class-roots", column=columns[SEX]) if roots else ""
        return ClassMoves(chart, (say("root-axis"), say("students-axis")), remark)


def _cells(row: int) -> list[Words]:
    woman, ticket, *whole, fare = titanic().X[row].tolist()
    return [sex_name(woman), ticket_name(ticket), *map(significant, whole), decimal(fare, 0)]
