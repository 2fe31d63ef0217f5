"""Columns of texts."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from corta_el_plano.language import Catalog
from corta_el_plano.live.link.reading import ColumnReading
from corta_el_plano.own_data.reading.cells import EXACT_POINT, as_label, is_missing, may_be_category
from corta_el_plano.own_data.reading.quoting import missing_remark, quoted, short, some
from corta_el_plano.own_data.reading.rows import Rows
from corta_el_plano.own_data.reading.sheet import SheetColumn

say = Catalog(__name__)

_GENOTYPE = re.compile(r"(?:([^\W\d])\1)+")
_MOST_SLIPS = 0.1  # a letter that is written both ways more often than this is two categories


def _key(label: str) -> str:
    return label.casefold().removesuffix(".")


def read_labels(
    name: str, cells: list[str], asked: ColumnReading, rows: Rows
) -> tuple[SheetColumn, ColumnReading]:
    counts = Counter(cells)
    label_of = {cell: as_label(cell) for cell in counts}
    spellings: Counter[str] = Counter()
    cleaned = 0
    for cell, label in label_of.items():
        spellings[label] += counts[cell]
        if label != cell and label and EXACT_POINT not in cell:
            cleaned += counts[cell]

    is_first_release = rows.reading.is_first_release
    # Beside «+», a «-» is a result and not a gap.
    suspects = [s for s in spellings if s and is_missing(s) and not (s == "-" and "+" in spellings)]
    gaps = asked.gaps
    if gaps is None:
        gaps = tuple(s for s in suspects if is_first_release or not may_be_category(s))
    missing = [gap for gap in dict.fromkeys(["", *gaps]) if gap in spellings]
    missing_cells = sum(map(spellings.pop, missing))

    usual: dict[str, str] = {}
    alike = [
        (spelling, kept)
        for spelling, _ in spellings.most_common()
        if (kept := usual.setdefault(_key(spelling), spelling)) != spelling
    ]
    merge = asked.merge
    if merge is None:
        merge = is_first_release or not any(_case_matters(*pair, spellings) for pair in alike)
    final = {spelling: usual[_key(spelling)] if merge else spelling for spelling in spellings}
    labels = sorted(set(final.values()), key=lambda label: (_key(label), label))
    codes = {label: float(code) for code, label in enumerate(labels)}
    code_of = {cell: codes[final[s]] if s in final else np.nan for cell, s in label_of.items()}

    title, remark = short(name), rows.remarks.append
    if cleaned:
        remark(say("cleaned", column=title, count=cleaned))
    if missing:
        remark(missing_remark(title, missing_cells, missing))
    if values := quoted(word for word in suspects if word not in gaps):
        remark(say("gap-as-value", column=title, count=len(values), words=some(values)))
    if alike:
        pairs = [
            say("merged-pair" if merge else "distinct-pair", rare=short(rare), usual=short(kept))
            for rare, kept in alike
        ]
        changed = sum(spellings[rare] for rare, _ in alike)
        remark(
            say("spellings-merged", column=title, count=changed, pairs=some(pairs))
            if merge
            else say("spellings-kept", column=title, pairs=some(pairs))
        )
    coded = np.fromiter(map(code_of.__getitem__, cells), float, len(cells))
    column = SheetColumn.of(name, coded, tuple(labels))
    column = replace(column, gap_words=tuple(dict.fromkeys([*suspects, *gaps])), alike=tuple(alike))
    return column, ColumnReading("text", gaps, merge, "", asked.used)


def _case_matters(rare: str, usual: str, spellings: Counter[str]) -> bool:
    if rare.casefold() != usual.casefold():
        return False
    if len(rare) == 1:
        return spellings[rare] > max(1, _MOST_SLIPS * spellings[usual])
    return _GENOTYPE.fullmatch(rare.casefold()) is not None
