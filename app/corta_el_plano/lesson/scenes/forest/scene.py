"""The random forest: bagging whose every cut sees only a few columns, drawn at random."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import accuracy, decimal, significant
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Option, Step, nearest_bet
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
from corta_el_plano.lesson.shared.tables import titanic
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

CUTS, SEX, ROWS_SHOWN = 3, 0, 6
KINDS = {"corte": "bosque", "arbol": "un sorteo", "bagging": "bagging"}  # and their captions

OnView = Annotated[int, Meta(ge=1, le=COLUMNS)]
BETS = {"20": "Unos 20", "60": "Unos 60", "100": "Todos"}


class Hiding(Struct, frozen=True, omit_defaults=True):
    planted: bool = False
    cuts: Annotated[int, Meta(ge=0, le=CUTS)] = 0
    on_view: OnView = COLUMNS
    fewest: OnView = COLUMNS


class ForestScene(Scene[Hiding]):
    name, title, minutes, explore = "bosque", "Tapar columnas", 7, "tablas"
    idea = "Un [bosque aleatorio|bosque-aleatorio] es bagging que sortea, en cada corte, qué columnas se pueden usar: así sus árboles se parecen menos."
    note = (
        "Recuerda que las filas son personas, y que los botes se llenaron primero con mujeres y "
        "niños. No prometas más acierto: aquí el bosque empata con el bagging, o con otras semillas "
        "queda algo por debajo, y en la tabla del "
        "vidrio gana poco. Con solo dos columnas, como en el plano, apenas se distinguen."
    )
    state_type = Hiding
    picture = """
        {% import "lesson/shared/columns.html" as draw %}
        {% call parts.panel(caption) %}
          {% if shows == "table" %}{{ draw.table(columns, rows) }}
          {% elif shows == "piles" %}{{ draw.piles(columns, roots) }}
          {% elif shows == "branch" %}{{ draw.branch(columns, cuts, length) }}
          {% elif shows == "kinds" %}{{ draw.kinds(columns, kinds) }}
          {% else %}{{ draw.records(measures) }}{% endif %}
        {% endcall %}"""
    controls = """
        {% if "plant" in uses %}{{ ui.button("Plantar los árboles", "plant", not state.planted, "lead") }}{% endif %}
        {% if "cut" in uses %}{{ ui.button("Sortear y cortar", "cut", not moment.done, "lead") }}{% endif %}
        {% if "show" in uses %}{{ ui.slider("Columnas a la vista en cada corte", "show", state.on_view, 1, columns|length, action=true) }}{% endif %}"""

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
        """Each kind of tree's letter. They follow the options' shuffle, which then reads A, B, C."""
        order = self.random("order/cual").permutation(len(KINDS))
        return {list(KINDS)[place]: letter for place, letter in zip(order, "ABC", strict=True)}

    def outcome(self) -> str:
        return nearest_bet(BETS, self.roots(COLUMNS).count(SEX))

    def steps(self) -> Iterator[Step]:
        state, sex = self.state, titanic().columns[SEX]
        yield Guess(
            key="apuesta",
            words="Cada fila fue una persona real, a bordo del Titanic en 1912. Hay que adivinar si sobrevivió. "
            f"En vez de x e y, hay {COLUMNS} columnas por las que preguntar; la tarifa es lo que pagó.",
            question=f"Con [bagging|bagging], ¿cuántos de {TREES} árboles empezarán por la misma columna?",
            options=BETS,
        )
        yield Move(
            key="planta",
            words=f"Cada uno de los {TREES} árboles recibe su propia muestra bootstrap. Plántalos: "
            "cada árbol se colocará junto a la columna de su primera pregunta, la [raíz|raiz].",
            uses=["plant"],
            done=state.planted,
            then=f"**{self.roots(COLUMNS).count(SEX)} de {TREES}** empiezan por «{sex}»: a los botes "
            "subieron antes las mujeres, y eso se nota en cualquier muestra. Si los árboles se "
            "parecen, fallan en lo mismo, y votar arregla poco.",
        )
        back = next(place for place, each in enumerate(self.draws()) if SEX in each) + 1
        yield Move(
            key="tapa",
            words=f"Oblígalos a variar. Antes de cortar, se sortean {DRAWN} columnas y **se tapan "
            "las demás**. De las que ve, el árbol usa la de mayor [ganancia|ganancia]. Haz así "
            f"{CUTS} cortes seguidos de un árbol.",
            uses=["cut"],
            done=state.cuts == CUTS,
            then=f"En el primer corte, «{sex}» estaba tapada, y el árbol tuvo que buscar otra pista. "
            f"Pero no la perdió: le salió en el corte {back}. **El sorteo se repite en cada corte.**",
        )
        yield Move(
            key="cien",
            words=f"Ahora, con los {TREES} árboles. Si ven las {COLUMNS} columnas, es el bagging de "
            f"antes. Ve tapando hasta dejar **{DRAWN} a la vista**, y mira por dónde empiezan.",
            uses=["show"],
            done=state.fewest <= DRAWN,
            then=f"Con {DRAWN} a la vista, solo {self.roots(DRAWN).count(SEX)} empiezan por «{sex}». "
            "Bagging con este sorteo es un [bosque aleatorio|bosque-aleatorio] (random forest). El "
            "número de columnas a la vista se llama [max_features|max-features].",
        )
        letters = self.letters()
        yield Choice(
            key="cual",
            words=f"Tres árboles, cada uno con su muestra bootstrap. En verde, las columnas que pudo "
            f"mirar en cada uno de {CUTS} cortes.",
            question="¿Cuál es de un bosque aleatorio?",
            options=[
                Option("corte", f"El {letters['corte']}"),
                Option("arbol", f"El {letters['arbol']}", f"El {letters['arbol']} sorteó una sola vez, para todo el árbol. Si le tocan columnas flojas, nunca verá las buenas."),
                Option("bagging", f"El {letters['bagging']}", f"El {letters['bagging']} ve siempre todas las columnas. Solo sorteó las filas: eso es bagging, sin más."),
            ],
            right="corte",
            hint="¿Cuándo se sortean las columnas en un bosque?",
            then="El bosque sortea las filas **una vez por árbol** y las columnas **en cada corte**. "
            "Así varía, pero ningún árbol pierde una columna para siempre.",
        )  # fmt: skip
        yield self._what_it_promises()

    def _what_it_promises(self) -> Choice:
        bagging, forest = self.records()
        return Choice(
            key="promesa",
            words=f"Estas son las cifras de {TREES} árboles de bagging, medidas [fuera de bolsa|fuera-de-bolsa]. Faltan las del bosque.",
            question="¿Qué esperas de tapar columnas?",
            options=[
                Option("variedad", "Árboles que se parecen menos"),
                Option("cada-uno", "Árboles que aciertan más, uno a uno", f"A veces les tapas su mejor pregunta. Un árbol solo no mejora: pasa del {accuracy(bagging.alone)} al {accuracy(forest.alone)}."),
                Option("voto", "Un voto que acierta mucho más", f"Aquí no: {accuracy(bagging.together)} con bagging y {accuracy(forest.together)} con el bosque. Es casi un empate."),
            ],
            right="variedad",
            hint="Piensa en lo que cambió al mover el deslizador.",
            then="Los árboles **discrepan algo más**, y eso es lo que se busca. Aquí el voto "
            "queda en empate; en otras tablas, el bosque gana un poco. Hay que medirlo.",
        )  # fmt: skip

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step in ("tapa", "cual"):
            return None
        if moment.step == "promesa":
            return program.of_records(moment.done)
        on_view = self.state.on_view if moment.step == "cien" else COLUMNS
        return program.of_roots(on_view, known=moment.step != "apuesta" and self.state.planted)

    def view(self, moment: StepOnShow) -> View:
        state, table = self.state, titanic()
        shown: dict[str, object]
        if moment.step == "apuesta":
            caption = f"{ROWS_SHOWN} de las {len(table.y)} filas de entrenamiento. {table.credit}"
            shown = {"shows": "table", "rows": [_cells(row) for row in range(ROWS_SHOWN)]}
        elif moment.step == "tapa":
            caption = "La ganancia de cada columna a la vista"
            shown = {"shows": "branch", "cuts": branch(self.draws())[: state.cuts], "length": CUTS}
        elif moment.step == "cual":
            caption, shown = "", {"shows": "kinds", "kinds": self._kinds(moment)}
        elif moment.step == "promesa":
            caption, shown = "", {"shows": "records", "measures": self._measures(moment)}
        else:
            roots = self.roots(state.on_view if moment.step == "cien" else COLUMNS)
            caption = "La primera pregunta de cada árbol"
            shown = {"shows": "piles", "roots": roots if state.planted else []}
        return View(shown | {"caption": caption, "columns": table.columns})

    def _kinds(self, moment: StepOnShow) -> list[tuple[str, Draws, str]]:
        """Each tree's letter, its draws, and what it is, once that has been said."""
        draws = {
            "corte": self.draws("exercise"),
            "arbol": self.draws("one draw")[:1] * CUTS,
            "bagging": (tuple(range(COLUMNS)),) * CUTS,
        }
        return [
            (letter, draws[kind], KINDS[kind] if moment.done or kind == moment.mistake else "")
            for kind, letter in self.letters().items()
        ]

    def _measures(self, moment: StepOnShow) -> list[tuple[str, list[float]]]:
        """Each heading, with bagging's and the forest's figure once they are known."""
        records = self.records()
        measures = {
            "variedad": ("Dos árboles discrepan", [each.disagreement for each in records]),
            "cada-uno": ("Un árbol solo acierta", [each.alone for each in records]),
            "voto": ("El voto acierta", [each.together for each in records]),
        }
        return [
            (heading, shares if moment.done or key == moment.mistake else shares[:1])
            for key, (heading, shares) in measures.items()
        ]

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        columns = titanic().columns
        roots = Counter(branch(play.draws()[:1])[0].column for play in plays if play.state.cuts)
        bars = [
            Curve(
                [place + 1] * 2, [0, roots[place]], f"{place + 1}: {name}", style.colour, width=24
            )
            for place, (name, style) in enumerate(zip(columns, palette.CLASSES, strict=True))
        ]
        chart = Chart(
            (0.5, COLUMNS + 0.5), (0, max([4, *roots.values()]) + 1), bars, kind="whole x"
        )
        remark = f"Con «{columns[SEX]}» tapada, cada árbol empezó por la mejor columna que le tocó."
        return ClassMoves(
            chart, ("columna del primer corte", "estudiantes"), remark if roots else ""
        )


def _cells(row: int) -> tuple[list[str], int, str]:
    """A passenger's values in words, and their class's code and name."""
    table = titanic()
    woman, ticket, *whole, fare = table.X[row].tolist()
    cells = [
        "mujer" if woman else "hombre",
        f"{ticket:.0f}.ª",
        *map(significant, whole),
        decimal(fare, 0),
    ]
    return cells, int(table.y[row]), ("no", "sí")[table.y[row]]
