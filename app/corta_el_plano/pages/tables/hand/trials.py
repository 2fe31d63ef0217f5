"""Every question that one column allows in one node, and what each would gain."""

from dataclasses import dataclass

import numpy as np

from corta_el_plano.common.thresholds import Ruler, places_for
from corta_el_plano.own_data.table import Column, Table
from corta_el_plano.pages.tables.hand.model import Question
from ensembles.arrays import Floats, Ints
from ensembles.impurity import gain, impurity
from ensembles.ties import best_scores


@dataclass(frozen=True, eq=False)
class Trials:
    """A side's sums are its count of each class or, of a number, its rows, total and squares."""

    table: Table
    column: int
    gaps_say_yes: bool
    places: Floats  # thresholds, rising, or categories
    sums: Floats  # (place, side, sum)
    centre: float  # which a numeric target's sums are taken from

    @classmethod
    def of(cls, table: Table, rows: Ints, column: int, gaps_say_yes: bool) -> "Trials":
        values, y = table.columns[column].values[rows], table.y[rows]
        centre = float(y.mean())
        if table.is_numeric:
            each = (y - centre)[:, np.newaxis] ** np.arange(3)
        else:
            each = np.eye(len(table.classes))[y]
        is_gap = np.isnan(values)
        places, group = np.unique(values[~is_gap], return_inverse=True)
        yes = np.zeros((len(places), each.shape[1]))
        np.add.at(yes, group, each[~is_gap])
        if not table.columns[column].categories:
            middles = places[:-1] / 2 + places[1:] / 2
            places, yes = (
                np.where(middles < places[1:], middles, places[:-1]),
                yes.cumsum(axis=0)[:-1],
            )
        yes = yes + gaps_say_yes * each[is_gap].sum(axis=0)
        sums = np.stack([yes, each.sum(axis=0) - yes], axis=1)
        trials = cls(table, column, gaps_say_yes, places, sums, centre)
        divides = trials.sizes.min(axis=1) > 0
        return cls(table, column, gaps_say_yes, places[divides], sums[divides], centre)

    @property
    def sizes(self) -> Floats:
        return self.sums[..., 0] if self.table.is_numeric else self.sums.sum(axis=-1)

    @property
    def means(self) -> Floats:
        return self.centre + self.sums[..., 1] / self.sizes

    @property
    def impurities(self) -> Floats:
        """Each side's Gini, or its mean squared error."""
        if not self.table.is_numeric:
            return impurity(self.sums)
        return np.maximum(self.sums[..., 2] / self.sizes - (self.means - self.centre) ** 2, 0)

    @property
    def gains(self) -> Floats:
        if not self.table.is_numeric:
            return gain(self.sums[:, 0], self.sums[:, 1])
        falls: Floats = (self.sums[..., 1] ** 2 / self.sizes).sum(axis=1) / self.sizes.sum(axis=1)
        return falls

    def questions(self, positions: list[int]) -> list[Question]:
        """With thresholds that are short enough to show whole."""
        column, places = self.table.columns[self.column], self.places[positions].tolist()
        plain = places if column.categories or not places else map(_ruler(column).plain, places)
        return [Question(self.column, at, self.gaps_say_yes) for at in plain]

    def position_of(self, question: Question, rows: Ints) -> int:
        """Of the trial that divides these rows as that question does, or most nearly."""
        column = self.table.columns[self.column]
        if column.categories:
            return int(abs(self.places - question.at).argmin())
        yes = question._replace(gaps_say_yes=self.gaps_say_yes).says_yes(self.table, rows).sum()
        return int(abs(self.sizes[:, 0] - yes).argmin())


def best_of_column(table: Table, rows: Ints, column: int) -> tuple[Question, float] | None:
    """With its gain. A tie goes to gaps on «no», and then to the lowest threshold."""
    has_gaps = bool(np.isnan(table.columns[column].values[rows]).any())
    both = [Trials.of(table, rows, column, side) for side in (False, True)[: 1 + has_gaps]]
    found = [(each, at, gain) for each in both for at, gain in enumerate(each.gains.tolist())]
    if not found:
        return None
    trials, at, most = found[best_scores(each[2] / _scale(table) for each in found)[0]]
    return trials.questions([at])[0], most


def ranking(table: Table, rows: Ints) -> list[tuple[Question, float]]:
    """Each column's best, from the highest gain down. A tie goes to the first column."""
    found = filter(None, (best_of_column(table, rows, at) for at in range(len(table.columns))))
    return sorted(found, key=lambda each: -round(each[1] / _scale(table), 12))


def _scale(table: Table) -> float:
    return float(table.y.var()) if table.is_numeric else 1


def _ruler(column: Column) -> Ruler:
    span = float(np.nanmax(column.values) - np.nanmin(column.values))
    return Ruler(column.values, max(2, places_for(span / 100 or 1)))
