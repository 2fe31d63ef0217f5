"""Finds a student in the list by what someone typed: an id, or a name as people write it."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import lru_cache

from corta_el_plano.teaching.course.model.records import Student
from corta_el_plano.teaching.homework.work import name_key

Students = Mapping[int, Student]
_PARTICLES = frozenset({"de", "del", "la", "las", "los", "y", "da", "do", "dos"})  # not shown
_ALIKE = 0.75


@lru_cache(1024)
def id_key(id: str) -> str:
    """«12.345.678-K» is «12345678k», and «00731» is «731»."""
    return name_key(id).lstrip("0") or name_key(id)


def with_id(students: Students, typed: str) -> int:
    """0 for nobody."""
    key = id_key(typed)
    return next((n for n, each in students.items() if key and id_key(each.id) == key), 0)


def surely(students: Students, typed: str) -> int:
    """By their id, or by two or more words that only their name has, in any order. Or else 0."""
    words = _words(typed)
    # «Ana Sosa» may be «Ana María Sosa» too, so an equal name does not settle it.
    found = [number for number, each in students.items() if words <= _words(each.name)]
    is_sure = len(found) == 1 and (len(words) > 1 or words == _words(students[found[0]].name))
    return with_id(students, typed) or (found[0] if is_sure else 0)


def likeliest(students: Students, typed: str) -> list[int]:
    """Those who share a word with it, or nearly. The likeliest first."""
    words = _words(typed)
    likeness = {
        number: sum(
            max((_likeness(word, own) for own in _words(each.name)), default=0) for word in words
        )
        for number, each in students.items()
    }
    return sorted(filter(likeness.get, likeness), key=lambda number: -likeness[number])[:5]


@lru_cache(1024)
def _words(name: str) -> frozenset[str]:
    return frozenset(filter(None, map(name_key, re.split(r"[\s,;._-]+", name)))) - _PARTICLES


def _likeness(word: str, other: str) -> float:
    if word[0] != other[0] and word[-1] != other[-1]:  # most pairs, and comparing is slow
        return 0
    ratio = SequenceMatcher(None, word, other).ratio()
    return ratio if ratio >= _ALIKE else 0
