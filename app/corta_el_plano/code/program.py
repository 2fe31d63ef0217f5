"""A short program that makes what is on screen: for the panel, as a script and as a notebook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from corta_el_plano.code import inside, notebook
from corta_el_plano.code.colours import coloured
from corta_el_plano.code.data import Data
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import Part, source
from corta_el_plano.common.python import comment, remark, translated
from corta_el_plano.language import Catalog, sentences
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.view import CodeFile, CodeView, Library
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

_MOST_LINES = 300  # on screen. A tree written as ifs may have thousands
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
        body = [translated(source(part, library)) for part in self.parts]
        return [_imports("\n".join(body), library), self.data.source(whole), *body]

    def file(self, library: Library, kind: CodeFile) -> tuple[str, str]:
        cells = self.cells(library)
        needs = library if "\nfrom " in cells[0] else "numpy"
        heading = sentences(say("program-heading"), say("program-needs", library=needs))
        name = f"{say('program-file')}.{kind}"
        if kind == "ipynb":
            return name, notebook.written([notebook.words(heading), *map(notebook.code, cells)])
        return name, "\n\n".join([comment(heading), *cells]) + "\n"

    def html(self, view: CodeView, step: int) -> str:
        if view == "inside":
            context = inside.explained(self.topic, self.points, self.criterion, step)
            return templates.get_template("code/inside.html").render(context)
        lines = "\n\n".join(self.cells(view, whole=False)).split("\n")
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = [remark(say("program-goes-on"))]
        return templates.get_template("code/program.html").render(lines=map(coloured, lines))


def _imports(body: str, library: Library) -> str:
    lines = ["import numpy as np"]
    for module, pattern in _MODULES.items():
        package = module if library == "sklearn" else "ensembles"
        names = sorted(set(re.findall(rf"\b({pattern})\(", body)))
        lines += [f"from {package} import {name}" for name in names]
    return "\n".join(lines)
