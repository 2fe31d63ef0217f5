"""The table of glass fragments. Stored answers are marked on its split and its folds."""

from functools import cache

import numpy as np

from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.tables import FOLDS, RealTable, fold_of_each_row
from corta_el_plano.pages.tables.model.shipped import shipped
from ensembles import StratifiedKFold, train_test_split

say = Catalog(__name__)

# Picked because the forest's lead over one tree is of its usual size, on the folds and the test.
GLASS_SEED = 12


@cache
def glass() -> RealTable:
    table, columns, origins = shipped("vidrio"), say("glass-columns"), say("glass-origins")
    # The split depends on the classes' numbers, which here follow the file's order.
    classes = list(dict.fromkeys(table.y.tolist()))
    X = np.column_stack([column.values for column in table.columns])
    y = np.array([classes.index(each) for each in table.y.tolist()])
    X, X_test, y, y_test = train_test_split(X, y, stratify=y, random_state=GLASS_SEED)
    splitter = StratifiedKFold(FOLDS, shuffle=True, random_state=GLASS_SEED)
    return RealTable(
        "glass",
        say("glass"),
        say("glass-credit"),
        tuple(columns[part] for part in columns.parts),
        tuple(origins[part] for part in origins.parts),
        X,
        y,
        fold_of_each_row(splitter.split(X, y), len(y)),
        X_test,
        y_test,
    )
