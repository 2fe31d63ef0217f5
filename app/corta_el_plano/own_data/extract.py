"""A new file with some of an upload's cells and nothing else, and the work moved onto it.

It is written from the table as it was read, so no hidden cell, other sheet, note or comment can
come along. Its reading leaves nothing to guess, so it gives the same values and the same figures.
"""

import csv
import io
import math
import re
from dataclasses import dataclass

import numpy as np
from msgspec import Raw
from msgspec.structs import replace

from corta_el_plano.live.link.link import TABLES_SLUG, SavedWork, Upload
from corta_el_plano.live.link.reading import Reading
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.own_data.reading import Sheet, SheetColumn, default_choice
from corta_el_plano.own_data.reading.cells import as_cell, as_label
from corta_el_plano.own_data.reading.roles import is_used
from ensembles.arrays import Bools, Ints

_PLANE_KEY = re.compile(r"\w+-([0-9]{1,3})-([0-9]{1,3})-([0-9]{1,3})-\w+")
_TABLE_KEY = re.compile(r"\w+-([0-9]{1,3})(n?)-(\w+)")
# Fills the first row if it is left out: rows are numbered from the first that is not blank.
_INVISIBLE = "\u200b"


@dataclass(frozen=True)
class Extract:
    sheet: Sheet
    columns: list[int]  # positions in the sheet
    rows: Ints

    @classmethod
    def whole(cls, sheet: Sheet) -> "Extract":
        return cls(sheet, list(range(len(sheet.columns))), np.arange(sheet.rows))

    @classmethod
    def used(cls, sheet: Sheet, upload: Upload, plane: bool, table: bool) -> "Extract":
        """What its `plane` is made of, and what its `table` is."""
        everything = list(enumerate(sheet.columns))
        columns: set[int] = set()
        rows = np.zeros(sheet.rows, bool)
        if plane:
            columns |= set(upload.columns)
            rows |= _complete(sheet, *upload.columns)
        if table:
            columns |= {upload.table_target, *(at for at, _ in everything if is_used(sheet, at))}
            rows |= _complete(sheet, upload.table_target)
        return cls(sheet, [at for at, _ in everything if at in columns], np.flatnonzero(rows))

    @property
    def names(self) -> list[str]:
        return [self.sheet.columns[at].name for at in self.columns]

    def file_for(self, upload: Upload) -> tuple[Upload, Blob]:
        cells = [_written(self.sheet.columns[at], self.rows) for at in self.columns]
        blob = Blob(self._text(cells).encode())
        choices = []
        for at, written in zip(self.columns, cells, strict=True):
            choice = self.sheet.reading.column(at)
            if choice.gaps:  # a 7 that was typed as «07» is no gap, though «7» may be
                values = set(map(as_label, set(written)))
                choice = replace(choice, gaps=tuple(g for g in choice.gaps if g not in values))
            choices.append(choice)
        reading = replace(_AS_WRITTEN, sheet=self.sheet.reading.sheet, columns=tuple(choices))
        new = Upload(blob.digest, upload.name, self._plane(upload), reading=reading)
        if upload.table_target not in self.columns:
            return replace(new, target=new.columns[0]), blob
        target = self.columns.index(upload.table_target)
        return replace(new, target=target, as_number=upload.as_number), blob

    def moved(self, link: SavedWork, old: Upload, new: Upload) -> SavedWork:
        """With `new` in the place of `old`. Work on cells that it lacks is left out."""
        renamed: dict[str, Raw] = {}
        for name, raw in link.sections.items():
            page = name.partition("/")[0]
            if not old.names(name):
                renamed[name] = raw
            elif key := self._key(name, old, new):
                renamed[f"{page}/{key}"] = raw
        return replace(link, upload=new, sections=renamed)

    def _key(self, section: str, old: Upload, new: Upload) -> str | None:
        page, _, key = section.partition("/")
        place = {at: position for position, at in enumerate(self.columns)}
        if page == TABLES_SLUG:
            found = _TABLE_KEY.fullmatch(key)
            if not found or int(found[1]) not in place:
                return None
            then = replace(old, target=int(found[1]), as_number=bool(found[2]))
            now = replace(new, target=place[int(found[1])], as_number=then.as_number)
            # Work from before a correction keeps its stamp, and «Tablas» carries it over.
            return now.table_key if key == then.table_key else f"{now.table_stem}{found[3]}"
        if not (found := _PLANE_KEY.fullmatch(key)):
            return None
        label, x, y = map(int, found.groups())
        if key != replace(old, columns=(label, x, y)).key or not {label, x, y} <= place.keys():
            return None
        return replace(new, columns=(place[label], place[x], place[y])).key

    def _plane(self, upload: Upload) -> tuple[int, int, int]:
        if set(upload.columns) <= set(self.columns):
            label, x, y = map(self.columns.index, upload.columns)
            return label, x, y
        choice = default_choice(Sheet(tuple(self.sheet.columns[at] for at in self.columns), ()))
        return choice.label, choice.x, choice.y

    def _text(self, cells: list[list[str]]) -> str:
        """Each row is on its own line of the original, so that «fila 17» means the same to all."""
        places = self.sheet.places_of(self.rows).tolist()
        lines: list[tuple[str, ...]] = [(_INVISIBLE,) * len(cells), *[()] * places[-1]]
        for place, row in zip(places, zip(*cells, strict=True), strict=True):
            if any(row):
                lines[place] = row
        text = io.StringIO()
        # In quotes, no name can pass for the signature of another format.
        csv.writer(text, "excel-tab", quoting=csv.QUOTE_ALL).writerow(self.names)
        csv.writer(text, "excel-tab").writerows(lines)
        return text.getvalue().replace("\r", "")


_AS_WRITTEN = Reading(
    form="plain",
    separator="\t",
    quote='"',
    start=1,
    header=True,
    skip=0,
    row_names=False,
    trim=False,
)


def _complete(sheet: Sheet, *columns: int) -> Bools:
    return np.asarray(~np.isnan([sheet.columns[at].values for at in columns]).any(axis=0))


def _written(column: SheetColumn, rows: Ints) -> list[str]:
    distinct, codes = np.unique(column.values[rows], return_inverse=True)
    spelled = list(map(_number if column.is_numeric else column.text, distinct.tolist()))
    return [spelled[code] for code in codes.tolist()]


def _number(value: float) -> str:
    return "" if math.isnan(value) else as_cell(value)
