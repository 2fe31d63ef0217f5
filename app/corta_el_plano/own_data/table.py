"""A table with a column to predict, cut down to a size that can be worked on, and its splits.

Names are plain strings, the same in every language. Each has a label, which is what a page shows:
the name itself if it is the user's, and a message if it is ours.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from corta_el_plano.common import palette
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.language.numbers import integer
from corta_el_plano.live.jobs.jobs import Dataset
from corta_el_plano.live.link.reading import ColumnReading
from ensembles import StratifiedKFold
from ensembles.arrays import Floats, Ints, Labels
from ensembles.base.draws import bootstrap_samples, many_seeds
from ensembles.evaluation.partitions import Fold, hold_out, stratified_sample

say = Catalog(__name__)

FEWEST_ROWS = 4
FEWEST_TO_HOLD_OUT = 20  # on a plane; a table always sets a test part aside
MOST_ROWS = 2000
MOST_CLASSES = 20
MOST_CATEGORIES = 12
FOLDS = 5
BOOTSTRAPS = 5
# A wide table keeps fewer categories a column, and then fewer rows, down to these floors.
_MOST_INDICATORS, _FEWEST_CATEGORIES = 200, 3
_MOST_CELLS, _SMALLEST_SAMPLE = 120_000, 400
_LARGEST_TARGET = 1e100  # squared errors must neither overflow nor vanish
_OTHERS = "(otras)"  # the name of merged categories; not shown

Cells = Floats | Sequence[str | None]


@dataclass(frozen=True, eq=False)
class Column:
    """`values` are numbers or, with `categories`, positions among those. NaN is a missing value."""

    name: str
    values: Floats
    categories: tuple[str, ...] = ()
    merged: int = 0  # how many rare categories the last one stands for
    # If it comes from a file: how it was read, the marks that were decimal, and its unit.
    reading: ColumnReading = field(default_factory=ColumnReading)
    points: str = ""
    unit: str = ""
    translations: Mapping[str, Words] = field(default_factory=dict)  # of its name and categories

    @property
    def label(self) -> Words:
        return self.translations.get(self.name, self.name)

    @property
    def category_labels(self) -> list[Words]:
        return [self.translations.get(name, name) for name in self.categories]

    @classmethod
    def of_texts(
        cls, name: str, cells: Sequence[str | None], most: int = MOST_CATEGORIES
    ) -> "Column":
        """Categories in alphabetical order. Past `most`, the rarest become one."""
        counts = Counter(cell for cell in cells if cell is not None)
        ranked = sorted(counts, key=lambda text: (-counts[text], text))
        kept = sorted(ranked if len(ranked) <= most else ranked[: most - 1])
        codes = {text: code for code, text in enumerate(kept)}
        values = [np.nan if cell is None else codes.get(cell, len(kept)) for cell in cells]
        merged = len(ranked) - len(kept)
        if not merged:
            return cls(name, np.array(values, float), tuple(kept))
        others, label = _OTHERS, say("other-categories")
        while others in kept:
            others, label = f"({others})", say("in-brackets", name=label)
        categories = (*kept, others)
        return cls(name, np.array(values, float), categories, merged, translations={others: label})


@dataclass(frozen=True, eq=False)
class Splits:
    """`train` and `test` are rows of the table. Folds and `inner` hold positions in `train`."""

    train: Ints
    test: Ints
    folds: Sequence[Fold]
    shuffled_folds: Sequence[Fold]  # for the curve by number of trees
    inner: Fold  # one training and one validation part
    bootstraps: Ints  # (BOOTSTRAPS, n): positions in the training part of `inner`

    @classmethod
    def seeded(cls, y: Ints) -> "Splits":
        train, test = hold_out(y, seed=0)
        n_folds = min(FOLDS, len(train))
        plain = StratifiedKFold(n_folds)
        shuffled = StratifiedKFold(n_folds, shuffle=True, random_state=0)
        inner = hold_out(y[train], seed=1)
        samples = bootstrap_samples(many_seeds(0, BOOTSTRAPS), len(inner[0]))
        folds, shuffled_folds = (tuple(each.split(train, y[train])) for each in (plain, shuffled))
        return cls(train, test, folds, shuffled_folds, inner, samples)


@dataclass(frozen=True, eq=False)
class Table(Dataset):
    key: str  # names the table in links
    columns: tuple[Column, ...]
    class_name: str
    classes: tuple[str, ...]  # none if the target is a number
    y: Labels  # positions among `classes`, or those numbers
    splits: Splits
    source_rows: Ints  # where each row was in the table as given
    source_size: int
    merged_classes: int = 0
    file_rows: Ints | None = None  # like `source_rows`, but counting the file's rows left out
    # The order in which a plane gives the classes their symbols, if it is not that of `classes`.
    class_order: tuple[str, ...] = ()
    translations: Mapping[str, Words] = field(default_factory=dict)  # of the target and classes
    row_names: Words = ""  # with a comma and a space between them

    @property
    def target_label(self) -> Words:
        return self.translations.get(self.class_name, self.class_name)

    @property
    def class_labels(self) -> list[Words]:
        return [self.translations.get(name, name) for name in self.classes]

    def translated(self, labels: Mapping[str, Words]) -> "Table":
        """With these labels for the names of its columns, categories, target and classes."""
        columns = (replace(c, translations={**c.translations, **labels}) for c in self.columns)
        return replace(self, columns=tuple(columns), translations={**self.translations, **labels})

    @property
    def by_style(self) -> list[int]:
        """The positions of the classes, in the order of their colours and symbols."""
        known = [name for name in self.class_order if name in self.classes]
        return [self.classes.index(name) for name in dict.fromkeys([*known, *self.classes])]

    def style(self, code: int) -> int:
        return self.by_style.index(code) % len(palette.CLASSES)

    @property
    def is_numeric(self) -> bool:
        return not self.classes

    def row_number(self, row: int) -> int:
        """As its owner would look it up, from 1."""
        return int((self.source_rows if self.file_rows is None else self.file_rows)[row]) + 1

    def row_label(self, row: int) -> str:
        names = str(self.row_names).split(", ")
        return names[row] if len(names) == len(self.y) else integer(self.row_number(row))

    @classmethod
    def of(
        cls,
        key: str,
        columns: Mapping[str, Cells],
        class_name: str,
        labels: Sequence[str] | Floats,
        as_number: bool = False,
    ) -> "Table":
        """A float array is a numeric column; any other sequence holds categories, or None.
        With `as_number`, the `labels` are a numeric target. It may have no gaps.

        Raises RefusalError for a table from which there is nothing to learn.
        """
        if any(len(cells) != len(labels) for cells in columns.values()):
            raise ValueError("every column must have one cell for each label")
        if not columns:
            raise RefusalError(say("table-without-columns"))
        if len(labels) < FEWEST_ROWS:
            raise RefusalError(say("table-too-short", fewest=FEWEST_ROWS))
        target = _quantity(class_name, labels) if as_number else _classes(class_name, labels)

        most_categories, most_rows = _limits(columns.values())
        # A numeric target has no classes to balance: all its rows are one group.
        codes = (
            target.values.astype(np.intp) if target.categories else np.zeros(len(labels), np.intp)
        )
        rows = stratified_sample(codes, most_rows)
        return cls(
            key=key,
            columns=tuple(_column(*named, rows, most_categories) for named in columns.items()),
            class_name=class_name,
            classes=target.categories,
            y=codes[rows] if target.categories else target.values[rows],
            splits=Splits.seeded(codes[rows]),
            source_rows=rows,
            source_size=len(labels),
            merged_classes=target.merged,
            translations=target.translations,
        )


def one_class(column: Words) -> Text:
    return say("target-of-one-class", column=column)


def _quantity(name: str, labels: Sequence[str] | Floats) -> Column:
    values = np.array(labels, float)
    if not (np.abs(values) < _LARGEST_TARGET).all() or np.ptp(values) < 1 / _LARGEST_TARGET:
        raise RefusalError(say("unusable-numeric-target", column=name))
    return Column(name, values)


def _classes(name: str, labels: Sequence[str] | Floats) -> Column:
    target = Column.of_texts(name, list(labels), MOST_CLASSES)
    if len(target.categories) < 2:
        raise RefusalError(one_class(name))
    return target


def _column(name: str, cells: Cells, rows: Ints, most_categories: int) -> Column:
    if isinstance(cells, np.ndarray):
        values = cells[rows].astype(float)
        return Column(name, np.where(np.isfinite(values), values, np.nan))
    return Column.of_texts(name, [cells[row] for row in rows.tolist()], most_categories)


def _limits(columns: Iterable[Cells]) -> tuple[int, int]:
    """The categories a column, and the rows, that a table with these columns may keep."""
    kinds = [0 if isinstance(cells, np.ndarray) else len(set(cells) - {None}) for cells in columns]
    share = _MOST_INDICATORS // max(1, sum(kind > 2 for kind in kinds))
    categories = min(MOST_CATEGORIES, max(_FEWEST_CATEGORIES, share))
    width = sum(min(kind, categories) if kind > 2 else 1 for kind in kinds)
    return categories, min(MOST_ROWS, max(_SMALLEST_SAMPLE, _MOST_CELLS // width))
