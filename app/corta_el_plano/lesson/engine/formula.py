"""«La fórmula»: a scene's mathematics, written in LaTeX and shown as MathML."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.language.numbers import significant

say = Catalog(__name__)

_VALUE = re.compile(r"@(\w+)")


class Formula(NamedTuple):
    """In the LaTeX, « ;; » begins a new line, and `@name` is a value of a step's message."""

    text: Text  # it introduces the definition, and its part `.derivation` the derivation
    definition: str
    derivation: str
    worked: Mapping[str, str]  # by step

    def shown(
        self, done: Sequence[tuple[str, Mapping[str, Any]]]
    ) -> list[tuple[Words, list[Markup]]]:
        """`done` has each finished step's key and values. The last that has a sum gives it."""
        sums = [_lines(self.worked[step], values) for step, values in done if step in self.worked]
        return [
            (self.text, _lines(self.definition, {})),
            (self.text["derivation"], _lines(self.derivation, {})),
            (say("with-these-figures"), sums[-1]) if sums else (say("no-figures-yet"), []),
        ]


def _lines(latex: str, values: Mapping[str, Any]) -> list[Markup]:
    def written(found: re.Match[str]) -> str:
        value = values[found[1]]
        return (
            significant(round(value, 3)) if isinstance(value, int | float) else escape(str(value))
        )

    return [Markup(_VALUE.sub(written, _as_mathml(line))) for line in latex.split(" ;; ")]


@cache
def _as_mathml(line: str) -> str:
    # Imported here, since the static site fetches it only for those who unfold a formula.
    from latex2mathml.converter import convert

    return convert("\\displaystyle " + _VALUE.sub(r"\\text{@\1}", line))
