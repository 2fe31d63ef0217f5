"""Every trial cut of every region, with its rounded figures. The browser only looks them up."""

from typing import Any

import msgspec
import numpy as np

from corta_el_plano.common import phrases
from corta_el_plano.language import Catalog, Text, Words, locale, shared
from corta_el_plano.language.numbers import decimal, marks, thousandths
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.cutting import NO_ROOM, SIDES
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.partition import Partition, Region
from corta_el_plano.plane.points import PointSet, remembered
from corta_el_plano.plane.trials import Shifts, Trials, along_both, previewed
from ensembles.impurity import impurity

say = Catalog(__name__)

_TABLES_KEPT = 4000
NO_TRIALS = ({"at": ()},) * 2  # along either axis


def for_cutter(
    partition: Partition, selected: Region, state: Activity, active: bool, blind: bool = False
) -> dict[str, Any]:
    """What aim.js needs to aim. When `blind`, it gets the trials' positions and no numbers."""
    return {
        "cutter": {
            "active": active,
            "step": partition.points.step,
            "point": marks().point,
            "places": [ruler.places for ruler in partition.points.rulers],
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
    # The script adds the position of the cut in hand.
    condition = phrases.condition(phrases.shortened(points.axes[options.axis]), "")
    return {
        "title": str(say("cut-name", condition=condition)),
        **_about(partition, region, criterion),
        "trials": _columns(trials, None if blind else trials.gains.max()),
    }


def region_texts(partition: Partition, region: Region, criterion: Criterion) -> dict[str, Words]:
    return {
        "region_name": _name(partition, region),
        "region_summary": _about(partition, region, criterion)["summary"],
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
                **_about(partition, region, criterion),
                "trials": _trials(partition, region, criterion, blind) if is_listed else NO_TRIALS,
                "instead": str(NO_ROOM if is_listed else say("select-to-preview")),
            }
            kept[key] = msgspec.Raw(msgspec.json.encode(table))
        tables[f"region-{region.node}"] = kept[key]
    return tables


def _about(partition: Partition, region: Region, criterion: Criterion) -> dict[str, Any]:
    points = partition.points.original
    return _about_counts(points, region.counts, criterion, locale.current.get())


@remembered(2048)
def _about_counts(
    points: PointSet, counts: tuple[int, ...], criterion: Criterion, _locale: str
) -> dict[str, Any]:
    mixing = float(impurity(counts, criterion))
    summary = say(
        "region-summary",
        points=sum(counts),
        tally=phrases.tally(counts, points.class_names),
        criterion=shared("criterion", which=criterion),
        impurity=mixing,
    )
    figures = {"size": sum(counts), "counts": counts, "impurity": decimal(mixing)}
    return figures | {"summary": str(summary)}


def _name(partition: Partition, region: Region) -> Text:
    return say("region-name", number=region.number, total=len(partition.regions))


def _trials(
    partition: Partition, region: Region, criterion: Criterion, blind: bool
) -> list[object]:
    trials = along_both(partition, region, criterion)
    # One scale for both directions, so that their curves can be compared.
    highest = max(along.gains.max(initial=0) for along in trials)
    return [_columns(along, None if blind else highest) for along in trials]


def _columns(trials: Trials, highest: float | None) -> dict[str, object]:
    """For trials.js. Writing a text for each position, which few will hover, took most of a cut."""
    if highest is None:
        return {"at": trials.thresholds.tolist()}
    figures = np.array([*trials.impurities.T, trials.gains, trials.gains / (highest or 1)])
    return {
        "at": trials.thresholds.tolist(),
        "figures": thousandths(figures).tolist(),
        "left": trials.counts[:, 0].T.astype(int).tolist(),
    }
