"""A number typed into a field. It is read as a file's cell is."""

import math
from collections.abc import Iterable

from corta_el_plano.own_data.reading.cells import parse_number

_LEEWAY = 30  # the two readings of 1.234 are a thousand times apart: this is about halfway


def readings(text: str, like: Iterable[float] = (), point: str = "") -> tuple[float, ...]:
    """What `text` may mean: nothing, one finite number, or both 1,234 and 1234 in that order.

    The size of the numbers that it should be `like` settles a doubt. Failing that, `point`, the
    typist's decimal mark, is decimal. The other mark stays in doubt, as keypads force it on some.
    """
    number = parse_number("".join(text.split()))
    if number is None or number.unit or not math.isfinite(number.value):
        return ()
    if not number.doubtful:
        return (number.value,)
    both = (number.value, float(round(1000 * number.value)))
    if sizes := [abs(each) for each in like if math.isfinite(each)]:
        low, high = min(sizes) / _LEEWAY, max(sizes) * _LEEWAY
        if len(fitting := tuple(each for each in both if low <= abs(each) <= high)) == 1:
            return fitting
    return both[:1] if number.doubtful == point else both
