"""The marks as a spreadsheet. It has no «2/3», which Excel would take for a date."""

from collections.abc import Sequence

from corta_el_plano.common.spreadsheet import as_plain_text, spreadsheet
from corta_el_plano.language.numbers import decimal
from corta_el_plano.teaching.homework import texts
from corta_el_plano.teaching.homework.assignment import CHALLENGE_PARTS, TITLES, Assignment
from corta_el_plano.teaching.homework.marks import UNMARKED, Mark
from corta_el_plano.teaching.homework.teacher.marking import Row
from corta_el_plano.teaching.homework.teacher.pile import Problem


def as_csv(assignment: Assignment, rows: Sequence[Row], problems: Sequence[Problem]) -> str:
    """The files that went unmarked follow, so that nobody is taken not to have handed in."""
    header = ["nombre", "archivo", "nota sobre 10", "aviso"]
    for part in assignment.parts:
        header += [f"{TITLES[part]}: {column}" for column in _cells(part, Mark())]
    lines = [header]
    for row in rows:
        grade = "" if row.out_of_ten is None else decimal(row.out_of_ten, 1)
        cells = [cell for pair in row.marks.items() for cell in _cells(*pair).values()]
        name, file = as_plain_text(row.work.name), as_plain_text(row.file)
        lines.append([name, file, grade, " ".join(row.warnings), *cells])
    for file, words in problems:
        lines.append(["", as_plain_text(file), "", words, *[""] * (len(header) - 4)])
    return spreadsheet(lines)


def _cells(part: str, mark: Mark) -> dict[str, str]:
    if part in CHALLENGE_PARTS:
        return {"estado": mark.words}
    cells = {"estado": texts.STATUSES[mark.status]}
    if part in UNMARKED:
        return cells | {"respuesta": as_plain_text("\n".join(text for _, text in mark.written))}
    right = str(mark.right) if mark.tried else ""  # a zero would read as a miss
    return cells | {"a la primera": right, "preguntas": str(mark.questions or "")}
