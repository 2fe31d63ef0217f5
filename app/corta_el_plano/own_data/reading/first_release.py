"""Uploads stored by the first release must open on the same cells, so one of its quirks is kept.

It converted early the columns that began with bare numbers. A note or a repeated header with a
number in such a column then counted as data, and 1.0 and 2.0 there said nothing about a 1.234
elsewhere. For its other ways, search this folder for `first_release`.
"""

import re

from corta_el_plano.own_data.reading.numeric import SURE_POINT
from corta_el_plano.own_data.reading.rows import Row, unpacked

_BARE = re.compile(r"(?:\n(?:-?(?:0|[1-9][0-9]{0,11})(?:[.,][0-9]+)?)?)*")


def converted_columns(body: list[Row], width: int, seen: int) -> set[int]:
    """It chose them by the first `seen` rows."""
    rows = unpacked(body)

    def joined(at: int, most: int | None = None) -> str:
        return "\n".join(["", *(cells[at] for _, cells in rows[:most] if len(cells) > at), ""])

    tops = {at: joined(at, seen) for at in range(width)}
    bare = {at: text for at, text in tops.items() if text.strip() and _BARE.fullmatch(text)}
    points = {
        at: mark
        for at, text in bare.items()
        for mark, other in (".,", ",.")
        if other not in text and SURE_POINT.search(text.replace(mark, "."))
    }
    if len(marks := set(points.values())) > 1:
        return set()
    whole = [at for at, text in bare.items() if "." not in text and "," not in text]
    allowed = {*"0123456789\n-+eE ", *marks}
    return {at for at in (*points, *whole) if set(joined(at)) <= allowed}
