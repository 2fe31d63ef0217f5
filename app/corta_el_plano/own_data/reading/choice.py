"""The columns that a user picks from a sheet, and the points or table that they make."""

from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.own_data.reading.limits import MOST_PLANE_CLASSES, MOST_POINTS
from corta_el_plano.own_data.reading.quantities import DATES
from corta_el_plano.own_data.reading.quoting import quoted, short
from corta_el_plano.own_data.reading.roles import class_names, is_id, is_used
from corta_el_plano.own_data.reading.sheet import Sheet, SheetColumn
from corta_el_plano.own_data.table import FEWEST_TO_HOLD_OUT, Cells, Table, one_class
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats, Ints
from ensembles.evaluation.partitions import hold_out, stratified_sample

say = Catalog(__name__)

_PADDING = 0.05
_LARGEST, _SMALLEST_SPAN = 1e150, 1e-150  # squared distances must neither overflow nor vanish


class Choice(msgspec.Struct, frozen=True, array_like=True):
    """Positions among a sheet's columns."""

    label: int
    x: int
    y: int
    as_number: bool = False  # in a table: few numbers are a quantity all the same, not classes


def default_choice(sheet: Sheet, label: int | None = None) -> Choice:
    """The likeliest class, unless given, and axes. A choice that is no use is refused later."""
    columns = sheet.columns
    last = len(columns) - 1
    has_classes = any(c.can_be_class and (c.distinct == 2 or not c.is_numeric) for c in columns)
    # Where names say nothing, the field's custom is to put the class last.
    ends_with_class = sheet.reading.header is False or sheet.reading.form == "arff"

    def as_class(position: int) -> tuple[object, ...]:
        column = columns[position]
        named = class_names(column.name)
        is_text = not column.is_numeric
        # Better to say that the class has one value than to predict some other column.
        lone = column.distinct == 1 and (
            any(named[:2]) or (not has_classes and (named[2] or (is_text and position == last)))
        )
        repeats = column.distinct < column.filled
        told = (named[:2], ends_with_class and position == last and repeats)
        fits = column.distinct <= MOST_PLANE_CLASSES
        binary = column.distinct == 2 and not is_text
        is_flag = binary and position == last and {0, 1} <= set(np.unique(column.values))
        looks = (fits, is_flag, named, repeats, is_text, binary, position)
        return (position == sheet.declared_class, column.can_be_class or lone, told, looks)

    def as_axis(position: int) -> tuple[object, ...]:
        column = columns[position]
        varied = column.distinct > min(MOST_PLANE_CLASSES + 1, sheet.rows // 4)
        mostly_filled = 2 * column.filled > sheet.rows
        usable = (column.is_numeric, column.distinct > 1, is_used(sheet, position))
        is_date = sheet.reading.column(position).kind in DATES
        return (position != label, *usable, mostly_filled, varied, not is_date, -position)

    if label is None:
        label = max(range(len(columns)), key=as_class)
    x, y = sorted(sorted(range(len(columns)), key=as_axis)[-2:])
    return Choice(label, x, y)


def to_points(sheet: Sheet, choice: Choice, key: str) -> tuple[PointSet, tuple[Words, ...]]:
    """Links replay cuts on the result, so the same sheet must always give the same points."""
    label, *axes = (column_at(sheet, at) for at in (choice.label, choice.x, choice.y))
    if label.distinct == 1:
        raise RefusalError(one_class(label.name))
    if sum(column.is_numeric for column in sheet.columns) < 2:
        raise RefusalError(say("no-axes"))
    if len({choice.label, choice.x, choice.y}) < 3:
        raise RefusalError(say("same-column"))
    for axis in axes:
        if not axis.is_numeric:
            raise RefusalError(say("text-axis", column=short(axis.name)))
    remarks: list[Words] = []
    rows = _complete_rows([label, *axes], remarks)
    codes, y = np.unique(label.values[rows], return_inverse=True)
    if len(codes) < 2:
        raise RefusalError(one_class(label.name))
    if len(codes) > MOST_PLANE_CLASSES:
        name, most = short(label.name), MOST_PLANE_CLASSES
        raise RefusalError(say("too-many-classes", column=name, count=len(codes), most=most))

    sampled_from = len(rows) if len(rows) > MOST_POINTS else 0
    if sampled_from:
        remarks.append(say("sampled-points", kept=MOST_POINTS, rows=len(rows)))
        sample = stratified_sample(y, MOST_POINTS)
        rows, y = rows[sample], y[sample]
    if len(rows) < FEWEST_TO_HOLD_OUT:
        train, new = np.arange(len(rows)), np.arange(0)
        remarks.append(say("none-held-out", fewest=FEWEST_TO_HOLD_OUT))
    else:
        train, new = map(np.sort, hold_out(y, seed=0))
        remarks.append(say("held-out", new=len(new), training=len(train)))
    X = np.column_stack([axis.values[rows] for axis in axes])
    points = PointSet(
        key=key,
        axes=(axes[0].name, axes[1].name),
        class_names=tuple(map(label.class_label, codes.tolist())),
        bounds=np.array([_bounds(axis.name, axis.values[rows]) for axis in axes]),
        X=X[train],
        y=y[train],
        X_new=X[new],
        y_new=y[new],
        sampled_from=sampled_from,
    )
    return points, tuple(remarks)


def to_table(sheet: Sheet, choice: Choice, key: str) -> tuple[Table, tuple[Words, ...]]:
    """Uses every column that can help to predict the class, whatever the axes."""
    label = column_at(sheet, choice.label)
    remarks: list[Words] = []
    rows = _complete_rows([label], remarks)
    if label.distinct == 1:
        raise RefusalError(one_class(label.name))
    is_number = label.is_numeric and (choice.as_number or not label.can_be_class)
    if not (is_number or label.can_be_class):
        raise RefusalError(say("not-a-class", column=short(label.name), count=label.distinct))
    features: dict[str, Cells] = {}
    for position, column in enumerate(sheet.columns):
        name, values = short(column.name), column.values[rows]
        if column is label:
            continue
        if np.isnan(values).all():
            remarks.append(say("empty-column", column=name))
        elif is_used(sheet, position):
            features[column.name] = values if column.is_numeric else _texts(column, values)
        elif is_id(sheet, position):
            remarks.append(say("id-column", column=name))
        elif column.is_free_text:
            remarks.append(say("free-text", column=name, count=column.distinct))
        else:
            remarks.append(say("unused-column", column=name))
    target = label.values[rows]
    labels = target if is_number else [text or "" for text in _texts(label, target)]
    table = Table.of(key, features, label.name, labels, is_number)
    written: dict[str, dict[str, Any]] = {
        column.name: {
            "reading": sheet.reading.column(at),
            "points": column.points,
            "unit": column.unit,
        }
        for at, column in enumerate(sheet.columns)
    }
    columns = tuple(replace(column, **written[column.name]) for column in table.columns)
    classes = [] if is_number else np.unique(target).tolist()
    order = tuple(map(label.class_name, classes))
    figures = {label.class_name(each): label.class_label(each) for each in classes if each % 1}
    file_rows = sheet.places_of(rows[table.source_rows])
    table = replace(table, columns=columns, file_rows=file_rows, class_order=order)
    table = replace(table, translations={**table.translations, **figures})

    if len(table.y) < len(rows):
        remarks.append(
            say("sampled-rows", kept=len(table.y), rows=len(rows), by_class=not is_number)
        )
    if table.merged_classes:
        remarks.append(_rare_merged(label.name, table.merged_classes, table.class_labels[-1]))
    for kept in table.columns:
        if kept.merged:
            remarks.append(_rare_merged(kept.name, kept.merged, kept.category_labels[-1]))
    remarks.append(say("test-rows", test=len(table.splits.test), training=len(table.splits.train)))
    return table, tuple(remarks)


def _rare_merged(column: str, count: int, name: Words) -> Text:
    return say("rare-merged", column=short(column), count=count, name=name)


def column_at(sheet: Sheet, position: int) -> SheetColumn:
    if not 0 <= position < len(sheet.columns):
        raise RefusalError(say("no-such-column"))
    return sheet.columns[position]


def _texts(column: SheetColumn, values: Floats) -> list[str | None]:
    distinct, codes = np.unique(values, return_inverse=True)
    spelled = [None if np.isnan(each) else column.class_name(each) for each in distinct.tolist()]
    return [spelled[code] for code in codes.tolist()]


def _complete_rows(columns: list[SheetColumn], remarks: list[Words]) -> Ints:
    kept = np.ones(len(columns[0].values), bool)
    for column in columns:
        lacking = kept & np.isnan(column.values)
        if lacking.any():
            remarks.append(
                say("rows-left-out", count=int(lacking.sum()), column=short(column.name))
            )
        kept &= ~lacking
    if not kept.any():
        raise RefusalError(say("no-complete-rows", columns=quoted(c.name for c in columns)))
    return np.flatnonzero(kept)


def _bounds(name: str, values: Floats) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    size = max(abs(low), abs(high))
    if size > _LARGEST:
        raise RefusalError(say("too-large-to-draw", column=short(name)))
    wanted = _PADDING * (high - low) if low < high else size / 10 or 1.0
    # Between neighbouring floats, a share of the span would round to nothing.
    margin = max(wanted, size * 1e-12, _SMALLEST_SPAN)
    return low - margin, high + margin
