"""The figures that the lessons print, and a way to say which function computes which."""

import json
import re
from pathlib import Path

FIGURES = json.loads(Path(__file__).with_name("lesson_figures.json").read_text())


class Computations:
    def __init__(self):
        self._by_pattern = {}

    def of(self, pattern):
        """Register a function for the names that match. The groups become its arguments."""

        def register(function):
            self._by_pattern[pattern] = function
            return function

        return register

    def find(self, name):
        """The one function for this figure, and its arguments."""
        found = [
            (function, [_parse(group) for group in match.groups()])
            for pattern, function in self._by_pattern.items()
            if (match := re.fullmatch(pattern, name))
        ]
        assert len(found) == 1, f"{name} has {len(found)} computations"
        return found[0]

    def compute(self, name):
        function, arguments = self.find(name)
        return function(*arguments)


def _parse(word):
    if word is None or word == "None":
        return None
    return int(word) if word.isdigit() else word
