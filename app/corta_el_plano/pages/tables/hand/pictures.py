"""Some rows along one column, as SVG paths in a square of 100 that is stretched to fit."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from corta_el_plano.common import palette
from corta_el_plano.own_data.table import Table
from ensembles.arrays import Floats, Ints

_MOST_BARS, _MOST_DOTS = 32, 400


@dataclass(frozen=True, eq=False)
class Along:
    """Stacked bars of the classes or, for a numeric target, a dot for each row."""

    table: Table
    rows: Ints
    column: int

    @cached_property
    def _values(self) -> Floats:
        return self.table.columns[self.column].values[self.rows]

    @cached_property
    def gaps(self) -> Ints:
        return self.rows[np.isnan(self._values)]

    @cached_property
    def distinct(self) -> Floats:
        return np.unique(self._values[~np.isnan(self._values)])

    @cached_property
    def _slots(self) -> int:
        """Evenly spaced values, such as counts or categories, have a bar each."""
        if len(self.distinct) < 2:
            return 1
        return int(
            min(_MOST_BARS, np.round(np.ptp(self.distinct) / np.diff(self.distinct).min()) + 1)
        )

    def place(self, values: Floats) -> Floats:
        share = (values - self.distinct[0]) / (np.ptp(self.distinct) or 1)
        places: Floats = 100 * (0.5 + share * (self._slots - 1)) / self._slots
        return places

    def paths(self, most_dots: int = _MOST_DOTS) -> list[tuple[str, str]]:
        """Each with its colour."""
        table, is_known = self.table, ~np.isnan(self._values)
        if not is_known.any():
            return []
        x, y = self.place(self._values[is_known]), table.y[self.rows[is_known]]
        if table.is_numeric:
            every = -(-len(x) // most_dots)
            up = 96 - 92 * (y - table.y.min()) / np.ptp(table.y)
            dots = (f"M{a:.1f} {b:.0f}h0" for a, b in zip(x[::every], up[::every], strict=True))
            return [(palette.ACTION, "".join(dots))]
        counts = np.zeros((len(table.classes), self._slots))
        np.add.at(counts, (y, (x * self._slots / 100).astype(int)), 1)
        # A bar of one row among hundreds would not show.
        totals = counts.sum(axis=0)
        heights = counts * np.maximum(96 / totals.max(), 4 / np.maximum(totals, 1))
        tops, width = 100 - heights.cumsum(axis=0), 100 / self._slots
        return [
            (
                palette.CLASSES[table.style(code)].colour,
                "".join(
                    f"M{(at + 0.08) * width:.1f} {tops[code, at]:.1f}h{0.84 * width:.1f}"
                    f"v{own[at]:.1f}h{-0.84 * width:.1f}"
                    for at in np.flatnonzero(own)
                ),
            )
            for code, own in enumerate(heights)
            if own.any()
        ]
