"""Every place that each made cut can be dragged to, and what it would do there."""

import zlib
from itertools import compress

import msgspec
import numpy as np

from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, locale
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.cutter import preview
from corta_el_plano.plane.cutter.drag import EMPTY, Drag
from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.moves import Remove, Restart, Shift
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.trials import Shifts, shifts
from ensembles.tree import LEAF

say = Catalog(__name__)

# In a larger tree, only the cuts that divide most points have a handle, and the latest one.
MOST_HANDLES = 40
_TABLES_KEPT = 2000


def latest_cut(partition: Partition, state: Activity) -> int | None:
    """The cut just made or moved, unless the student has aimed since."""
    last = state.done[-1] if state.done else Restart()
    if state.position is not None or isinstance(last, Restart | Remove):
        return None
    if isinstance(last, Shift):
        return last.node
    return next(reversed(cuts_in_order(partition.tree)), None)


def for_cutter(
    partition: Partition, state: Activity, blind: bool
) -> tuple[dict[str, object], dict[str, msgspec.Raw]]:
    """The list of cuts, and two tables for each: a later cut changes only its effects."""
    points, tree, latest = partition.points, partition.tree, latest_cut(partition, state)
    largest = sorted(cuts_in_order(tree), key=lambda node: -tree.weight[node])
    handled = sorted({*largest[:MOST_HANDLES], *([] if latest is None else [latest])})
    whole = len(handled) == len(largest)
    kept = points.caches.setdefault(for_cutter, {})
    if len(kept) > _TABLES_KEPT:
        kept.clear()

    cuts, tables, limits = [], {}, partition.boxes.tolist()
    axes, thresholds, children = tree.feature.tolist(), tree.threshold.tolist(), partition.children
    for node in handled:
        axis, at = axes[node], thresholds[node]
        beneath = (each for each in partition.nodes_under(node) if axes[each] != LEAF)
        shape = tuple((axes[each], thresholds[each], children[each]) for each in beneath)
        place = (locale.current.get(), *map(tuple, limits[node]), axis, at, state.criterion, blind)
        if place not in kept:
            options = shifts(partition, node, state.criterion)
            table = preview.for_made_cut(partition, options, state.criterion, blind)
            kept[place] = options, msgspec.Raw(msgspec.json.encode(table))
        options, tables[f"cut-{node}"] = kept[place]
        if (key := (place, node, shape, whole)) not in kept:
            kept[key] = _effects(partition, node, options, whole)
        tables[f"effects-{node}"] = kept[key]
        cuts.append(
            {
                "node": node,
                "axis": axis,
                "at": at,
                "name": str(say("cut-name", condition=points.condition(axis, at))),
                "box": limits[node],
                "sides": children[node],
            }
        )
    stamp = zlib.crc32(msgspec.json.encode([points.key, state.done]))
    fills = {leaf: _wash(region.majority) for leaf, region in partition.regions.items() if whole}
    return {"cuts": cuts, "latest": latest, "tree": stamp, "fills": fills}, tables


def _effects(partition: Partition, node: int, options: Shifts, with_fills: bool) -> msgspec.Raw:
    """An entry for each position from which the cuts that go, or the leaves' classes, differ."""
    drag = Drag(partition, node, options)
    cuts, lost = drag.lost()
    leaves, classes = drag.majorities() if with_fills else ([], lost[:, :0])
    both = np.concatenate([lost, classes], axis=1)
    is_new = np.ones(len(both), bool)
    (both[1:] != both[:-1]).any(axis=1, out=is_new[1:])
    effects = []
    shown = (each[is_new].tolist() for each in (options.trials.thresholds, lost, classes))
    for at, goes, codes in zip(*shown, strict=True):
        going = list(compress(cuts, goes))
        colours = dict(zip(leaves, map(_wash, codes), strict=True))
        warning = str(say("cuts-going", cuts=len(going))) if going else ""
        effects.append({"from": at, "going": going, "fills": colours, "warning": warning})
    return msgspec.Raw(msgspec.json.encode(effects))


def _wash(code: int) -> str | None:
    return None if code == EMPTY else palette.CLASSES[code].wash
