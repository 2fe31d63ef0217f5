"""Every trial cut of every region, with its finished texts. The browser only looks them up."""

from functools import lru_cache
from typing import Any

import msgspec
import numpy as np

from corta_el_plano.common import phrases
from corta_el_plano.language import Catalog, Text, locale, shared
from corta_el_plano.language.numbers import decimal
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.cutting import NO_ROOM, SIDES
from corta_el_plano.plane.moves import Axis, Criterion
from corta_el_plano.plane.partition import Partition, Region
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.trials import Shifts, Trials, previewed, stops, try_cuts
from ensembles.impurity import impurity

say = Catalog(__name__)

_TABLES_KEPT = 4000


def for_cutter(
    partition: Partition, selected: Region, state: Activity, active: bool, blind: bool = False
) -> dict[str, Any]:
    """What aim.js needs to aim. When `blind`, it gets the trials' positions and no numbers."""
    return {
        "cutter": {
            "active": active,
            "step": partition.points.step,
            "sides": [[str(say("sides")[side]) for side in pair] for pair in SIDES],
            "regions": [
                {"node": region.node, "name": str(_name(partition, region))}
                for region in partition.regions.values()
            ],
        },
        "aim": {"node": selected.node, "axis": state.axis, "position": state.position},
        **_tables(partition, selected, state.criterion, blind),
    }


def for_made_cut(
    partition: Partition, options: Shifts, criterion: Criterion, blind: bool
) -> dict[str, object]:
    region, trials, points = options.region, options.trials, partition.points
    parent, highest = _impurity(region.counts, criterion), trials.gains.max() or 1.0
    # The script adds the position of the cut in hand.
    condition = phrases.condition(phrases.shortened(points.axes[options.axis]), "")
    return {
        "title": str(say("cut-name", condition=condition)),
        "size": region.size,
        "summary": str(_summary(partition, region, criterion)),
        "trials": _positions(points, options.axis, trials)
        if blind
        else _rows(partition, options.axis, trials, parent, highest),
    }


def region_texts(partition: Partition, region: Region, criterion: Criterion) -> dict[str, Text]:
    return {
        "region_name": _name(partition, region),
        "region_summary": _summary(partition, region, criterion),
    }


def _tables(
    partition: Partition, selected: Region, criterion: Criterion, blind: bool
) -> dict[str, msgspec.Raw]:
    """One entry a region, so that a cut sends only its two new sides."""
    kept: dict[object, msgspec.Raw] = partition.points.caches.setdefault(_tables, {})
    if len(kept) > _TABLES_KEPT:
        kept.clear()
    tables, listed = {}, previewed(partition, selected)
    for region in partition.regions.values():
        is_listed = region.node in listed
        key = (locale.current.get(), region.box, criterion, blind, is_listed)
        if key not in kept:
            table = {
                "box": region.box,
                "size": region.size,
                "summary": str(_summary(partition, region, criterion)),
                "trials": _trials(partition, region, criterion, blind) if is_listed else [[], []],
                "instead": str(NO_ROOM if is_listed else say("select-to-preview")),
            }
            kept[key] = msgspec.Raw(msgspec.json.encode(table))
        tables[f"region-{region.node}"] = kept[key]
    return tables


def _name(partition: Partition, region: Region) -> Text:
    return say("region-name", number=region.number, total=len(partition.regions))


def _summary(partition: Partition, region: Region, criterion: Criterion) -> Text:
    return say(
        "region-summary",
        points=region.size,
        tally=phrases.tally(region.counts, partition.points.class_names),
        criterion=shared("criterion", which=criterion),
        impurity=_impurity(region.counts, criterion),
    )


@lru_cache(1024)
def _impurity(counts: tuple[int, ...], criterion: Criterion) -> float:
    return float(impurity(np.array(counts), criterion))


def _trials(
    partition: Partition, region: Region, criterion: Criterion, blind: bool
) -> list[object]:
    axes: tuple[Axis, Axis] = (0, 1)
    trials = [
        try_cuts(partition, region, axis, stops(partition, region, axis, criterion), criterion)
        for axis in axes
    ]
    if blind:
        return [_positions(partition.points, axis, trials[axis]) for axis in axes]
    # One scale for both directions, so that their curves can be compared.
    highest = max(along.gains.max(initial=0) for along in trials) or 1.0
    parent = _impurity(region.counts, criterion)
    return [_rows(partition, axis, trials[axis], parent, highest) for axis in axes]


def _positions(points: PointSet, axis: Axis, trials: Trials) -> list[dict[str, Any]]:
    return [{"at": at, "position": points.position(axis, at)} for at in trials.thresholds.tolist()]


def _rows(
    partition: Partition, axis: Axis, trials: Trials, parent: float, highest: float
) -> list[dict[str, Any]]:
    rows = _positions(partition.points, axis, trials)
    numbers: dict[str, Any] = {}
    before = decimal(parent)
    for row, counts, impurities, gain in zip(
        rows,
        trials.counts.astype(int).tolist(),
        trials.impurities.tolist(),
        trials.gains.tolist(),
        strict=True,
    ):
        # The numbers change only when the cut passes a point, and writing them is slow.
        if counts != numbers.get("counts"):
            (left, right), (on_left, on_right) = map(sum, counts), map(decimal, impurities)
            sides = f"{left}/{left + right} × {on_left} + {right}/{left + right} × {on_right}"
            numbers = {
                "counts": counts,
                "impurities": [on_left, on_right],
                "gain": decimal(gain),
                "height": round(float(gain / highest), 3),
                "formula": f"= {before} − ({sides})",
            }
        row |= numbers
    return rows
