"""A short program that makes what is on screen: for the panel, as a script and as a notebook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from corta_el_plano.code import inside, notebook
from corta_el_plano.code.colours import coloured
from corta_el_plano.code.data import Data
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import Part, comment
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.view import CodeFile, CodeView, Library
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.points import PointSet

_MOST_LINES = 300  # on screen. A tree written as ifs may have thousands
_HEADING = "Hecho con «Corta el plano»."
_NEEDS = {
    "ensembles": "Necesita NumPy y ensembles, que se instala con «Corta el plano». En Colab, usa "
    "la versión de scikit-learn.",
    "sklearn": "Necesita NumPy y scikit-learn, que ya vienen en Colab.",
}
# Where scikit-learn keeps what `ensembles` has at its top.
_MODULES = {
    "sklearn.ensemble": r"\w*(?:Forest|Bagging|Boosting)(?:Classifier|Regressor)",
    "sklearn.inspection": "permutation_importance",
    "sklearn.metrics": "r2_score",
    "sklearn.tree": "DecisionTree(?:Classifier|Regressor)|export_text",
}


@dataclass(frozen=True)
class Program:
    data: Data
    parts: Sequence[Part]
    # For «Por dentro»: what to explain, and the plane on which to grow a tree.
    topic: Topic = "tree"
    points: PointSet | None = None
    criterion: Criterion = "gini"

    def cells(self, library: Library, whole: bool = True) -> list[str]:
        """The imports, the data, and each part."""
        body = [part if isinstance(part, str) else getattr(part, library) for part in self.parts]
        data = f"{comment(self.data.about)}\n{self.data.source(whole)}"
        return [_imports("\n".join(body), library), data, *body]

    def file(self, library: Library, kind: CodeFile) -> tuple[str, str]:
        cells = self.cells(library)
        needs = _NEEDS[library] if "\nfrom " in cells[0] else "Solo necesita NumPy."
        if kind == "ipynb":
            heading = notebook.words(f"{_HEADING} {needs}")
            return "programa.ipynb", notebook.written([heading, *map(notebook.code, cells)])
        return "programa.py", "\n\n".join([comment(f"{_HEADING} {needs}"), *cells]) + "\n"

    def html(self, view: CodeView, step: int) -> str:
        if view == "inside":
            context = inside.explained(self.topic, self.points, self.criterion, step)
            return templates.get_template("code/inside.html").render(context)
        lines = "\n\n".join(self.cells(view, whole=False)).split("\n")
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = ["# … Sigue: cópialo o descárgalo para verlo entero."]
        return templates.get_template("code/program.html").render(lines=map(coloured, lines))


def _imports(body: str, library: Library) -> str:
    lines = ["import numpy as np"]
    for module, pattern in _MODULES.items():
        source = module if library == "sklearn" else "ensembles"
        names = sorted(set(re.findall(rf"\b({pattern})\(", body)))
        lines += [f"from {source} import {name}" for name in names]
    return "\n".join(lines)
