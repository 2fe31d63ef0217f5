"""What changed between the two forms, for those who finished both. Every interval is of 95 %."""

from collections.abc import Iterable, Mapping, Sequence
from math import comb, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from corta_el_plano.language import Words
from corta_el_plano.teaching.exercises.short_test.scene import (
    AFTER,
    BEFORE,
    RIGHT,
    Rights,
    questions,
)

_Z = 1.96
_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)  # from 1 degree


class Change(NamedTuple):
    """All are shares of 1."""

    label: Words
    before: float
    after: float
    low: float
    high: float
    is_clear: bool  # hard to put down to chance


class Report(NamedTuple):
    whole: Change
    ideas: list[Change]
    students: list[Change]
    with_one: int  # how many finished only one form


def report(students: Iterable[tuple[Words, Mapping[str, Rights]]]) -> Report | None:
    """Each comes with their name and the forms that they finished. None until someone has both."""
    tested = [(name, forms) for name, forms in students if forms]
    both = [(name, forms[BEFORE], forms[AFTER]) for name, forms in tested if len(forms) == 2]
    if not both:
        return None
    each = [paired(name, [(one[key], other[key]) for key in RIGHT]) for name, one, other in both]
    ideas = [
        paired(text["idea"], [(one[key], other[key]) for _, one, other in both])
        for key, text in questions("before").items()
    ]
    return Report(_of_class(each), ideas, each, len(tested) - len(both))


def paired(label: Words, pairs: Sequence[tuple[bool, bool]]) -> Change:
    """Agresti and Min's (2005) interval for matched proportions: half a pair joins each cell.
    It is too bold with a few changed answers, so a change is clear only by the exact sign test."""
    up, down = pairs.count((False, True)), pairs.count((True, False))
    chance = 2 * sum(comb(up + down, k) for k in range(min(up, down) + 1)) / 2 ** (up + down)
    n, gained, lost = len(pairs) + 2, up + 0.5, down + 0.5
    centre, margin = (gained - lost) / n, _Z * sqrt(gained + lost - (gained - lost) ** 2 / n) / n
    before, after = (fmean(side) for side in zip(*pairs, strict=True))
    low, high = max(centre - margin, -1), min(centre + margin, 1)
    return Change(label, before, after, low, high, chance < 0.05)


def _of_class(students: Sequence[Change]) -> Change:
    """Student's t on the students' changes. With one student, or no spread, it is their own."""
    changes, degrees = [each.after - each.before for each in students], len(students) - 1
    before, after = fmean(each.before for each in students), fmean(each.after for each in students)
    if not degrees or stdev(changes) < 1e-9:
        return students[0]._replace(label="", before=before, after=after)
    t = _T[degrees - 1] if degrees <= len(_T) else _Z + 2.37 / degrees + 3 / degrees**2
    centre, margin = after - before, t * stdev(changes) / sqrt(len(changes))
    low, high = max(centre - margin, -1), min(centre + margin, 1)
    return Change("", before, after, low, high, low > 0 or high < 0)
