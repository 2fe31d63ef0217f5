"""Correcting how a file is read gives another table, with its own section in the link. The step,
the trials and the count of looks at the test follow the student to it, and back again."""

import zlib

from msgspec.structs import replace

from corta_el_plano.live.link.link import TABLES_SLUG, SavedWork, Upload
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.bench.model import Trial
from corta_el_plano.pages.tables.model.recipes import Recipe
from corta_el_plano.pages.tables.model.state import Origin, TablesState


def with_origin(state: TablesState, table: Table, upload: Upload) -> TablesState:
    """Notes what finds this work again when the table's columns have moved."""
    if state == TablesState():
        return state
    bench = state.bench
    recipes = (bench.draft, *(trial.recipe for trial in bench.trials))
    left_out = {str(at): _mark(table.columns[at].name) for each in recipes for at in each.without}
    return replace(state, origin=Origin(_sheet(upload), _mark(table.class_name), left_out))


def latest(link: SavedWork, upload: Upload, table: Table) -> str | None:
    """The section last worked on that predicts the same column of the same sheet."""
    for name in reversed(link.sections):
        if name.startswith(f"{TABLES_SLUG}/") and upload.names(name):
            origin = link.read(name, TablesState).origin
            is_in_place = name.startswith(f"{TABLES_SLUG}/{upload.table_stem}")
            if origin is None:
                if is_in_place:
                    return name
            elif origin.sheet == _sheet(upload) and (
                is_in_place or origin.target == _mark(table.class_name)
            ):
                return name
    return None


def carried(last: TablesState, own: TablesState, table: Table) -> TablesState:
    """`own` is what had been done on this very table, if the correction is one being undone."""

    def moved(recipe: Recipe, number: int | None = None) -> Recipe:
        for trial in own.bench.trials:  # it may leave out a column that `last` did not have
            if trial.number == number and replace(trial.recipe, without=recipe.without) == recipe:
                return trial.recipe
        marks = [_mark(column.name) for column in table.columns]
        gone = {last.origin.left_out.get(str(at)) for at in recipe.without} if last.origin else None
        without = tuple(
            at
            for at, mark in enumerate(marks)
            if (at in recipe.without if gone is None else mark in gone)
        )
        return replace(recipe, without=without if len(without) < len(marks) else ())

    bench = replace(
        last.bench,
        draft=moved(last.bench.draft),
        trials=tuple(Trial(t.number, moved(t.recipe, t.number)) for t in last.bench.trials),
        looks=own.bench.looks,
        earlier_looks=own.bench.earlier_looks + max(0, last.looks - own.looks),
    )
    return replace(own, step=last.step, whole=last.whole, bench=bench)


def _sheet(upload: Upload) -> int:
    return (upload.reading and upload.reading.sheet) or 0


def _mark(name: str) -> int:
    return zlib.crc32(name.encode())
