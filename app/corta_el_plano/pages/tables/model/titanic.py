"""The lesson's table, with the lesson's own split, folds and bootstrap samples."""

import json
from functools import cache

import numpy as np

from corta_el_plano.own_data import table_texts as texts
from corta_el_plano.own_data.table import Column, Splits, Table
from corta_el_plano.plane.datasets import DATA, read_rows
from ensembles import folds_from_ids

_SPELLINGS = {"sexo": texts.SEXES, "puerto": texts.PORTS}


@cache
def titanic() -> Table:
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
    return Table(
        key="titanic",
        columns=tuple(map(_column, texts.TITANIC_COLUMNS, cells)),
        class_name=texts.TITANIC_CLASS,
        classes=texts.TITANIC_CLASSES,
        y=np.array(survived, np.intp),
        splits=splits,
        source_rows=np.arange(len(survived)),
        source_size=len(survived),
        wording=texts.TITANIC,
    )


def _column(name: str, cells: tuple[str, ...]) -> Column:
    if spellings := _SPELLINGS.get(name):
        return Column.of_texts(name, [spellings.get(cell) for cell in cells])
    return Column(name, np.array([cell or "nan" for cell in cells], float))
