"""Five exercises about «Tablas», such as a teacher could write. A test checks their answers."""

from typing import Any

from corta_el_plano.language import Catalog, Text
from corta_el_plano.live.link.link import TABLES_SLUG, SavedWork
from corta_el_plano.pages.tables.bench.model import Bench, Trial
from corta_el_plano.pages.tables.model.recipes import Recipe
from corta_el_plano.pages.tables.model.state import BENCH, TablesState
from corta_el_plano.teaching.exercises.exercise import Exercise, frozen_work

say = Catalog(__name__)


def ready_exercises() -> list[Exercise]:
    """In the teacher's language. Of three options, the first is right."""
    by_depth = (Recipe("forest", depth) for depth in (1, 4, 8, 0))
    return [
        _choice(say("ready-criteria"), "titanic", _bench("compare", Recipe("tree", 4))),
        _choice(say("ready-noise"), "titanic", TablesState(step=7)),
        _choice(say("ready-out-of-bag"), "titanic", _bench("examine", *by_depth)),
        _exercise(
            say("ready-disagreement"),
            "titanic",
            _bench("examine", Recipe("forest"), Recipe("forest", 4)),
            answer=69,
        ),
        _choice(say("ready-confusion"), "vidrio", _bench("examine", Recipe("forest"))),
    ]


def _bench(part: Any, *recipes: Recipe) -> TablesState:
    trials = tuple(Trial(number, each) for number, each in enumerate(recipes, 1))
    return TablesState(BENCH, bench=Bench(part, recipes[0], trials, len(trials), chosen=1))


def _choice(text: Text, table: str, state: TablesState) -> Exercise:
    options = tuple((str(text[f"option-{key}"]), str(text[f"why-{key}"])) for key in "abc")
    return _exercise(text, table, state, kind="options", options=options)


def _exercise(text: Text, table: str, state: TablesState, **more: Any) -> Exercise:
    work = frozen_work.pack(SavedWork(table).holding(f"{TABLES_SLUG}/{table}", state))
    why = str(text["then"]) if "then" in text.parts else ""
    return Exercise(str(text), str(text["question"]), page=TABLES_SLUG, work=work, why=why, **more)
