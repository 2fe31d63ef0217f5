"""The tables that come with the app. Links hold their keys, and positions among their columns and
classes, so neither their rows nor those orders ever change."""

import csv
import json
from dataclasses import replace
from functools import cache

import numpy as np

from corta_el_plano.language import Catalog
from corta_el_plano.own_data.table import Column, Splits, Table
from corta_el_plano.plane.datasets import DATA, read_rows
from ensembles import folds_from_ids

say = Catalog(__name__)

SHIPPED = {
    "titanic": say("titanic"),
    "pinguinos": say("penguins"),
    "vidrio": say("glass"),
    "vino": say("wine"),
    "hormigon": say("concrete"),
    "animales": say("animals"),
}
# The parts of each message that name a file's columns, its target, and then its sorted classes.
_NAMES = {
    "pinguinos": "bill-length flipper bill-depth mass species adelie chinstrap gentoo",
    "vidrio": "refraction sodium magnesium aluminium silicon potassium calcium barium iron origin "
    "container headlamp tableware float-window other-window car-window",
    "vino": "fixed-acidity volatile-acidity citric-acid sugar chlorides free-so2 total-so2 density "
    "ph sulphates alcohol quality good ordinary",
    "hormigon": "cement slag ash water superplasticiser gravel sand age strength",
}
_TRAITS = {
    "hair": ("hair-yes", "hair-no"),
    "feathers": ("feathers-yes", "feathers-no"),
    "eggs": ("eggs-yes", "eggs-no"),
    "flies": ("flies-yes", "flies-no"),
    "water": ("water-yes", "water-no"),
    "teeth": ("teeth-yes", "teeth-no"),
    "tail": ("tail-yes", "tail-no"),
}
_TITANIC_COLUMNS = ("ticket", "sex", "age", "siblings", "parents", "fare", "port")
# By their spelling in the file.
_TITANIC_CATEGORIES = {
    "sex": {"male": "male", "female": "female"},
    "port": {"C": "cherbourg", "Q": "queenstown", "S": "southampton"},
}


def shipped(key: str) -> Table:
    """With all its rows, in the file's order. Any key but those of `SHIPPED` gives the Titanic."""
    if key == "animales":
        return _animals()
    return _from_file(key) if key in _NAMES else _titanic()


@cache
def _animals() -> Table:
    """All its columns but the legs are 1 or 0. Its kinds are mammal, bird, fish and insect."""
    *traits, legs, kinds = zip(*read_rows("animales.csv"), strict=True)
    columns = [
        Column(name, 1 - np.array(cells, float), _TRAITS[name])
        for name, cells in zip(_TRAITS, traits, strict=True)
    ]
    table = Table.of("animales", {"legs": np.array(legs, float)}, "kind", kinds)
    text = SHIPPED[table.key]
    table = replace(table, columns=(*columns, *table.columns), row_names=text["names"])
    return table.translated(text.by_part())


@cache
def _from_file(key: str) -> Table:
    """The file has numeric columns, and the target last."""
    with (DATA / f"{key}.csv").open(encoding="utf-8", newline="") as lines:
        (*names, target), *rows = csv.reader(lines)
    *cells, labels = zip(*rows, strict=True)
    columns = {name: np.array(each, float) for name, each in zip(names, cells, strict=True)}
    table = Table.of(key, columns, target, labels, as_number=key == "hormigon")
    parts = zip((*names, target, *table.classes), _NAMES[key].split(), strict=True)
    return table.translated({name: SHIPPED[key][part] for name, part in parts})


@cache
def _titanic() -> Table:
    """With the reference lesson's own split, folds and bootstrap samples."""
    survived, *cells = zip(*read_rows("titanic.csv"), strict=True)
    saved = json.loads((DATA / "titanic_splits.json").read_text(encoding="utf-8"))
    splits = Splits(
        train=np.array(saved["train_rows"]),
        test=np.array(saved["test_rows"]),
        folds=folds_from_ids(saved["plain_fold_ids"]),
        shuffled_folds=folds_from_ids(saved["shuffled_fold_ids"]),
        inner=(
            np.array(saved["inner_train_positions"]),
            np.array(saved["inner_validation_positions"]),
        ),
        bootstraps=np.array(saved["five_bootstraps"]),
    )
    columns, y = tuple(map(_titanic_column, _TITANIC_COLUMNS, cells)), np.array(survived, np.intp)
    classes = ("died", "survived")
    table = Table("titanic", columns, "outcome", classes, y, splits, np.arange(len(y)), len(y))
    categories = (name for column in columns for name in column.categories)
    names = (*_TITANIC_COLUMNS, table.class_name, *categories, *classes)
    return table.translated({name: SHIPPED["titanic"][name] for name in names})


def _titanic_column(name: str, cells: tuple[str, ...]) -> Column:
    if categories := _TITANIC_CATEGORIES.get(name):
        codes = [list(categories).index(cell) if cell else np.nan for cell in cells]
        return Column(name, np.array(codes, float), tuple(categories.values()))
    return Column(name, np.array([cell or "nan" for cell in cells], float))
