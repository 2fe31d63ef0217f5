"""Prints figures against their targets, as a Markdown table."""

import os
import platform
from dataclasses import dataclass
from importlib.metadata import version


@dataclass(frozen=True)
class Figure:
    """`at_most` bounds the value, and `times_bare` its ratio to the yardstick's, `bare`."""

    name: str
    value: float
    bare: float | None = None
    at_most: float | None = None
    times_bare: float | None = None
    decimals: int = 0

    @property
    def missed(self):
        if self.times_bare is not None:
            return self.value > self.times_bare * self.bare
        return self.at_most is not None and self.value > self.at_most

    def cells(self):
        value = f"{self.value:.{self.decimals}f}"
        bare = "" if self.bare is None else f"{self.bare:.{self.decimals}f}"
        if self.times_bare is not None:
            value, target = f"{value} ({self.value / self.bare:.2f}×)", f"≤ {self.times_bare:g}×"
        elif self.at_most is not None:
            target = f"≤ {self.at_most:g}"
        else:
            return [self.name, value, bare, "", ""]
        return [self.name, value, bare, target, "MISSED" if self.missed else "met"]


def report(figures, browser=None, yardstick="Bare page"):
    """Print the table, and return the exit code: 1 if a target was missed."""
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, Panel {version('panel')}"
        + (f", Chromium {browser.version}\n" if browser else "\n")
    )
    rows = [["Figure", "App", yardstick, "Target", "Result"], *(f.cells() for f in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    for row in rows:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    return int(any(figure.missed for figure in figures))
