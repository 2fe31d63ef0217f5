"""«Programa tu árbol»: the student's notebook and its solved copy, both from course.es.txt.

It is a document, so each language has its own file. There, a line «%% words» or «%% code» starts a
cell. A solution stands between a line with «>>>» and one with «<<<»; the student gets a gap.
"""

import re
from pathlib import Path

from corta_el_plano.code import notebook
from corta_el_plano.common.python import string
from corta_el_plano.language import Catalog, locale

say = Catalog(__name__)

_SOLUTION = re.compile(r"^( *)>>>\n(.*?)^ *<<<$\n?", re.MULTILINE | re.DOTALL)


def file(solved: bool, start: int = 1) -> tuple[str, str]:
    """Its name and its text. The parts before number `start` come solved in any case."""
    documents = (f"course.{each}.txt" for each in (locale.language(), locale.DEFAULT))
    document = next(filter(Path.is_file, map(Path(__file__).with_name, documents)))
    gap = f"raise NotImplementedError({string(say('course-gap'))})\n"
    text = document.read_text(encoding="utf-8")

    def filled(found: re.Match[str]) -> str:
        part = text.count("\n## ", 0, found.start())
        return found[2] if solved or part < start else found[1] + gap

    source = _SOLUTION.sub(filled, text)
    _, *pieces = re.split(r"^%% (words|code)\n", source, flags=re.MULTILINE)
    cells = (
        (notebook.code if kind == "code" else notebook.words)(text.strip())
        for kind, text in zip(pieces[::2], pieces[1::2], strict=True)
    )
    return str(say("course-file", solved=solved)), notebook.written(cells)
