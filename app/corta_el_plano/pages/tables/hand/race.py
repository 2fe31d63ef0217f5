"""A hand-made tree against the machine's, on the held-out rows."""

from collections.abc import Callable
from math import sqrt
from typing import Any

import numpy as np

from corta_el_plano.charts.bars import Bar
from corta_el_plano.common.ranking import difference
from corta_el_plano.language import Catalog, Text
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.hand.model import HandTree
from corta_el_plano.pages.tables.model import models, prepare, recipes, scores
from corta_el_plano.pages.tables.model.recipes import Recipe
from corta_el_plano.pages.tables.wording import Wording

say = Catalog(__name__)


def rivals(table: Table) -> list[Computation[scores.HeldOut]]:
    """The full tree and the forest."""
    both = Recipe("tree"), models.candidates(table)["forest"]
    return [Computation(recipes.examine, table, each) for each in both]


def own_score(tree: HandTree) -> float:
    table, test = tree.table, tree.table.splits.test
    return scores.score(table, table.y[test], tree.predict(test))


def race(
    tree: HandTree, compute: Callable[[Computation[Any]], Any]
) -> tuple[list[Bar], Text] | None:
    """The scores, and what they can tell. None until they are ready."""
    table, leaves = tree.table, tree.cuts + 1
    alike, others = compute(Computation(_same_size, table, leaves)), [*map(compute, rivals(table))]
    if alike is None or None in others:
        return None
    own, rows = own_score(tree), len(table.splits.test)
    full, forest = (scores.score(table, *each.marked(table)) for each in others)
    bars = [
        Bar(say("yours", cuts=tree.cuts), own, marked=True),
        Bar(say("same-size", cuts=tree.cuts), alike),
        Bar(say("full-tree"), full),
        Bar(say("forest"), forest),
    ]
    words = Wording(table)
    if table.is_numeric:
        return bars, say("few-rows-numeric", rows=words.rows(rows))
    # Agresti and Coull's interval of 95 %, which does not vanish when every row is right.
    share = (own * rows + 2) / (rows + 4)
    margin = round(1.96 * sqrt(share * (1 - share) / (rows + 4)), 2)  # as it reads
    is_close = bool(abs(difference(own, np.max([alike, full, forest]))) <= margin)
    return bars, say("few-rows", rows=words.rows(rows), margin=100 * margin, is_close=is_close)


def _same_size(table: Table, leaves: int) -> float:
    part = prepare.whole(table)
    model = recipes.tree(table, max_leaf_nodes=leaves).fit(part.X, part.y)
    return scores.score(table, part.y_new, model.predict(part.X_new))
