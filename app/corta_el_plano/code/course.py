"""«Programa tu árbol»: the student's notebook and its solved copy, both from course.txt.

There, a line «%% words» or «%% code» starts a cell. A solution stands between a line with «>>>»
and one with «<<<»; the student gets a gap instead.
"""

import re
from importlib.resources import files

from corta_el_plano.code import notebook

_SOLUTION = re.compile(r"^( *)>>>\n(.*?)^ *<<<$\n?", re.MULTILINE | re.DOTALL)
_GAP = r'\1raise NotImplementedError("Borra esta línea y escribe aquí tu código.")\n'


def file(solved: bool) -> tuple[str, str]:
    """Its name and its text."""
    source = (files("corta_el_plano.code") / "course.txt").read_text(encoding="utf-8")
    source = _SOLUTION.sub(r"\2" if solved else _GAP, source)
    _, *pieces = re.split(r"^%% (words|code)\n", source, flags=re.MULTILINE)
    cells = (
        (notebook.code if kind == "code" else notebook.words)(text.strip())
        for kind, text in zip(pieces[::2], pieces[1::2], strict=True)
    )
    return f"programa-tu-arbol{'-resuelto' * solved}.ipynb", notebook.written(cells)
