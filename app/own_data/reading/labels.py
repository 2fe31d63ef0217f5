"""Columns of texts."""

from collections import Counter

import numpy as np

from app.own_data.reading import texts
from app.own_data.reading.cells import EXACT_POINT, as_label, is_missing
from app.own_data.reading.sheet import SheetColumn


def _key(label: str) -> str:
    return label.casefold().removesuffix(".")


def read_labels(name: str, cells: list[str], remarks: list[str]) -> SheetColumn:
    """Labels that differ only in case or a final period become their most frequent spelling."""
    counts = Counter(cells)
    label_of = {cell: as_label(cell) for cell in counts}
    spellings: Counter[str] = Counter()
    cleaned = 0
    for cell, label in label_of.items():
        spellings[label] += counts[cell]
        if label != cell and label and EXACT_POINT not in cell:
            cleaned += counts[cell]
    # Beside «+», a «-» is a result and not a gap.
    missing = [s for s in spellings if is_missing(s) and not (s == "-" and "+" in spellings)]
    missing_cells = sum(spellings.pop(spelling) for spelling in missing)

    usual: dict[str, str] = {}
    merged: list[tuple[str, str]] = []
    for spelling, _ in spellings.most_common():
        if (kept := usual.setdefault(_key(spelling), spelling)) != spelling:
            merged.append((spelling, kept))
    keys = sorted(usual)
    codes = {key: float(code) for code, key in enumerate(keys)}
    code_of = {
        cell: codes[_key(label)] if label in spellings else np.nan
        for cell, label in label_of.items()
    }

    if cleaned:
        remarks.append(texts.cleaned(name, cleaned))
    if missing:
        remarks.append(texts.missing(name, missing_cells, list(filter(None, missing))))
    if merged:
        remarks.append(texts.merged(name, sum(spellings[rare] for rare, _ in merged), merged))
    values = np.fromiter(map(code_of.__getitem__, cells), float, len(cells))
    return SheetColumn.of(name, values, tuple(usual[key] for key in keys))
